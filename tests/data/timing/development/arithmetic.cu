// Kernels that are bound by one pipe, by barriers or by local memory.
#include <cuda_fp16.h>
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
template <typename Real> __global__ void horner(float* out, int turns) {
    Real x = Real(INDEX * 1e-7f), sum = x;
    for (int i = 0; i < turns; ++i) sum = sum * x + x;
    out[INDEX] = sum;
}
template <int Way> __global__ void functions(float* out, int turns) {
    float x = INDEX * 1e-6f;
    for (int i = 0; i < turns; ++i) x = Way == 0 ? sinf(x) + 1 : Way == 1 ? __sinf(x) + 1 : Way == 2 ? logf(x + 2) / (x + 3) : float(int(x * 7.3f) & 15) + 0.5;
    out[INDEX] = x;
}
__global__ void hash(float* out, int turns) {
    unsigned x = INDEX;
    for (int i = 0; i < turns; ++i) x ^= x << 13, x ^= x >> 17, x ^= x << 5, x += __popc(x);
    out[INDEX] = x;
}
__global__ void relax(float* out, int turns) {
    __shared__ float cells[1025];
    float x = threadIdx.x;
    cells[blockDim.x] = 0;
    for (int i = 0; i < turns; ++i) {
        cells[threadIdx.x] = x;
        __syncthreads();
        x = 0.5f * (x + cells[threadIdx.x + 1]);
        __syncthreads();
    }
    out[INDEX] = x;
}
template <int Count, bool Same> __global__ void local(float* out, int turns) {
    float cells[Count] = {};
    for (int i = 0; i < turns; ++i) cells[(i * 5 + (Same ? 0 : threadIdx.x * 7)) % Count] += i;
    out[INDEX] = cells[turns % Count];
}
template <int Blocks> __global__ void __launch_bounds__(256, Blocks) crowded(float* out, int turns) {
    float cells[56];
#pragma unroll
    for (int i = 0; i < 56; ++i) cells[i] = INDEX + i;
    for (int turn = 0; turn < turns; ++turn)
#pragma unroll
        for (int i = 0; i < 56; ++i) cells[i] = cells[i] * 0.5f + cells[(i + 9) % 56];
    float sum = 0;
#pragma unroll
    for (int i = 0; i < 56; ++i) sum += cells[i];
    out[INDEX] = sum;
}
__global__ void bitonic(float* out, int turns) {
    __shared__ float cells[256];
    cells[threadIdx.x] = INDEX * 2654435761u >> 20;
    __syncthreads();
    for (int size = 2; size <= turns; size *= 2)
        for (int d = size / 2; d > 0; d /= 2) {
            const int t = threadIdx.x, other = t ^ d;
            if (other > t && (cells[t] > cells[other]) == ((t & size) == 0)) {
                const float kept = cells[t];
                cells[t] = cells[other], cells[other] = kept;
            }
            __syncthreads();
        }
    out[INDEX] = cells[threadIdx.x];
}
template <int Mask> __global__ void adds(float* out, int turns) {
    for (int i = 0; i < turns; ++i) atomicAdd(&out[(INDEX * 40503u + i * 977) & Mask], 1.0f);
}
__global__ void sharedAdds(float* out, int turns, int mask) {
    __shared__ int cells[1024];
    cells[threadIdx.x] = 0;
    __syncthreads();
    for (int i = 0; i < turns; ++i) atomicAdd(&cells[(threadIdx.x + i) & mask], i);
    __syncthreads();
    out[INDEX] = cells[threadIdx.x];
}
