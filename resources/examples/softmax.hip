// Softmax of each row of a half-precision matrix, a block to a row.
// One pass finds the maximum and the sum together, by rescaling the
// sum whenever the maximum grows; a second pass writes the result.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

constexpr int THREADS = 128;

struct Partial {
    float max;
    float sum; // Of exp(x - max).
};

__device__ Partial merge(Partial a, Partial b) {
    const float max = fmaxf(a.max, b.max);
    return {max, a.sum * __expf(a.max - max) + b.sum * __expf(b.max - max)};
}

__global__ void __launch_bounds__(THREADS)
softmax(const __half* __restrict__ in, __half* __restrict__ out, int columns) {
    __shared__ Partial of_wave[THREADS / 32];
    in += blockIdx.x * columns;
    out += blockIdx.x * columns;

    Partial row{-1e30f, 0};
    for (int i = threadIdx.x; i < columns; i += THREADS)
        row = merge(row, {__half2float(in[i]), 1});

    for (int mask = warpSize / 2; mask > 0; mask /= 2)
        row = merge(row, {__shfl_xor(row.max, mask), __shfl_xor(row.sum, mask)});
    if (threadIdx.x % warpSize == 0)
        of_wave[threadIdx.x / warpSize] = row;
    __syncthreads();

    row = of_wave[0];
    for (int wave = 1; wave < THREADS / warpSize; ++wave)
        row = merge(row, of_wave[wave]);

    for (int i = threadIdx.x; i < columns; i += THREADS)
        out[i] = __float2half(__expf(__half2float(in[i]) - row.max) / row.sum);
}
