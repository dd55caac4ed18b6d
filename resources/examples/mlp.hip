// A small perceptron as a chain of five kernels. Each writes all of its output and only reads its inputs, so the planner
// can let the tensors between them share memory.
#include <hip/hip_runtime.h>

__global__ void linear(const float* __restrict__ in, const float* __restrict__ weights, float* __restrict__ out,
                       int rows, int inner, int columns) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at >= rows * columns)
        return;
    float sum = 0;
    for (int k = 0; k < inner; ++k)
        sum += in[at / columns * inner + k] * weights[k * columns + at % columns];
    out[at] = sum;
}

__global__ void silu(const float* __restrict__ in, float* __restrict__ out, int count) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count)
        out[at] = in[at] / (1 + __expf(-in[at]));
}
