// Products of a matrix and a vector, and norms of rows.
#define ARGUMENTS const float* __restrict__ a, const float* __restrict__ x, float* __restrict__ y, int n
template <bool ByColumn> __global__ void threadEach(ARGUMENTS) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[ByColumn ? k * n + i : i * n + k] * x[k];
    y[i] = sum;
}
__device__ float total(float value) {
    for (int d = 16; d > 0; d /= 2) value += __shfl_xor_sync(~0u, value, d);
    return value;
}
__global__ void warpEach(ARGUMENTS) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = t % 32; k < n; k += 32) sum += a[t / 32 * n + k] * x[k];
    y[t / 32] = total(sum);
}
__global__ void normalise(ARGUMENTS) {
    __shared__ float parts[32];
    float sum = 0;
    for (int k = threadIdx.x; k < n; k += blockDim.x) sum += a[blockIdx.x * n + k] * a[blockIdx.x * n + k];
    parts[threadIdx.x / 32] = total(sum);
    __syncthreads();
    sum = total(threadIdx.x % 32 < blockDim.x / 32 ? parts[threadIdx.x % 32] : 0);
    for (int k = threadIdx.x; k < n; k += blockDim.x) y[blockIdx.x * n + k] = a[blockIdx.x * n + k] * rsqrtf(sum / n) * x[k];
}
__global__ void seven(ARGUMENTS) {
    const int i = ((blockIdx.z + 1) * n + blockIdx.y * blockDim.y + threadIdx.y) * n + blockIdx.x * blockDim.x + threadIdx.x;
    y[i] = a[i] + 0.1f * (a[i - 1] + a[i + 1] + a[i - n] + a[i + n] + a[i - n * n] + a[i + n * n]);
}
__global__ void distances(ARGUMENTS) {
    const int i = blockIdx.y * blockDim.y + threadIdx.y, j = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += fabsf(a[i * n + k] - a[j * n + k]);
    y[i * 1024 + j] = sum;
}
