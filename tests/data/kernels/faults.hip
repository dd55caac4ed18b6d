// Each kernel goes wrong on the line that is marked with its name.
#include <hip/hip_runtime.h>

#include <cassert>

__global__ void past_the_end(float* out) {
    out[blockIdx.x * blockDim.x + threadIdx.x + 1] = 1; // past_the_end
}

__global__ void before_the_start(float* out) {
    out[threadIdx.x] = out[int(threadIdx.x) - 1]; // before_the_start
}

__global__ void into_the_next_array(float* out) {
    __shared__ float first[127], second[128];
    second[threadIdx.x] = 1;
    first[threadIdx.x] = 2; // into_the_next_array
    __syncthreads();
    out[threadIdx.x] = first[3] + second[4];
}

__global__ void no_dynamic_lds(float* out) {
    extern __shared__ float dynamic[];
    out[0] = dynamic[threadIdx.x]; // no_dynamic_lds
}

__global__ void local_array(float* out) {
    volatile float few[100];
    few[threadIdx.x] = 1; // local_array
}

__global__ void null_pointer(float* out) {
    **reinterpret_cast<float**>(out) = 1; // null_pointer
}

__global__ void some_lanes(float* out) {
    if (threadIdx.x < 20)
        __syncthreads(); // some_lanes
    out[threadIdx.x] = 1;
}

__global__ void some_waves(float* out) {
    if (threadIdx.x >= 64)
        return;
    __syncthreads(); // some_waves
    out[threadIdx.x] = 1;
}

__global__ void endless(float* out) {
    if (threadIdx.x == 70)
        while (*static_cast<volatile float*>(out) == 0) {} // endless
}

__global__ void asserts(float* out) {
    assert(threadIdx.x != 5 || out[0] != 0); // asserts
}

__device__ __noinline__ int deep(volatile float* out, int n) { return n < 0 ? 0 : deep(out, n + 1) * int(*out) + int(*out); } // recurses

__global__ void recurses(float* out) { out[0] = deep(out, 0); }

__global__ void assembly(float* out) {
    asm volatile("v_mov_b32 %0, 1.0" : "=v"(out[0])); // assembly
}

__global__ void intrinsic(float* out) {
    out[0] = __builtin_amdgcn_s_getreg(4); // intrinsic
}
