// Launches every kernel of a cubin once, as tests/data/memory/kernels.hip describes, for Nsight Compute to count.
#include <cstdio>
#include <cuda.h>
#include <vector>

int main(int, char** argv) {
    float *in, *out;
    cudaMalloc(&in, 65536 * sizeof(float));
    cudaMalloc(&out, 65536 * sizeof(float));
    cudaMemset(in, 0, 65536 * sizeof(float));
    CUmodule module;
    unsigned count = 0;
    if (cuModuleLoad(&module, argv[1]) != CUDA_SUCCESS || cuModuleGetFunctionCount(&count, module) != CUDA_SUCCESS)
        return 1;
    std::vector<CUfunction> kernels(count);
    cuModuleEnumerateFunctions(kernels.data(), count, module);
    int n = 64;
    void* arguments[] = {&in, &out, &n};
    for (CUfunction kernel : kernels)
        if (cuFuncLoad(kernel) || cuLaunchKernel(kernel, 2, 1, 1, 256, 1, 1, 4096, nullptr, arguments, nullptr) ||
            cuCtxSynchronize())
            return 2;
}
