// Scores of attention, with mma and asynchronous copies, and a product of doubles.
#include <cuda_fp16.h>
#include <cuda_pipeline.h>
// Each of 8 warps takes 16 queries of 64 halves, against all keys in tiles of 64.
template <int Pad, bool Ahead> __global__ void scores(const half* __restrict__ keys, float* __restrict__ out, int count) {
    __shared__ __align__(16) half tile[2][64][64 + Pad];
    const int lane = threadIdx.x % 32;
    unsigned query[16];
#pragma unroll
    for (int i = 0; i < 16; ++i) query[i] = reinterpret_cast<const unsigned*>(keys)[i * 256 + threadIdx.x];
    const auto fetch = [&](int turn) {
#pragma unroll
        for (int half = 0; half < 2; ++half) {
            const int row = half * 32 + threadIdx.x / 8, k = threadIdx.x % 8 * 8;
            __pipeline_memcpy_async(&tile[turn % 2][row][k], keys + (size_t(blockIdx.y) * count + turn * 64 + row) * 64 + k, 16);
        }
        __pipeline_commit();
    };
    float sums[8][4] = {};
    if (Ahead) fetch(0);
    for (int turn = 0; turn < count / 64; ++turn) {
        fetch(turn + Ahead);
        __pipeline_wait_prior(Ahead);
        __syncthreads();
#pragma unroll
        for (int k = 0; k < 2; ++k)
#pragma unroll
            for (int j = 0; j < 8; ++j) {
                unsigned b[4];
                asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                             : "=r"(b[0]), "=r"(b[1]), "=r"(b[2]), "=r"(b[3])
                             : "r"(unsigned(__cvta_generic_to_shared(&tile[turn % 2][j * 8 + lane % 8][k * 32 + lane / 8 * 8]))));
#pragma unroll
                for (int h = 0; h < 2; ++h)
                    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                                 : "+f"(sums[j][0]), "+f"(sums[j][1]), "+f"(sums[j][2]), "+f"(sums[j][3])
                                 : "r"(query[k * 8 + h * 4]), "r"(query[k * 8 + h * 4 + 1]), "r"(query[k * 8 + h * 4 + 2]),
                                   "r"(query[k * 8 + h * 4 + 3]), "r"(b[h * 2]), "r"(b[h * 2 + 1]));
            }
        __syncthreads();
    }
    __pipeline_wait_prior(0);
    float sum = 0;
#pragma unroll
    for (int i = 0; i < 32; ++i) sum += sums[i / 4][i % 4];
    out[(blockIdx.y * gridDim.x + blockIdx.x) * 256 + threadIdx.x] = sum;
}
template <int Rows> __global__ void doubles(const double* __restrict__ a, double* __restrict__ c, int n) {
    __shared__ double left[8 * Rows][32], right[32][32];
    double sums[Rows] = {};
    for (int start = 0; start < n; start += 32) {
        for (int i = 0; i < Rows; ++i) left[i * 8 + threadIdx.y][threadIdx.x] = a[((blockIdx.y * Rows + i) * 8 + threadIdx.y) * n + start + threadIdx.x];
        for (int i = 0; i < 4; ++i) right[i * 8 + threadIdx.y][threadIdx.x] = a[(start + i * 8 + threadIdx.y) * n + blockIdx.x * 32 + threadIdx.x];
        __syncthreads();
        for (int k = 0; k < 32; ++k)
            for (int i = 0; i < Rows; ++i) sums[i] += left[i * 8 + threadIdx.y][k] * right[k][threadIdx.x];
        __syncthreads();
    }
    for (int i = 0; i < Rows; ++i) c[((blockIdx.y * Rows + i) * 8 + threadIdx.y) * n + blockIdx.x * 32 + threadIdx.x] = sums[i];
}
