// Matrix transpose with no tile. Neighbouring threads write a
// whole row apart, and since `in` and `out` might overlap, each
// load has to wait for the store before it.
#include <hip/hip_runtime.h>

constexpr int TILE = 32;
constexpr int ROWS = 8; // Rows of a tile moved in one step.

__global__ void __launch_bounds__(TILE * ROWS)
transpose(const float* in, float* out, int n) {
    const int tx = threadIdx.x, ty = threadIdx.y;

    int x = blockIdx.x * TILE + tx;
    int y = blockIdx.y * TILE + ty;
    for (int row = 0; row < TILE; row += ROWS)
        out[x * n + y + row] = in[(y + row) * n + x];
}
