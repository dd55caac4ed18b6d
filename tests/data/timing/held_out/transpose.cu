// Transposes of a square matrix.
#define ARGUMENTS const float* __restrict__ in, float* __restrict__ out, int n
__global__ void readsRows(ARGUMENTS) {
    const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
    out[x * n + y] = in[y * n + x];
}
__global__ void writesRows(ARGUMENTS) {
    const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
    out[y * n + x] = in[x * n + y];
}
template <int Pad, int Mask> __global__ void tiled(ARGUMENTS) {
    __shared__ float tile[32][32 + Pad];
    const int x = threadIdx.x;
#pragma unroll 4
    for (int y = threadIdx.y; y < 32; y += blockDim.y) tile[y][x ^ (y & Mask)] = in[(blockIdx.y * 32 + y) * n + blockIdx.x * 32 + x];
    __syncthreads();
#pragma unroll 4
    for (int y = threadIdx.y; y < 32; y += blockDim.y) out[(blockIdx.x * 32 + y) * n + blockIdx.y * 32 + x] = tile[x][y ^ (x & Mask)];
}
