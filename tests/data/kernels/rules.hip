// For each rule of the guidance, a kernel that needs it, and a near twin whose name ends in _twin that does not.
// All take the same arguments: two arrays of at least 4 * n floats, and n, the number of threads.
#include <hip/hip_runtime.h>

#define ME (blockIdx.x * blockDim.x + threadIdx.x)
#define ARRAYS const float* __restrict__ in, float* __restrict__ out

__global__ void columns(ARRAYS, int n) {
    __shared__ float tile[16][1 << 5];
    tile[threadIdx.x / 16][threadIdx.x % 16] = in[ME];
    __syncthreads();
    out[ME] = tile[threadIdx.x % 16][threadIdx.x / 16];
}

__global__ void columns_twin(ARRAYS, int n) {
    __shared__ float tile[16][16];
    tile[threadIdx.x / 16][threadIdx.x % 16] = in[ME];
    __syncthreads();
    out[ME] = tile[threadIdx.x / 16][15 - threadIdx.x % 16];
}

__global__ void strided(ARRAYS, int n) {
    out[ME] = in[4 * ME];
}

__global__ void strided_twin(ARRAYS, int n) {
    out[ME] = in[ME] * in[blockIdx.x];
}

__global__ void indexed(ARRAYS, int n) {
    float window[40];
#pragma unroll 1
    for (int i = 0; i < 40; ++i)
        window[i] = __sinf(in[ME] + i);
    float sum = 0;
#pragma unroll 1
    for (int i = 0; i < 40; ++i)
        sum = sum * 0.5f + window[39 - i];
    out[ME] = sum;
}

__global__ void indexed_twin(ARRAYS, int n) {
    float window[8];
    for (int i = 0; i < 8; ++i)
        window[i] = __sinf(in[ME] + i);
    out[ME] = window[n & 7];
}

__global__ void drained(ARRAYS, int n) {
    float sum = 0;
    for (int i = 0; i < n / 16 % 64 + 16; ++i) sum += in[(i * 256 + ME) % 2048];
    out[ME] = sum;
}

__global__ void drained_twin(ARRAYS, int n) {
    float sum = 0;
#pragma unroll 4
    for (int i = 0; i < n / 16 % 64 + 16; ++i) sum += in[(i * 256 + ME) % 2048];
    out[ME] = sum;
}

// Each turn goes by what the last one loaded.
__global__ void chased_twin(ARRAYS, int n) {
    int at = ME;
    for (int i = 0; i < n / 16 % 64 + 16; ++i)
        at = in[at] > 2 ? 0 : (at + 256) & 2047;
    out[ME] = at;
}

__global__ void aliased(const float* in, float *out, int n) {
    for (int i = 0; i < 4; ++i)
        out[i * n + ME] = 2 * in[i * n + ME];
}

__global__ void aliased_twin(const float* in, float* out, int n) {
    const float first = in[ME], second = in[n + ME];
    out[ME] = 2 * first;
    out[n + ME] = 2 * second;
}

__global__ void widened(ARRAYS, int n) {
    out[ME] = (in[ME] * 0.1 + M_PI) / (in[n + ME] + 2.5e0);
}

__global__ void widened_twin(ARRAYS, int n) {
    out[ME] = (in[ME] * 0.1f + 3.14f) / (in[n + ME] + 2.5f);
}

__global__ void accumulated_twin(ARRAYS, int n) {
    const float value = in[ME];
    double sum = 0;
    for (int i = 0; i < n % 64 + 8; ++i)
        sum += value * i;
    out[ME] = sum;
}

__global__ void divided(ARRAYS, int n) {
    out[ME] = in[ME] + ME / n;
}

__global__ void divided_twin(ARRAYS, int n) {
    out[ME] = in[ME] + ME / 7 + blockIdx.x / n;
}

__global__ void flat(ARRAYS, int n) {
    __shared__ float kept[256];
    kept[threadIdx.x] = in[ME];
    __syncthreads();
    const float* from = n % 2 == 0 ? kept : in;
    out[ME] = from[255 - threadIdx.x];
}

__global__ void flat_twin(ARRAYS, int n) {
    __shared__ float kept[256];
    kept[threadIdx.x] = in[ME];
    __syncthreads();
    out[ME] = kept[255 - threadIdx.x];
}

template <int Words> __device__ void pass_through(ARRAYS) {
    __shared__ float kept[Words];
    for (int i = threadIdx.x; i < Words; i += 256)
        kept[i] = in[ME] + i;
    __syncthreads();
    out[ME] = kept[Words - 1 - threadIdx.x];
}

__global__ void crowded(ARRAYS, int n) { pass_through<6000>(in, out); }

__global__ void crowded_twin(ARRAYS, int n) { pass_through<1024>(in, out); }

__global__ void repeated(ARRAYS, int n) {
    float sum = 0;
#pragma unroll
    for (int i = 0; i < 32; ++i)
        sum += in[threadIdx.x + i];
    out[ME] = sum;
}

__global__ void repeated_twin(ARRAYS, int n) {
    out[ME] = in[threadIdx.x] + in[threadIdx.x + 1] + in[threadIdx.x + 2];
}

template <int Results> __device__ void filter(ARRAYS) {
    __shared__ float kept[512];
    kept[threadIdx.x] = in[ME];
    kept[threadIdx.x + 256] = in[ME + 256];
    __syncthreads();
    float sums[Results] = {};
#pragma unroll
    for (int i = 0; i < 32; ++i)
        for (int k = 0; k < Results; ++k)
            sums[k] += kept[threadIdx.x + i] * (i + k + 2);
    for (int k = 0; k < Results; ++k)
        out[k * 512 + ME] = sums[k];
}

__global__ void single(ARRAYS, int n) { filter<1>(in, out); }

__global__ void single_twin(ARRAYS, int n) { filter<4>(in, out); }

template <bool Interleaved> __device__ void reduce(ARRAYS) {
    __shared__ float sums[256];
    const unsigned me = threadIdx.x;
    sums[me] = in[ME];
    __syncthreads();
    for (unsigned step = 1; step < blockDim.x; step *= 2) {
        const unsigned apart = Interleaved ? step : 128 >> __builtin_ctz(step);
        if (Interleaved ? (me & (2 * step - 1)) == 0 : me < apart)
            sums[me] += sums[me + apart];
        __syncthreads();
    }
    if (me == 0)
        out[blockIdx.x] = sums[0];
}

__global__ void scattered(ARRAYS, int n) { reduce<true>(in, out); }

__global__ void scattered_twin(ARRAYS, int n) { reduce<false>(in, out); }
