// Kernels whose time follows from plain arithmetic, and kernels that each need one of Try's edits.
#include <hip/hip_runtime.h>

__global__ void copyVectors(const float4* in, float4* out) {
    const size_t i = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
    out[i] = in[i];
}

__global__ void spin(float* out, int turns) {
    float x = threadIdx.x;
#pragma unroll 16
    for (int i = 0; i < turns; ++i)
        x = x * x + 0.125f;
    out[blockIdx.x * blockDim.x + threadIdx.x] = x;
}

__global__ void nested(float* out, int outer, int inner) {
    float x = threadIdx.x;
    for (int i = 0; i < outer; ++i) {
        for (int j = 0; j < inner; ++j)
            x = x * x + i;
        __syncthreads();
    }
    out[blockIdx.x * blockDim.x + threadIdx.x] = x;
}

__global__ void chase(int* next) {
    int at = threadIdx.x;
    while (next[at] != 0)
        at = next[at];
    next[threadIdx.x] = at;
}

__global__ void withRemainder(const float* in, float* out, int owner, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = in[i];
    for (int j = 0; i == owner && j < count; ++j)
        x += in[j];
    out[i] = x;
}

__global__ void total(const float* in, float* sums) {
    atomicAdd(&sums[threadIdx.x % 2], in[blockIdx.x * blockDim.x + threadIdx.x]);
}

__global__ void across(const float* in, float* out, int n) {
    const int row = blockIdx.y * 16 + threadIdx.x;
    const int column = blockIdx.x * 16 + threadIdx.y;
    out[row * n + column] = 2 * in[row * n + column];
}

__global__ void waves(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 50;
    for (int k = 1; k <= 8; ++k)
        sum += sinf(in[i] * 0.1f * k);
    out[i] = sum;
}

__global__ void lookUp(const unsigned* in, unsigned* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned table[72];
    for (int k = 0; k < 72; ++k)
        table[k] = in[i] * (2 * k + 1) >> 7;
    unsigned at = in[i];
    for (int k = 0; k < 32; ++k)
        at += table[at % 72] + k;
    out[i] = at;
}

// Padding would cost this one a wave, so the swizzle is the edit.
__global__ void columns(const float* __restrict__ in, float* __restrict__ out) {
    __shared__ float cells[64][64];
    const unsigned lane = threadIdx.x % 64;
    for (unsigned r = threadIdx.x / 64; r < 64; r += 4)
        cells[r][lane] = in[r * 64 + lane];
    __syncthreads();
    for (unsigned r = threadIdx.x / 64; r < 64; r += 4)
        out[r * 64 + lane] = cells[lane][r];
}

__global__ void scale(const float* in, float* out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = 3 * in[i];
}

__global__ void twoFaults(const float* __restrict__ in, float* __restrict__ out) {
    __shared__ float square[32][32];
    const int i = blockIdx.x * 1024 + threadIdx.y * 32 + threadIdx.x;
    square[threadIdx.y][threadIdx.x] = in[i];
    __syncthreads();
    float sum = 50;
#pragma unroll 1
    for (int k = 0; k < 16; ++k)
        sum += sinf(0.1f * square[threadIdx.x][(threadIdx.y + k) % 32]);
    out[i] = sum;
}
