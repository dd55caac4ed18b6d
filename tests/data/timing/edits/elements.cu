// Kernels with one element for each thread, as they are first written.

__global__ void scale(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = 3.0f * in[i];
}

__global__ void add(const float* a, const float* b, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = a[i] + b[i];
}

__global__ void leakyRelu(const float* in, float* out, int n) {
    const int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i >= n)
        return;
    const float x = in[i];
    out[i] = x > 0.0f ? x : 0.01f * x;
}

__global__ void threshold(const unsigned char* in, unsigned char* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = in[i] > 127 ? 255 : 0;
}

__global__ void fill(float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = 1.5f;
}
