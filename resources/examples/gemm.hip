// C = A * B for square matrices. A block of 16 x 16 threads makes a
// TILE x TILE piece of C, and each thread keeps its share of that
// in registers. A larger tile reuses more and allows fewer waves.
//
// Try: choose gemm<128> as the kernel, against gemm<64>; or tune it.
#include <hip/hip_runtime.h>

#ifndef PAD
#define PAD 0 // Spare elements after each row of a_tile.
#endif
#ifndef UNROLL
#define UNROLL 2
#endif

constexpr int SIDE = 16;  // Threads along each side of a block.
constexpr int DEPTH = 16; // How far along k one step goes.

template <int TILE>
__global__ void __launch_bounds__(SIDE * SIDE)
gemm(const float* __restrict__ a, const float* __restrict__ b,
     float* __restrict__ c, int n) {
    constexpr int SHARE = TILE / SIDE;
    __shared__ float a_tile[DEPTH][TILE + PAD];
    __shared__ float b_tile[DEPTH][TILE];

    const int tx = threadIdx.x, ty = threadIdx.y;
    const int top = blockIdx.y * TILE, left = blockIdx.x * TILE;
    float sum[SHARE][SHARE] = {};

    for (int start = 0; start < n; start += DEPTH) {
        for (int i = 0; i < SHARE; ++i) {
            a_tile[tx][ty + i * SIDE] = a[(top + ty + i * SIDE) * n + start + tx];
            b_tile[ty][tx + i * SIDE] = b[(start + ty) * n + left + tx + i * SIDE];
        }
        __syncthreads();

#pragma unroll UNROLL
        for (int k = 0; k < DEPTH; ++k)
            for (int i = 0; i < SHARE; ++i)
                for (int j = 0; j < SHARE; ++j)
                    sum[i][j] += a_tile[k][ty * SHARE + i] * b_tile[k][tx * SHARE + j];
        __syncthreads();
    }

#pragma unroll
    for (int i = 0; i < SHARE; ++i)
        for (int j = 0; j < SHARE; ++j)
            c[(top + ty * SHARE + i) * n + left + tx * SHARE + j] = sum[i][j];
}

template __global__ void gemm<64>(const float*, const float*, float*, int);
template __global__ void gemm<128>(const float*, const float*, float*, int);
