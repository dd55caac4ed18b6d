// HIP on top of CUDA, for NVIDIA targets. HIP's own layer of this kind works only with the CUDA of its day.
#pragma once
#pragma clang system_header

#include <hip/hip_runtime_api.h>

#include <cassert>
#include <cstdint>
#include <cstdio>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) kernel<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

// HIP's wave functions name no lanes: they work on those that are active. CUDA dropped these spellings.
#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)
#define __ballot(vote) __ballot_sync(__activemask(), vote)
// CUDA's C++ library has names of its own that are spelt like these two, so they are only renamed.
#define __any __heddle_any
#define __all __heddle_all
__device__ inline int __any(bool vote) { return __any_sync(__activemask(), vote); }
__device__ inline int __all(bool vote) { return __all_sync(__activemask(), vote); }
#define unsafeAtomicAdd atomicAdd

__device__ inline unsigned __lane_id() {
#ifdef __HEDDLE_CUDA__
    return __heddle_lane();
#else
    unsigned lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
#endif
}

// HIP has these for floats too. They are templates, so that a source's own take their place.
#define __HEDDLE_FLOAT_ATOMIC(name, choose)                                                                           \
    template <int = 0> __device__ float name(float* address, float value) {                                           \
        int* const bits = reinterpret_cast<int*>(address);                                                            \
        for (int seen = *bits;;) {                                                                                    \
            const int found = atomicCAS(bits, seen, __float_as_int(choose(__int_as_float(seen), value)));             \
            if (found == seen)                                                                                        \
                return __int_as_float(seen);                                                                          \
            seen = found;                                                                                             \
        }                                                                                                             \
    }
__HEDDLE_FLOAT_ATOMIC(atomicMax, fmaxf) __HEDDLE_FLOAT_ATOMIC(atomicMin, fminf)

// HIP's vector types have arithmetic, and CUDA's do not.
template <typename Vector> using __heddle_element = decltype(Vector::x);
#define __HEDDLE_VECTOR_OPERATOR(Vector, op)                                                                          \
    template <int = 0> __host__ __device__ Vector& operator op##=(Vector& a, const Vector& b) {                       \
        for (unsigned i = 0; i < sizeof a / sizeof a.x; ++i)                                                          \
            (&a.x)[i] op## = (&b.x)[i];                                                                               \
        return a;                                                                                                     \
    }                                                                                                                 \
    template <int = 0> __host__ __device__ Vector& operator op##=(Vector& a, __heddle_element<Vector> b) {            \
        for (unsigned i = 0; i < sizeof a / sizeof a.x; ++i)                                                          \
            (&a.x)[i] op## = b;                                                                                       \
        return a;                                                                                                     \
    }                                                                                                                 \
    template <int = 0> __host__ __device__ Vector operator op(Vector a, const Vector& b) { return a op## = b; }       \
    template <int = 0> __host__ __device__ Vector operator op(Vector a, __heddle_element<Vector> b) { return a op## = b; } \
    template <int = 0> __host__ __device__ Vector operator op(__heddle_element<Vector> a, Vector b) {                 \
        for (unsigned i = 0; i < sizeof b / sizeof b.x; ++i)                                                          \
            (&b.x)[i] = a op(&b.x)[i];                                                                                \
        return b;                                                                                                     \
    }
#define __HEDDLE_VECTOR(Vector)                                                                                       \
    __HEDDLE_VECTOR_OPERATOR(Vector, +) __HEDDLE_VECTOR_OPERATOR(Vector, -) __HEDDLE_VECTOR_OPERATOR(Vector, *)       \
    __HEDDLE_VECTOR_OPERATOR(Vector, /)
__HEDDLE_VECTOR(float2) __HEDDLE_VECTOR(float3) __HEDDLE_VECTOR(float4) __HEDDLE_VECTOR(double2)
__HEDDLE_VECTOR(int2) __HEDDLE_VECTOR(int3) __HEDDLE_VECTOR(int4) __HEDDLE_VECTOR(uint2) __HEDDLE_VECTOR(uint4)
