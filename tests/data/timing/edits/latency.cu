// Kernels that wait for local memory, or for loads that could have started sooner.

__global__ void countDigits(const unsigned* in, unsigned* out, int length) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned counts[32] = {};
    for (int k = 0; k < length; ++k)
        ++counts[in[k * gridDim.x * blockDim.x + i] % 32];
    unsigned most = 0;
    for (int k = 0; k < 32; ++k)
        most = max(most, counts[k]);
    out[i] = most;
}

__global__ void walkTable(const unsigned* in, unsigned* out, int steps) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned table[48];
    for (int k = 0; k < 48; ++k)
        table[k] = in[i] * (2 * k + 1) >> 7;
    unsigned at = in[i];
    for (int k = 0; k < steps; ++k)
        at += table[at % 48] + k;
    out[i] = at;
}

__global__ void window(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float taps[24];
#pragma unroll 1
    for (int k = 0; k < 24; ++k)
        taps[k] = in[i + k];
    float sum = 0;
#pragma unroll 1
    for (int k = 0; k < 24; ++k)
        sum += taps[k] * taps[23 - k];
    out[i] = sum;
}

__global__ void copyColumns(const float* in, float* out, int width) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    for (int row = 0; row < 256; ++row)
        out[row * width + i] = 2.0f * in[row * width + i];
}

__global__ void accumulate(const float* a, const float* b, float* out, int width) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = 0;
    for (int row = 0; row < 256; ++row)
        out[i] += a[row * width + i] * b[row];
}

__global__ void sumColumns(const float* __restrict__ in, float* __restrict__ out, int width) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
#pragma unroll 1
    for (int row = 0; row < 256; ++row)
        sum += in[row * width + i];
    out[i] = sum;
}
