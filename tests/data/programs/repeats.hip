// The launches of twice repeat, but for one change of their input. Those of bump never do.
#include <cstdio>
#include <hip/hip_runtime.h>

__global__ void twice(const int* in, int* out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }
__global__ void bump(int* total) { ++total[threadIdx.x]; }

int main() {
    int* cells;
    (void)hipMallocManaged(&cells, 3 * 64 * sizeof(int));
    (void)hipMemset(cells, 0, 3 * 64 * sizeof(int));
    int first = 0;
    for (const int input : {1, 20}) {
        first = cells[64], cells[0] = input;
        for (int i = 0; i < 10; ++i)
            twice<<<1, 64>>>(cells, cells + 64);
        (void)hipDeviceSynchronize();
    }
    for (int i = 0; i < 20; ++i)
        bump<<<1, 64>>>(cells + 128);
    (void)hipDeviceSynchronize();
    std::printf("%d %d %d\n", first, cells[128], cells[64]);
    return hipFree(cells);
}
