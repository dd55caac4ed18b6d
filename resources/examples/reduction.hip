// The sum of an array in two launches: a partial sum for each
// block, then the sum of those. Waves add up their lanes by
// shuffling, so a block needs only one barrier.
#include <hip/hip_runtime.h>

constexpr int THREADS = 256;

__device__ float wave_sum(float value) {
    for (int offset = warpSize / 2; offset > 0; offset /= 2)
        value += __shfl_down(value, offset);
    return value;
}

__global__ void __launch_bounds__(THREADS)
reduce(const float* __restrict__ in, float* __restrict__ out, int n) {
    __shared__ float of_wave[THREADS / 32];

    float sum = 0;
    for (int i = blockIdx.x * THREADS + threadIdx.x; i < n; i += gridDim.x * THREADS)
        sum += in[i];

    sum = wave_sum(sum);
    if (threadIdx.x % warpSize == 0)
        of_wave[threadIdx.x / warpSize] = sum;
    __syncthreads();

    if (threadIdx.x == 0) {
        for (int wave = 1; wave < THREADS / warpSize; ++wave)
            sum += of_wave[wave];
        out[blockIdx.x] = sum;
    }
}
