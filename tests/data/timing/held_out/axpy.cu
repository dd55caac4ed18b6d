// z = 2 x + y, with the elements shared out in several ways.
#define ARGUMENTS const float* __restrict__ x, const float* __restrict__ y, float* __restrict__ z, int n
__global__ void plain(ARGUMENTS) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) z[i] = 2 * x[i] + y[i];
}
__global__ void vectors(ARGUMENTS) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    const float4 a = reinterpret_cast<const float4*>(x)[i], b = reinterpret_cast<const float4*>(y)[i];
    reinterpret_cast<float4*>(z)[i] = make_float4(2 * a.x + b.x, 2 * a.y + b.y, 2 * a.z + b.z, 2 * a.w + b.w);
}
__global__ void striding(ARGUMENTS) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) z[i] = 2 * x[i] + y[i];
}
__global__ void runs(ARGUMENTS) {
    const int first = (blockIdx.x * blockDim.x + threadIdx.x) * 16;
    for (int i = first; i < first + 16; ++i) z[i] = 2 * x[i] + y[i];
}
