// Kernels that spend their time on exact functions, or on doubles that nobody meant.

__global__ void mixture(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < 32; ++k) {
        const float distance = in[i] - 0.03f * k;
        sum += expf(-distance * distance);
    }
    out[i] = sum;
}

__global__ void harmonics(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 20;
    for (int k = 1; k <= 16; ++k)
        sum += sinf(in[i] * 0.1f * k);
    out[i] = sum;
}

__global__ void entropy(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < 24; ++k)
        sum += logf(4.0f + in[i] + k);
    out[i] = sum;
}

__global__ void relax(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = in[i];
    for (int k = 0; k < 32; ++k)
        x = 0.51 * x + 0.3;
    out[i] = x;
}

__global__ void soften(const float* in, float* out) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = in[i];
    for (int k = 0; k < 8; ++k)
        x = 1.1 / (1.3 + x * x);
    out[i] = x;
}
