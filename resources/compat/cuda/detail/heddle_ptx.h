// Lets Heddle's CUDA headers compile to PTX with no toolkit, by giving AMD's built-in functions their meaning there.
// That PTX is only for the CPU executor.
#pragma once
#pragma clang system_header

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __device__
#define __noinline__ __attribute__((noinline))
#define __cluster_dims__(...) __attribute__((annotate("heddle_cluster" __VA_OPT__(, ) __VA_ARGS__)))
#define __HEDDLE_INLINE static __device__ __attribute__((always_inline)) inline

#include <__clang_cuda_math_forward_declares.h>
#include <stddef.h>

#define __builtin_amdgcn_mbcnt_lo(...) __nvvm_read_ptx_sreg_laneid()
#define __builtin_amdgcn_mbcnt_hi(...) 0
#define __builtin_amdgcn_ballot_w32(vote) __nvvm_vote_ballot_sync(__nvvm_activemask(), vote)
#define __builtin_amdgcn_ds_bpermute(place, word) __nvvm_shfl_sync_idx_i32(__nvvm_activemask(), word, (place) >> 2, 31)
#define __builtin_amdgcn_wave_barrier() __nvvm_bar_warp_sync(__nvvm_activemask())
#define __builtin_amdgcn_fence(order, scope) ((order) != __ATOMIC_SEQ_CST ? void() : *(scope) == 'w' ? __nvvm_membar_cta() : __nvvm_membar_gl())
#define __builtin_amdgcn_s_sleep(...) void()
#define __builtin_amdgcn_rcpf __nvvm_rcp_rn_f
#define __builtin_amdgcn_atomic_inc32(to, limit, ...) __nvvm_atom_inc_gen_ui(to, limit)
#define __builtin_amdgcn_atomic_dec32(to, limit, ...) __nvvm_atom_dec_gen_ui(to, limit)
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

#define __HEDDLE_REGISTER(query, name)                                                                                \
    extern "C" __device__ __attribute__((always_inline)) inline size_t query(unsigned axis) {                         \
        return unsigned(axis == 0 ? __nvvm_read_ptx_sreg_##name##_x() : axis == 1 ? __nvvm_read_ptx_sreg_##name##_y() : __nvvm_read_ptx_sreg_##name##_z()); \
    }
__HEDDLE_REGISTER(__ockl_get_local_id, tid) __HEDDLE_REGISTER(__ockl_get_group_id, ctaid)
__HEDDLE_REGISTER(__ockl_get_local_size, ntid) __HEDDLE_REGISTER(__ockl_get_num_groups, nctaid)

__HEDDLE_INLINE size_t __cvta_generic_to_shared(const void* address) { return size_t((const __attribute__((address_space(3))) void*)address); }
__HEDDLE_INLINE size_t __cvta_generic_to_global(const void* address) { return size_t(address); }

// There is no libdevice, so these come from the approximate instructions, which the executor works out closely. A call
// of any other function of the math library is an error.
#define __HEDDLE_MATH(name, ...) __HEDDLE_INLINE float name##f(float x) { return __VA_ARGS__; } __HEDDLE_INLINE float name(float x) { return name##f(x); }
#define __HEDDLE_FAST(name, ...) __HEDDLE_MATH(name, __VA_ARGS__) __HEDDLE_INLINE float __##name##f(float x) { return name##f(x); }
#define __HEDDLE_EXACT(name) __HEDDLE_MATH(name, __builtin_##name##f(x)) __HEDDLE_INLINE double name(double x) { return __builtin_##name(x); }
#define __HEDDLE_EXACT_OF_TWO(name)                                                                                   \
    __HEDDLE_INLINE float name##f(float x, float y) { return __builtin_##name##f(x, y); }                             \
    __HEDDLE_INLINE float name(float x, float y) { return name##f(x, y); }                                            \
    __HEDDLE_INLINE double name(double x, double y) { return __builtin_##name(x, y); }
__HEDDLE_EXACT(sqrt) __HEDDLE_EXACT(fabs) __HEDDLE_EXACT(floor) __HEDDLE_EXACT(ceil) __HEDDLE_EXACT(trunc) __HEDDLE_EXACT(rint) __HEDDLE_EXACT(round)
__HEDDLE_EXACT_OF_TWO(fmin) __HEDDLE_EXACT_OF_TWO(fmax) __HEDDLE_EXACT_OF_TWO(copysign)
__HEDDLE_INLINE float rsqrtf(float x) { return 1 / sqrtf(x); }
__HEDDLE_MATH(exp2, __nvvm_ex2_approx_f(x))
__HEDDLE_FAST(log2, __nvvm_lg2_approx_f(x)) __HEDDLE_FAST(sin, __nvvm_sin_approx_f(x)) __HEDDLE_FAST(cos, __nvvm_cos_approx_f(x))
__HEDDLE_FAST(exp, exp2f(x * 1.44269504f)) __HEDDLE_FAST(exp10, exp2f(x * 3.32192809f))
__HEDDLE_FAST(log, log2f(x) * 0.693147181f) __HEDDLE_FAST(log10, log2f(x) * 0.301029996f)
__HEDDLE_MATH(tanh, ({ asm("tanh.approx.f32 %0, %0;" : "+f"(x)); x; }))
__HEDDLE_INLINE float fmaf(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
__HEDDLE_INLINE float fma(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
__HEDDLE_INLINE double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
__HEDDLE_INLINE float __fmaf_rn(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
__HEDDLE_INLINE float __fdividef(float x, float y) { return __nvvm_div_approx_f(x, y); }
__HEDDLE_INLINE float __frcp_rn(float x) { return __nvvm_rcp_rn_f(x); }
__HEDDLE_INLINE float sinpif(float x) { return sinf(x * 3.14159265f); }
__HEDDLE_INLINE float cospif(float x) { return cosf(x * 3.14159265f); }
__HEDDLE_INLINE void sincosf(float x, float* sine, float* cosine) { *sine = sinf(x), *cosine = cosf(x); }
__HEDDLE_INLINE void sincospif(float x, float* sine, float* cosine) { *sine = sinpif(x), *cosine = cospif(x); }
__HEDDLE_INLINE float ldexpf(float x, int power) { return __builtin_ldexpf(x, power); }
__HEDDLE_INLINE int abs(int x) { return __builtin_abs(x); }
