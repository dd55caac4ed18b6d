// Kernels that go wrong on a real GPU, each in one way, and one that does not.
#include <hip/hip_runtime.h>

#include <cassert>

__global__ void wild_write(float* out) { out[threadIdx.x + (1ull << 36)] = 1; }

__global__ void asserts(float* out) { assert(out[threadIdx.x] > 1); }

// About twenty seconds, so that it ends by itself if nothing stops it.
__global__ void hangs(float* out) {
    for (const long long start = clock64(); clock64() - start < 40000000000;)
        out[threadIdx.x] += 1;
}

__device__ int calls;

__global__ void prints(float* out) {
    const float4 doubled = 2.0f * reinterpret_cast<float4*>(out)[threadIdx.x];
    if (threadIdx.x == 3)
        printf("thread %d has %.1f\n", threadIdx.x, doubled.y);
    atomicAdd(&calls, 1);
}
