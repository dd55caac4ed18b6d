// Products of square matrices of halves, on tensor cores.
#include <cuda_fp16.h>
#include <mma.h>
using namespace nvcuda::wmma;
#define ARGUMENTS const half* __restrict__ a, const half* __restrict__ b, float* __restrict__ c, int n
template <int Side> struct Tiles {
    fragment<accumulator, 16, 16, 16, float> sums[Side][Side];
    __device__ Tiles() {
#pragma unroll
        for (int i = 0; i < Side * Side; ++i) fill_fragment(sums[i / Side][i % Side], 0);
    }
    __device__ void add(const half* a, const half* b, int pitch) {
        fragment<matrix_a, 16, 16, 16, half, row_major> left[Side];
        fragment<matrix_b, 16, 16, 16, half, col_major> right[Side];
#pragma unroll
        for (int i = 0; i < Side; ++i) load_matrix_sync(left[i], a + i * 16 * pitch, pitch), load_matrix_sync(right[i], b + i * 16 * pitch, pitch);
#pragma unroll
        for (int i = 0; i < Side * Side; ++i) mma_sync(sums[i / Side][i % Side], left[i / Side], right[i % Side], sums[i / Side][i % Side]);
    }
    __device__ void store(float* c, int n) {
#pragma unroll
        for (int i = 0; i < Side * Side; ++i) store_matrix_sync(c + i / Side * 16 * n + i % Side * 16, sums[i / Side][i % Side], n, mem_row_major);
    }
};
// A block has 2 by 2 warps.
template <int Side> __global__ void direct(ARGUMENTS) {
    const int row = (blockIdx.y * 2 + threadIdx.x / 64) * 16 * Side, column = (blockIdx.x * 2 + threadIdx.x / 32 % 2) * 16 * Side;
    Tiles<Side> tiles;
    for (int k = 0; k < n; k += 16) tiles.add(a + row * n + k, b + column * n + k, n);
    tiles.store(c + row * n + column, n);
}
template <int Side, int Pad> __global__ void staged(ARGUMENTS) {
    constexpr int tile = 32 * Side, pitch = 64 + Pad;
    __shared__ __align__(32) half left[tile * pitch], right[tile * pitch];
    const int row = threadIdx.x / 64 * 16 * Side, column = threadIdx.x / 32 % 2 * 16 * Side;
    Tiles<Side> tiles;
    for (int start = 0; start < n; start += 64) {
#pragma unroll
        for (int turn = 0; turn < tile / 16; ++turn) {
            const int line = turn * 16 + threadIdx.x / 8, k = threadIdx.x % 8 * 8;
            *reinterpret_cast<uint4*>(left + line * pitch + k) = *reinterpret_cast<const uint4*>(a + (blockIdx.y * tile + line) * n + start + k);
            *reinterpret_cast<uint4*>(right + line * pitch + k) = *reinterpret_cast<const uint4*>(b + (blockIdx.x * tile + line) * n + start + k);
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < 64; k += 16) tiles.add(left + row * pitch + k, right + column * pitch + k, pitch);
        __syncthreads();
    }
    tiles.store(c + (blockIdx.y * tile + row) * n + blockIdx.x * tile + column, n);
}
