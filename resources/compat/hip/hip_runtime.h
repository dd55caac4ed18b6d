// What HIP has gained since 5.2.
#pragma once
#pragma clang system_header

// HIP 5.7 refuses waves of 64 lanes on RDNA unless this is defined, and uses the macro for nothing else.
#pragma push_macro("__GFX8__")
#undef __GFX8__
#define __GFX8__ 1
#include_next <hip/hip_runtime.h>
#pragma pop_macro("__GFX8__")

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

extern "C" {
hipError_t hipDeviceSetLimit(hipLimit_t, size_t), hipStreamGetDevice(hipStream_t, hipDevice_t*), hipExtGetLastError();
hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t), hipGraphDebugDotPrint(hipGraph_t, const char*, unsigned);
hipError_t hipEventRecordWithFlags(hipEvent_t, hipStream_t = nullptr, unsigned = 0);
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, hipStream_t, void**);
}
