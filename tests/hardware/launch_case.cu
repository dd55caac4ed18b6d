// Launches one kernel of tests/data/sanitizer/cases.cu from its cubin, and prints the sum of `out`.
// Usage: launch_case CUBIN KERNEL GRID BLOCK SHARED
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

int main(int argc, char** argv) {
    if (argc != 6)
        return 2;
    int n = 1024;
    std::vector<int> values(n);
    std::iota(values.begin(), values.end(), 0);
    int *in = nullptr, *out = nullptr;
    cudaLibrary_t library;
    cudaKernel_t kernel;
    if (cudaMalloc(&in, n * sizeof(int)) || cudaMalloc(&out, n * sizeof(int)) ||
        cudaMemcpy(in, values.data(), n * sizeof(int), cudaMemcpyHostToDevice) || cudaMemset(out, 0, n * sizeof(int)) ||
        cudaLibraryLoadFromFile(&library, argv[1], nullptr, nullptr, 0, nullptr, nullptr, 0) ||
        cudaLibraryGetKernel(&kernel, library, argv[2]))
        return 2;
    void* arguments[] = {&in, &out, &n};
    if (cudaLaunchKernel(kernel, atoi(argv[3]), atoi(argv[4]), arguments, atoi(argv[5])) ||
        cudaMemcpy(values.data(), out, n * sizeof(int), cudaMemcpyDeviceToHost))
        return 1;
    printf("sum %lld\n", std::accumulate(values.begin(), values.end(), 0LL));
}
