// Products of square matrices of floats.
#define ARGUMENTS const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c, int n
template <bool Swapped> __global__ void naive(ARGUMENTS) {
    const int column = blockIdx.x * 32 + (Swapped ? threadIdx.y : threadIdx.x), row = blockIdx.y * 32 + (Swapped ? threadIdx.x : threadIdx.y);
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
// A block has 16 by 16 threads, each of which owns Side by Side results.
template <int Side, int Depth> __global__ void __launch_bounds__(256) tiled(ARGUMENTS) {
    constexpr int tile = 16 * Side;
    __shared__ float left[Depth][tile + 4], right[Depth][tile];
    const int t = threadIdx.y * 16 + threadIdx.x;
    float sums[Side][Side] = {};
    for (int start = 0; start < n; start += Depth) {
#pragma unroll
        for (int turn = 0; turn < tile * Depth / 256; ++turn) {
            const int i = turn * 256 + t;
            left[i % Depth][i / Depth] = a[(blockIdx.y * tile + i / Depth) * n + start + i % Depth];
            right[i / tile][i % tile] = b[(start + i / tile) * n + blockIdx.x * tile + i % tile];
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < Depth; ++k)
#pragma unroll
            for (int i = 0; i < Side; ++i)
#pragma unroll
                for (int j = 0; j < Side; ++j) sums[i][j] += left[k][threadIdx.y * Side + i] * right[k][threadIdx.x * Side + j];
        __syncthreads();
    }
#pragma unroll
    for (int i = 0; i < Side; ++i)
#pragma unroll
        for (int j = 0; j < Side; ++j) c[(blockIdx.y * tile + threadIdx.y * Side + i) * n + blockIdx.x * tile + threadIdx.x * Side + j] = sums[i][j];
}
