// Matrix transpose through a tile in LDS, so that both the reads
// and the writes of global memory are contiguous.
//
// Try: pad the tile to [TILE][TILE + 1],
// and watch the figures change as you type.
#include <hip/hip_runtime.h>

constexpr int TILE = 32;
constexpr int ROWS = 8; // Rows of the tile that a block covers in one step.

__global__ void __launch_bounds__(TILE * ROWS)
transpose(const float* __restrict__ in, float* __restrict__ out, int n) {
    __shared__ float tile[TILE][TILE];

    int x = blockIdx.x * TILE + threadIdx.x;
    int y = blockIdx.y * TILE + threadIdx.y;
    for (int row = 0; row < TILE; row += ROWS)
        tile[threadIdx.y + row][threadIdx.x] = in[(y + row) * n + x];

    __syncthreads();

    x = blockIdx.y * TILE + threadIdx.x;
    y = blockIdx.x * TILE + threadIdx.y;
    for (int row = 0; row < TILE; row += ROWS)
        out[(y + row) * n + x] = tile[threadIdx.x][threadIdx.y + row];
}
