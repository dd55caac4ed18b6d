// Kernels that use what the bundled examples do not, for comparing figures with LLVM's own.
#include <hip/hip_runtime.h>

__global__ void indexed_array(int* p) {
    int local[100];
    for (int i = 0; i < 100; ++i)
        local[i] = p[i] * threadIdx.x;
    p[0] = local[p[1]];
}

__global__ void __attribute__((amdgpu_waves_per_eu(1, 2))) few_waves(int* p) { p[threadIdx.x] = 1; }

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
// 65 vector registers round up to 68, and with 61 accumulators need 129.
__global__ void __launch_bounds__(256) accumulators(int* p) {
    asm volatile("" ::: "v64", "a60");
    p[threadIdx.x] = 1;
}
#endif

// Heddle replaces these four variables, which must not change the code.
__global__ void grid_stride(float* p, size_t n) {
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        p[i + blockDim.y * gridDim.y] += threadIdx.z;
}
