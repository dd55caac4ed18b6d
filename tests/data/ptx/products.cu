// C = A B for row-major A of 64 x 32 and column-major B of 32 x 16, on tensor cores.
#include <cuda_fp16.h>
#include <cuda_pipeline.h>
#include <mma.h>
using namespace nvcuda;
constexpr int M = 64, N = 16, K = 32;

// Four warps, each with 16 rows.
extern "C" __global__ void with_wmma(const half* a, const half* b, float* c) {
    __shared__ __align__(32) half tile[M * K];
    for (int i = threadIdx.x * 8; i < M * K; i += 128 * 8) __pipeline_memcpy_async(tile + i, a + i, 16);
    __pipeline_commit();
#ifndef NO_WAIT
    __pipeline_wait_prior(0);
#endif
    __syncthreads();
    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums;
    wmma::fill_fragment(sums, 0.0f);
    const int row = threadIdx.x / 32 * 16;
    for (int k = 0; k < K; k += 16) {
        wmma::load_matrix_sync(left, tile + row * K + k, K);
        wmma::load_matrix_sync(right, b + k, K);
        wmma::mma_sync(sums, left, right, sums);
    }
    wmma::store_matrix_sync(c + row * N, sums, N, wmma::mem_row_major);
}

#ifdef __CUDA_ARCH_FEAT_SM90_ALL
// wgmma reads matrices as blocks of 8 rows of 16 bytes. Here those along K are neighbours.
__device__ int blocked(int row, int k) { return (row / 8 * (K / 8) + k / 8) * 64 + row % 8 * 8 + k % 8; }
__device__ unsigned long long descriptor(const half* start) { return (__cvta_generic_to_shared(start) & 0x3FFFF) >> 4 | 8ull << 16 | 8ull * (K / 8) << 32; }

extern "C" __global__ void with_wgmma(const half* a, const half* b, float* c) {
    __shared__ __align__(128) half left[M * K], right[N * K];
    for (int i = threadIdx.x; i < M * K; i += 128) left[blocked(i / K, i % K)] = a[i];
    for (int i = threadIdx.x; i < N * K; i += 128) right[blocked(i / K, i % K)] = b[i];
    asm volatile("fence.proxy.async;" ::: "memory");
    __syncthreads();
    float d[8] = {};
    for (int k = 0; k < K; k += 16)
        asm volatile("wgmma.fence.sync.aligned; wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, 1, 1, 1, 0, 0;"
                     "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"
                     : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]), "+f"(d[4]), "+f"(d[5]), "+f"(d[6]), "+f"(d[7])
                     : "l"(descriptor(left + blocked(0, k))), "l"(descriptor(right + blocked(0, k))) : "memory");
    const int lane = threadIdx.x % 32, row = threadIdx.x / 32 * 16 + lane / 4;
    for (int i = 0; i < 8; ++i) c[(row + i / 2 % 2 * 8) * N + i / 4 * 8 + lane % 4 * 2 + i % 2] = d[i];
}
#endif
