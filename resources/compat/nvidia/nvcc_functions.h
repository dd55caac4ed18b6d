// What nvcc declares and clang does not.
#pragma once
#pragma clang system_header

#include <string.h>
#include <time.h>

// clang has the functions that cooperative groups need for clusters.
#define _CG_CLUSTER_INTRINSICS_AVAILABLE
// But it drops their size, which Heddle puts back from this annotation.
#undef __cluster_dims__
#define __cluster_dims__(...) __attribute__((annotate("heddle_cluster" __VA_OPT__(, ) __VA_ARGS__)))

template <class First, class Second> auto min(First a, Second b) -> decltype(a + b) { return b < a ? b : a; }
template <class First, class Second> auto max(First a, Second b) -> decltype(a + b) { return a < b ? b : a; }

// On the host. The return type's test keeps out half and the like, for which sources have their own.
#define __HEDDLE_ON_HOST(Result, name, value)                                                                         \
    template <class T> auto name(T x) -> decltype(void(x * 1.0), Result(__builtin_isnan(x * 1.0))) { return value; }
__HEDDLE_ON_HOST(bool, isfinite, __builtin_isfinite(x * 1.0)) __HEDDLE_ON_HOST(bool, signbit, __builtin_signbit(x * 1.0))
__HEDDLE_ON_HOST(bool, isnan, __builtin_isnan(x * 1.0)) __HEDDLE_ON_HOST(bool, isinf, __builtin_isinf(x * 1.0))
__HEDDLE_ON_HOST(float, rsqrtf, 1 / __builtin_sqrtf(x)) __HEDDLE_ON_HOST(double, rsqrt, 1 / __builtin_sqrt(x))

// Loads and stores with a hint for the caches, of any type that one instruction moves.
#define __HEDDLE_BY_SIZE(MOVE, operation)                                                                             \
    static_assert(sizeof(T) <= 16 && (sizeof(T) & (sizeof(T) - 1)) == 0, "no instruction moves a value of this size"); \
    if constexpr (sizeof(T) == 16) MOVE##_PAIR(operation ".v2.u64");                                                  \
    else if constexpr (sizeof(T) == 8) MOVE(operation ".u64", "l", bits.wide[0]);                                     \
    else if constexpr (sizeof(T) == 4) MOVE(operation ".u32", "r", bits.word);                                        \
    else if constexpr (sizeof(T) == 2) MOVE(operation ".u16", "h", bits.half);                                        \
    else MOVE(operation ".u8", "h", bits.half);
union __heddle_moved_bits {
    unsigned long long wide[2];
    unsigned word;
    unsigned short half;
};
#define __HEDDLE_READ(text, kind, part) asm volatile(text " %0, [%1];" : "=" kind(part) : "l"(at) : "memory")
#define __HEDDLE_READ_PAIR(text) asm volatile(text " {%0, %1}, [%2];" : "=l"(bits.wide[0]), "=l"(bits.wide[1]) : "l"(at) : "memory")
#define __HEDDLE_WRITE(text, kind, part) asm volatile(text " [%1], %0;" : : kind(part), "l"(at) : "memory")
#define __HEDDLE_WRITE_PAIR(text) asm volatile(text " [%2], {%0, %1};" : : "l"(bits.wide[0]), "l"(bits.wide[1]), "l"(at) : "memory")

#define __HEDDLE_LOAD(hint)                                                                                           \
    template <class T> __device__ inline T __ld##hint(const T* at) {                                                  \
        __heddle_moved_bits bits;                                                                                     \
        __HEDDLE_BY_SIZE(__HEDDLE_READ, "ld.global." #hint)                                                           \
        T value;                                                                                                      \
        __builtin_memcpy(&value, &bits, sizeof value);                                                                \
        return value;                                                                                                 \
    }
template <class T> struct __heddle_same { typedef T type; };
#define __HEDDLE_STORE(hint)                                                                                          \
    template <class T> __device__ inline void __st##hint(T* at, typename __heddle_same<T>::type value) {              \
        __heddle_moved_bits bits = {};                                                                                \
        __builtin_memcpy(&bits, &value, sizeof value);                                                                \
        __HEDDLE_BY_SIZE(__HEDDLE_WRITE, "st.global." #hint)                                                          \
    }
__HEDDLE_LOAD(ca) __HEDDLE_LOAD(lu) __HEDDLE_STORE(wb) __HEDDLE_STORE(cg) __HEDDLE_STORE(cs)
