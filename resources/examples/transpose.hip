// Matrix transpose through a tile in LDS, so that both the reads
// and the writes of global memory are contiguous.
// Try: pad the tile to [TILE][TILE + 1],
// and watch the figures change as you type.
#include <hip/hip_runtime.h>

constexpr int TILE = 32;
constexpr int ROWS = 8; // Rows of a tile moved in one step.

__global__ void __launch_bounds__(TILE * ROWS)
transpose(const float* __restrict__ in, float* __restrict__ out,
          int n) {
    __shared__ float tile[TILE][TILE];
    const int tx = threadIdx.x, ty = threadIdx.y;

    int x = blockIdx.x * TILE + tx;
    int y = blockIdx.y * TILE + ty;
    for (int row = 0; row < TILE; row += ROWS)
        tile[ty + row][tx] = in[(y + row) * n + x];

    __syncthreads();

    x = blockIdx.y * TILE + tx;
    y = blockIdx.x * TILE + ty;
    for (int row = 0; row < TILE; row += ROWS)
        out[(y + row) * n + x] = tile[tx][ty + row];
}
