// Products of a vector and a matrix with 32 entries in each row.
#define ARGUMENTS const int* __restrict__ columns, const float* __restrict__ values, const float* __restrict__ x, float* __restrict__ y, int rows, int width
template <bool ByColumn> __global__ void threadForRow(ARGUMENTS) {
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < width; ++k) {
        const int at = ByColumn ? k * rows + row : row * width + k;
        sum += values[at] * x[columns[at]];
    }
    y[row] = sum;
}
__global__ void warpForRow(ARGUMENTS) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = values[at] * x[columns[at]];
    for (int d = 16; d > 0; d /= 2) sum += __shfl_down_sync(~0u, sum, d);
    if (at % 32 == 0) y[at / 32] = sum;
}
