// CUDA on AMD's compiler, with no toolkit and none of HIP's headers. clang supplies the math library.
#pragma once
#pragma clang system_header

#include <cassert>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <math.h>

// Sources ask these which compiler they have, and which of CUDA's headers came before them.
#if !defined(__CUDA_ARCH__) && defined(__HIP_DEVICE_COMPILE__)
#define __CUDA_ARCH__ 800
#endif
#undef __HIP__

#undef __HIPCC__
#undef __HIP_DEVICE_COMPILE__
#define __HEDDLE_CUDA__ 1
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define CUDART_VERSION 12080
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__

#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__ __align__
#define __device_builtin__
#define __grid_constant__
#define __maxnreg__(count) __attribute__((amdgpu_num_vgpr(count)))

// The second bound is a number of blocks on a multiprocessor. AMD's is of waves on each of a compute unit's 4 SIMDs.
constexpr int __heddle_waves(int threads, int blocks = 0, int = 0) {
    const int waves = threads * blocks / (4 * __HEDDLE_LANES__);
    return waves < 1 ? 1 : waves > 8 ? 8 : waves;
}
constexpr int __heddle_threads(int threads, int = 0, int = 0) { return threads; }
#ifdef __NVPTX__
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __launch_bounds__(...)                                                                                        \
    __attribute__((amdgpu_flat_work_group_size(1, __heddle_threads(__VA_ARGS__)), amdgpu_waves_per_eu(__heddle_waves(__VA_ARGS__))))
#endif

#include "../heddle/warp_sync.h"
#include "detail/vectors.h"
#include "detail/host_api.h"
#include "detail/device_functions.h"
#include "detail/nvidia_only.h"
#ifndef __NVPTX__
#include "detail/heddle_portable_ptx.h"
#endif
