// Each thread keeps MODES running averages of its signal, each with
// its own decay. With no launch bounds the compiler must allow for
// 1024 threads a block, has too few registers for each, and spills.
//
// Try: write __launch_bounds__(256) ahead of the kernel's name.
#include <hip/hip_runtime.h>

constexpr int MODES = 208;

__global__ void
filter_bank(const float* __restrict__ signal, float* __restrict__ energy,
            int signals, int steps) {
    const int me = blockIdx.x * blockDim.x + threadIdx.x;
    float average[MODES] = {};

    for (int step = 0; step < steps; ++step) {
        const float sample = signal[step * signals + me];
#pragma unroll
        for (int mode = 0; mode < MODES; ++mode)
            average[mode] += (sample - average[mode]) * (1.0f / (mode + 2));
    }

    float sum = 0;
#pragma unroll
    for (int mode = 0; mode < MODES; ++mode)
        sum += average[mode] * average[mode];
    energy[me] = sum;
}
