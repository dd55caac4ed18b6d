// Transposes a square matrix through a tile in LDS. The tile's extra
// column keeps the reads of a column free of bank conflicts.
#include <hip/hip_runtime.h>

__global__ void transpose(const float* __restrict__ in, float* __restrict__ out, int n) {
    __shared__ float tile[32][33];
    const int tx = threadIdx.x, ty = threadIdx.y;
    const int left = blockIdx.x * 32, top = blockIdx.y * 32;

    for (int row = 0; row < 32; row += 8)
        tile[ty + row][tx] = in[(top + ty + row) * n + left + tx];
    __syncthreads();
    for (int row = 0; row < 32; row += 8)
        out[(left + ty + row) * n + top + tx] = tile[tx][ty + row];
}
