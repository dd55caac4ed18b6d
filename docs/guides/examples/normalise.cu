// Scales each row of a matrix to length 1, with one warp for
// each row. It was written for NVIDIA's GPUs.
#include <cuda_runtime.h>
#include <math.h>
#include <stdio.h>

constexpr int WARP_SIZE = 32;

__global__ void normalise(const float* in, float* out, int n) {
    const int thread = blockIdx.x * blockDim.x + threadIdx.x;
    const int lane = thread % WARP_SIZE;
    const int start = thread / WARP_SIZE * n;

    float sum = 0;
    for (int i = lane; i < n; i += WARP_SIZE)
        sum += in[start + i] * in[start + i];
    for (int step = WARP_SIZE / 2; step > 0; step /= 2)
        sum += __shfl_down_sync(0xffffffff, sum, step);
    sum = __shfl_sync(0xffffffff, sum, 0);

    for (int i = lane; i < n; i += WARP_SIZE)
        out[start + i] = in[start + i] * rsqrtf(sum);
}

int main() {
    const int rows = 1024, width = 256;
    float *in, *out;
    cudaMallocManaged(&in, rows * width * sizeof(float));
    cudaMallocManaged(&out, rows * width * sizeof(float));
    for (int i = 0; i < rows * width; ++i)
        in[i] = i / width % 7 + 1;

    normalise<<<rows / 8, 256>>>(in, out, width);
    cudaDeviceSynchronize();

    int wrong = 0;
    for (int row = 0; row < rows; ++row) {
        float sum = 0;
        for (int i = 0; i < width; ++i)
            sum += out[row * width + i] * out[row * width + i];
        wrong += fabsf(sum - 1) > 1e-3f;
    }
    cudaFree(in);
    cudaFree(out);
    printf("%d of %d rows are wrong.\n", wrong, rows);
    return wrong == 0 ? 0 : 1;
}
