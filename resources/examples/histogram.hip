// Counts bytes. Each block counts in LDS first, so that global
// memory sees one atomic for each bin and block, not for each byte.
#include <hip/hip_runtime.h>

constexpr int BINS = 256;

__global__ void __launch_bounds__(BINS)
histogram(const unsigned char* __restrict__ data, unsigned* counts, int n) {
    __shared__ unsigned local[BINS];
    local[threadIdx.x] = 0;
    __syncthreads();

    for (int i = blockIdx.x * BINS + threadIdx.x; i < n; i += gridDim.x * BINS)
        atomicAdd(&local[data[i]], 1u);
    __syncthreads();

    if (local[threadIdx.x] != 0)
        atomicAdd(&counts[threadIdx.x], local[threadIdx.x]);
}
