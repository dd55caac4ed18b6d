// CUDA's pipeline primitives. Where there is no cp.async they are plain copies, which are done by the time that anything waits for them.
#pragma once
#pragma clang system_header

#include <cuda_runtime.h>

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 800
#define __HEDDLE_COPY(form, size) asm volatile("cp.async." form ".shared.global [%0], [%1], " #size ", %2;" ::"r"(place), "l"(from), "r"(read) : "memory")
__HEDDLE_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
    const unsigned place = __cvta_generic_to_shared(to), read = bytes - zeros;
    if (bytes == 16)
        __HEDDLE_COPY("cg", 16);
    else if (bytes == 8)
        __HEDDLE_COPY("ca", 8);
    else
        __HEDDLE_COPY("ca", 4);
}

__HEDDLE_DEVICE void __pipeline_commit() { asm volatile("cp.async.commit_group;" ::: "memory"); }
template <int Left = 8> __HEDDLE_DEVICE void __pipeline_wait_prior(size_t spared) {
    if (spared >= Left)
        asm volatile("cp.async.wait_group %0;" ::"n"(Left) : "memory");
    else if constexpr (Left > 0)
        __pipeline_wait_prior<Left - 1>(spared);
}
#else
__HEDDLE_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
    typedef unsigned __attribute__((ext_vector_type(2), may_alias)) Two;
    typedef unsigned __attribute__((ext_vector_type(4), may_alias)) Four;
    if (zeros == 0 && bytes == 16)
        *static_cast<Four*>(to) = *static_cast<const Four*>(from);
    else if (zeros == 0 && bytes == 8)
        *static_cast<Two*>(to) = *static_cast<const Two*>(from);
    else if (zeros == 0)
        __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), 4);
    else
        for (size_t i = 0; i < bytes; ++i)
            static_cast<char*>(to)[i] = i + zeros < bytes ? static_cast<const char*>(from)[i] : 0;
}

__HEDDLE_DEVICE void __pipeline_commit() {}

__HEDDLE_DEVICE void __pipeline_wait_prior(size_t) {}
#endif
