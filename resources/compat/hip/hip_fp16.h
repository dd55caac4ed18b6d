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
template <class = void> __HEDDLE_DEVICE __half __hmax(__half a, __half b) { return __builtin_fmaxf(a, b); }
template <class = void> __HEDDLE_DEVICE __half __hmin(__half a, __half b) { return __builtin_fminf(a, b); }
