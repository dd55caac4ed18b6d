// What HIP's half type has gained since 5.2.
#pragma once
#pragma clang system_header

#include <hip/hip_runtime.h>

#include_next <hip/hip_fp16.h>

#include "../heddle/small_floats.h"

__HEDDLE_SMALL_ATOMICS(__half, __half2, atomicAdd)
__HEDDLE_SMALL_ATOMICS(__half, __half2, unsafeAtomicAdd)
__HEDDLE_PLAIN_SHUFFLES(__half)
__HEDDLE_PLAIN_SHUFFLES(__half2)
template <class = void> __HEDDLE_DEVICE __half __hmax(__half a, __half b) { return __float2half(__builtin_fmaxf(__half2float(a), __half2float(b))); }
template <class = void> __HEDDLE_DEVICE __half __hmin(__half a, __half b) { return __float2half(__builtin_fminf(__half2float(a), __half2float(b))); }

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3C00)
#define HIPRT_INF_FP16 __ushort_as_half(0x7C00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7FFF)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
