// What HIP has gained since 5.2.
#pragma once
#pragma clang system_header

#include_next <hip/hip_runtime.h>

#include "../heddle/warp_sync.h"

// A call goes by the latest declaration, and these are as in today's HIP.
#define __HEDDLE_REDECLARE(T)                                                                                         \
    __device__ T __shfl(T __HEDDLE_UNSET value, int, int), __shfl_xor(T __HEDDLE_UNSET value, int, int),              \
        __shfl_up(T __HEDDLE_UNSET value, unsigned, int), __shfl_down(T __HEDDLE_UNSET value, unsigned, int);
__HEDDLE_REDECLARE(int) __HEDDLE_REDECLARE(unsigned) __HEDDLE_REDECLARE(float) __HEDDLE_REDECLARE(double)
__HEDDLE_REDECLARE(long) __HEDDLE_REDECLARE(unsigned long) __HEDDLE_REDECLARE(long long) __HEDDLE_REDECLARE(unsigned long long)

template <class T> __HEDDLE_DEVICE unsigned long long __match_any(T value) { return __match_any_sync(__activemask(), value); }
template <class T> __HEDDLE_DEVICE unsigned long long __match_all(T value, int* all) { return __match_all_sync(__activemask(), value, all); }

#define __HEDDLE_ATOMIC(name, T, builtin)                                                                             \
    template <class = void> __HEDDLE_DEVICE T name(T* to, T value) { return builtin(to, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); }
__HEDDLE_ATOMIC(atomicMin, long long, __hip_atomic_fetch_min) __HEDDLE_ATOMIC(atomicMax, long long, __hip_atomic_fetch_max)
__HEDDLE_ATOMIC(safeAtomicAdd, float, __hip_atomic_fetch_add) __HEDDLE_ATOMIC(safeAtomicAdd, double, __hip_atomic_fetch_add)
__HEDDLE_ATOMIC(unsafeAtomicAdd, float, __hip_atomic_fetch_add) __HEDDLE_ATOMIC(unsafeAtomicAdd, double, __hip_atomic_fetch_add)
__HEDDLE_ATOMIC(unsafeAtomicMin, float, __hip_atomic_fetch_min) __HEDDLE_ATOMIC(unsafeAtomicMax, float, __hip_atomic_fetch_max)

#define __HEDDLE_HOST_CALL(name) template <class... Arguments> hipError_t name(Arguments&&...) { return hipSuccess; }
__HEDDLE_HOST_CALL(hipDeviceSetLimit) __HEDDLE_HOST_CALL(hipLaunchHostFunc) __HEDDLE_HOST_CALL(hipStreamGetDevice)
__HEDDLE_HOST_CALL(hipGraphUpload) __HEDDLE_HOST_CALL(hipGraphDebugDotPrint) __HEDDLE_HOST_CALL(hipExtGetLastError)
__HEDDLE_HOST_CALL(hipEventRecordWithFlags) __HEDDLE_HOST_CALL(hipModuleLaunchCooperativeKernel)
