// A filter of 7 by 7 over an image, which has a border of 32 elements.
#define ARGUMENTS const float* __restrict__ in, const float* __restrict__ weights, float* __restrict__ out, int n
template <bool Swapped, int Rows> __global__ void direct(ARGUMENTS) {
    const int x = blockIdx.x * 16 + (Swapped ? threadIdx.y : threadIdx.x), y = (blockIdx.y * 16 + (Swapped ? threadIdx.x : threadIdx.y)) * Rows;
    float sums[Rows] = {};
#pragma unroll
    for (int i = 0; i < 49; ++i)
#pragma unroll
        for (int row = 0; row < Rows; ++row) sums[row] += weights[i] * in[(y + row + i / 7) * (n + 32) + x + i % 7];
#pragma unroll
    for (int row = 0; row < Rows; ++row) out[(y + row) * n + x] = sums[row];
}
__global__ void looped(ARGUMENTS, int side) {
    const int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
    float sum = 0;
    for (int i = 0; i < side * side; ++i) sum += weights[i] * in[(y + i / side) * (n + 32) + x + i % side];
    out[y * n + x] = sum;
}
__constant__ float fixed[49];
__global__ void tiled(ARGUMENTS) {
    __shared__ float tile[22][48];
    for (int y = threadIdx.y; y < 22; y += 16)
        for (int x = threadIdx.x; x < 22; x += 16) tile[y][x] = in[(blockIdx.y * 16 + y) * (n + 32) + blockIdx.x * 16 + x];
    __syncthreads();
    float sum = 0;
#pragma unroll
    for (int i = 0; i < 49; ++i) sum += fixed[i] * tile[threadIdx.y + i / 7][threadIdx.x + i % 7];
    out[(blockIdx.y * 16 + threadIdx.y) * n + blockIdx.x * 16 + threadIdx.x] = sum;
}
