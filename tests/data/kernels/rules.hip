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
    for (int i = 0; i < n / 16 % 64 + 16; ++i) sum += in[i % 4 * n + ME];
    out[ME] = sum;
}

__global__ void drained_twin(ARRAYS, int n) {
    float sum = 0;
#pragma unroll 4
    for (int i = 0; i < n / 16 % 64 + 16; ++i) sum += in[i % 4 * n + ME];
    out[ME] = sum;
}

// Each turn goes by what the last one loaded.
__global__ void chased_twin(ARRAYS, int n) {
    int at = ME;
    for (int i = 0; i < n / 16 % 64 + 16; ++i)
        at = in[at] > 2 ? 0 : at;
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
