// A kernel whose data is reached through a struct, a table of pointers and a constant.
#include <cstdio>
#include <hip/hip_runtime.h>

struct Rows {
    int count;
    int** rows;
};

__constant__ int factor;

__global__ void gather(Rows table, int* out) {
    for (int i = 0; i < table.count; ++i)
        out[i] = factor * table.rows[i][0];
    if (factor == 3)
        printf("%d %d %d %d\n", out[0], out[1], out[2], out[3]);
}

int main() {
    int *cells, *out, **rows;
    (void)hipMallocManaged(&cells, 4 * sizeof(int));
    (void)hipMallocManaged(&rows, 4 * sizeof(int*));
    (void)hipMalloc(&out, 4 * sizeof(int));
    for (int i = 0; i < 4; ++i)
        cells[i] = 4 - i, rows[i] = cells + 3 - i;
    for (int value = 2; value <= 4; ++value) {
        (void)hipMemcpyToSymbol(HIP_SYMBOL(factor), &value, sizeof value);
        gather<<<1, 1>>>({4, rows}, out);
    }
    return hipDeviceSynchronize();
}
