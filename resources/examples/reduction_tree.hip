// The sum of an array in two launches: a partial sum for each
// block, then the sum of those. The block adds up a tree in LDS,
// with a barrier at every level.
#include <hip/hip_runtime.h>

constexpr int THREADS = 256;

__global__ void __launch_bounds__(THREADS)
reduce(const float* __restrict__ in, float* __restrict__ out, int n) {
    __shared__ float part[THREADS];

    float sum = 0;
    for (int i = blockIdx.x * THREADS + threadIdx.x; i < n; i += gridDim.x * THREADS)
        sum += in[i];

    part[threadIdx.x] = sum;
    for (int half = THREADS / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            part[threadIdx.x] += part[threadIdx.x + half];
    }

    if (threadIdx.x == 0)
        out[blockIdx.x] = part[0];
}
