// What defines a 16-bit floating type and its pair, with the functions that CUDA and HIP give them.
#pragma once
#pragma clang system_header

#include "warp_sync.h"

template <class To, class From> __HEDDLE_BOTH To __heddle_bits(const From& value) {
    To result;
    __builtin_memcpy(&result, &value, sizeof result);
    return result;
}

// Not by operators, which a build may switch off.
template <class T> __HEDDLE_DEVICE T __heddle_sum(T a, T b) {
    if constexpr (sizeof(T) == 2)
        return __hadd(a, b);
    else
        return __hadd2(a, b);
}

// For a type that has no atomic instruction of its own.
template <class Bits, class T> __HEDDLE_DEVICE T __heddle_atomic_add(T* address, T value) {
    Bits seen = __hip_atomic_load(reinterpret_cast<Bits*>(address), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    while (!__hip_atomic_compare_exchange_weak(reinterpret_cast<Bits*>(address), &seen,
                                               __heddle_bits<Bits>(T(__heddle_sum(__heddle_bits<T>(seen), value))), __ATOMIC_RELAXED,
                                               __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {
    }
    return __heddle_bits<T>(seen);
}

// The nearest value, moved by one step if it lies on the wrong side of `value`.
template <class Small> __HEDDLE_BOTH Small __heddle_round(float value, bool down) {
    const Small nearest(value);
    const unsigned short bits = __heddle_bits<unsigned short>(nearest);
    if (!(down ? float(nearest) > value : float(nearest) < value))
        return nearest;
    return __heddle_bits<Small>(static_cast<unsigned short>(down == (bits >> 15 != 0) ? bits + 1 : bits - 1));
}

// Operators are templates, so that a source's own take their place, and a mix with float is done in float.
#define __HEDDLE_FOR(H) template <class T, typename std::enable_if<std::is_same<T, H>::value, int>::type = 0> __HEDDLE_BOTH

#define __HEDDLE_SMALL_TYPES(H, H2, Native, Raw, Raw2)                                                                \
    struct alignas(2) Raw { unsigned short x; };                                                                      \
    struct alignas(4) Raw2 { unsigned short x, y; };                                                                  \
    struct alignas(2) H {                                                                                             \
        Native __value;                                                                                               \
        H() = default;                                                                                                \
        template <class T, class = decltype(Native(*static_cast<const T*>(nullptr))),                                 \
                  class = typename std::enable_if<!std::is_class<T>::value>::type>                                    \
        __host__ __device__ constexpr H(T value) : __value(Native(value)) {}                                          \
        __host__ __device__ constexpr H(float value) : __value(Native(value)) {}                                      \
        __host__ __device__ H(Raw raw) : __value(__heddle_bits<Native>(raw)) {}                                       \
        __host__ __device__ constexpr operator float() const { return __value; }                                      \
        __host__ __device__ operator float() const volatile { return __value; }                                       \
        __host__ __device__ operator Raw() const { return __heddle_bits<Raw>(*this); }                                \
        template <class = void> __host__ __device__ void operator=(H other) volatile { __value = other.__value; }     \
    };                                                                                                                \
    struct alignas(4) H2 {                                                                                            \
        H x, y;                                                                                                       \
        H2() = default;                                                                                               \
        __host__ __device__ constexpr H2(H low, H high) : x(low), y(high) {}                                          \
        __host__ __device__ H2(Raw2 raw) : H2(__heddle_bits<H2>(raw)) {}                                              \
        __host__ __device__ operator Raw2() const { return __heddle_bits<Raw2>(*this); }                              \
    };

#define __HEDDLE_SMALL_ARITHMETIC(H, H2, Native, name, op)                                                            \
    __HEDDLE_BOTH H __h##name(H a, H b) { return Native(a.__value op b.__value); }                                    \
    __HEDDLE_BOTH H __h##name##_rn(H a, H b) { return __h##name(a, b); }                                              \
    __HEDDLE_BOTH H __h##name##_sat(H a, H b) { return __heddle_saturate(__h##name(a, b)); }                          \
    __HEDDLE_BOTH H2 __h##name##2(H2 a, H2 b) { return __heddle_pair(__heddle_native(a) op __heddle_native(b)); }     \
    __HEDDLE_BOTH H2 __h##name##2_rn(H2 a, H2 b) { return __h##name##2(a, b); }                                       \
    __HEDDLE_BOTH H2 __h##name##2_sat(H2 a, H2 b) { return {__h##name##_sat(a.x, b.x), __h##name##_sat(a.y, b.y)}; }  \
    __HEDDLE_FOR(H) H operator op(const T& a, const T& b) { return __h##name(a, b); }                                 \
    __HEDDLE_FOR(H2) H2 operator op(const T& a, const T& b) { return __h##name##2(a, b); }                            \
    __HEDDLE_FOR(H) H& operator op##=(T& a, const H& b) { return a = __h##name(a, b); }                               \
    __HEDDLE_FOR(H2) H2& operator op##=(T& a, const H2& b) { return a = __h##name##2(a, b); }

#define __HEDDLE_SMALL_COMPARISON(H, H2, name, result, unordered)                                                     \
    __HEDDLE_BOTH bool __h##name(H x, H y) { const auto a = x.__value, b = y.__value; return result; }                \
    __HEDDLE_BOTH bool __h##name##u(H x, H y) { const auto a = x.__value, b = y.__value; return unordered; }          \
    __HEDDLE_BOTH H2 __h##name##2(H2 a, H2 b) { return {H(int(__h##name(a.x, b.x))), H(int(__h##name(a.y, b.y)))}; }  \
    __HEDDLE_BOTH unsigned __h##name##2_mask(H2 a, H2 b) { return 0xFFFFu * __h##name(a.x, b.x) | 0xFFFF0000 * __h##name(a.y, b.y); }\
    __HEDDLE_BOTH bool __hb##name##2(H2 a, H2 b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); }

#define __HEDDLE_SMALL_NAN_FIRST(H, H2, name)                                                                         \
    __HEDDLE_BOTH H __h##name##_nan(H a, H b) { return __hisnan(a) || __hisnan(b) ? __heddle_bits<H>(short(0x7FFF)) : __h##name(a, b); }\
    __HEDDLE_BOTH H2 __h##name##2_nan(H2 a, H2 b) { return {__h##name##_nan(a.x, b.x), __h##name##_nan(a.y, b.y)}; }

#define __HEDDLE_SMALL_MATH(H, H2, name, result)                                                                      \
    __HEDDLE_DEVICE H h##name(H value) { const float x = value; return result; }                                      \
    __HEDDLE_DEVICE H2 h2##name(H2 value) { return {h##name(value.x), h##name(value.y)}; }

#define __HEDDLE_SMALL_INTEGER(H, word, name, Integer)                                                                \
    __HEDDLE_BOTH Integer __##word##2##name##_rn(H value) { return __builtin_rintf(value); }                          \
    __HEDDLE_BOTH Integer __##word##2##name##_rz(H value) { return float(value); }                                    \
    __HEDDLE_BOTH Integer __##word##2##name##_rd(H value) { return __builtin_floorf(value); }                         \
    __HEDDLE_BOTH Integer __##word##2##name##_ru(H value) { return __builtin_ceilf(value); }                          \
    __HEDDLE_BOTH H __##name##2##word##_rn(Integer value) { return value; }

// `word` is how the type is spelt in the names of conversions.
#define __HEDDLE_SMALL_FUNCTIONS(H, H2, Native, word)                                                                 \
    typedef Native __heddle_##word##_pair __attribute__((ext_vector_type(2)));                                        \
    __HEDDLE_BOTH __heddle_##word##_pair __heddle_native(H2 a) { return {a.x.__value, a.y.__value}; }                 \
    __HEDDLE_BOTH H2 __heddle_pair(__heddle_##word##_pair a) { return {Native(a.x), Native(a.y)}; }                   \
    __HEDDLE_BOTH H __heddle_saturate(H a) { return __builtin_fminf(__builtin_fmaxf(a, 0), 1); }                      \
    __HEDDLE_SMALL_ARITHMETIC(H, H2, Native, add, +) __HEDDLE_SMALL_ARITHMETIC(H, H2, Native, sub, -)                 \
    __HEDDLE_SMALL_ARITHMETIC(H, H2, Native, mul, *) __HEDDLE_SMALL_ARITHMETIC(H, H2, Native, div, /)                 \
    __HEDDLE_SMALL_COMPARISON(H, H2, eq, a == b, !(a < b || a > b))                                                   \
    __HEDDLE_SMALL_COMPARISON(H, H2, ne, a < b || a > b, a != b)                                                      \
    __HEDDLE_SMALL_COMPARISON(H, H2, lt, a < b, !(a >= b)) __HEDDLE_SMALL_COMPARISON(H, H2, le, a <= b, !(a > b))     \
    __HEDDLE_SMALL_COMPARISON(H, H2, gt, a > b, !(a <= b)) __HEDDLE_SMALL_COMPARISON(H, H2, ge, a >= b, !(a < b))     \
    __HEDDLE_FOR(H2) bool operator==(const T& a, const T& b) { return __hbeq2(a, b); }                                \
    __HEDDLE_FOR(H2) bool operator!=(const T& a, const T& b) { return !__hbeq2(a, b); }                               \
    __HEDDLE_BOTH H2 __h2div(H2 a, H2 b) { return __hdiv2(a, b); }                                                    \
    __HEDDLE_BOTH H __hfma(H a, H b, H c) { return __builtin_elementwise_fma(a.__value, b.__value, c.__value); }      \
    __HEDDLE_BOTH H2 __hfma2(H2 a, H2 b, H2 c) {                                                                      \
        return __heddle_pair(__builtin_elementwise_fma(__heddle_native(a), __heddle_native(b), __heddle_native(c)));  \
    }                                                                                                                 \
    __HEDDLE_BOTH H __hfma_sat(H a, H b, H c) { return __heddle_saturate(__hfma(a, b, c)); }                          \
    __HEDDLE_BOTH H __hneg(H a) { return Native(-a.__value); }                                                        \
    __HEDDLE_BOTH H __habs(H a) { return __builtin_fabsf(a); }                                                        \
    __HEDDLE_BOTH H __hmax(H a, H b) { return __builtin_fmaxf(a, b); }                                                \
    __HEDDLE_BOTH H __hmin(H a, H b) { return __builtin_fminf(a, b); }                                                \
    __HEDDLE_BOTH H __hfma_relu(H a, H b, H c) { return __hmax(__hfma(a, b, c), H(0)); }                              \
    __HEDDLE_BOTH H2 __hfma2_relu(H2 a, H2 b, H2 c) { return {__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y)}; } \
    __HEDDLE_BOTH H2 __hneg2(H2 a) { return {__hneg(a.x), __hneg(a.y)}; }                                             \
    __HEDDLE_BOTH H2 __habs2(H2 a) { return {__habs(a.x), __habs(a.y)}; }                                             \
    __HEDDLE_BOTH H2 __hmax2(H2 a, H2 b) { return {__hmax(a.x, b.x), __hmax(a.y, b.y)}; }                             \
    __HEDDLE_BOTH H2 __hmin2(H2 a, H2 b) { return {__hmin(a.x, b.x), __hmin(a.y, b.y)}; }                             \
    __HEDDLE_BOTH bool __hisnan(H a) { return __builtin_isnan(float(a)); }                                            \
    __HEDDLE_BOTH int __hisinf(H a) { return __builtin_isinf_sign(float(a)); }                                        \
    __HEDDLE_SMALL_NAN_FIRST(H, H2, max) __HEDDLE_SMALL_NAN_FIRST(H, H2, min)                                         \
    __HEDDLE_FOR(H) H operator-(const T& a) { return __hneg(a); }                                                     \
    __HEDDLE_FOR(H2) H2 operator-(const T& a) { return __hneg2(a); }                                                  \
    __HEDDLE_FOR(H) H& operator++(T& a) { return a += H(1); }                                                         \
    __HEDDLE_FOR(H) H& operator--(T& a) { return a -= H(1); }                                                         \
    __HEDDLE_FOR(H) H operator++(T& a, int) { const H old = a; ++a; return old; }                                     \
    __HEDDLE_FOR(H) H operator--(T& a, int) { const H old = a; --a; return old; }                                     \
    __HEDDLE_SMALL_MATH(H, H2, sqrt, ::sqrtf(x)) __HEDDLE_SMALL_MATH(H, H2, rsqrt, ::rsqrtf(x))                       \
    __HEDDLE_SMALL_MATH(H, H2, rcp, __builtin_amdgcn_rcpf(x)) __HEDDLE_SMALL_MATH(H, H2, tanh, ::tanhf(x))            \
    __HEDDLE_SMALL_MATH(H, H2, exp, ::__expf(x)) __HEDDLE_SMALL_MATH(H, H2, exp2, ::exp2f(x))                         \
    __HEDDLE_SMALL_MATH(H, H2, exp10, ::exp10f(x)) __HEDDLE_SMALL_MATH(H, H2, log, ::logf(x))                         \
    __HEDDLE_SMALL_MATH(H, H2, log2, ::log2f(x)) __HEDDLE_SMALL_MATH(H, H2, log10, ::log10f(x))                       \
    __HEDDLE_SMALL_MATH(H, H2, sin, ::sinf(x)) __HEDDLE_SMALL_MATH(H, H2, cos, ::cosf(x))                             \
    __HEDDLE_SMALL_MATH(H, H2, floor, ::floorf(x)) __HEDDLE_SMALL_MATH(H, H2, ceil, ::ceilf(x))                       \
    __HEDDLE_SMALL_MATH(H, H2, rint, ::rintf(x)) __HEDDLE_SMALL_MATH(H, H2, trunc, ::truncf(x))                       \
    __HEDDLE_SMALL_INTEGER(H, word, short, short) __HEDDLE_SMALL_INTEGER(H, word, ushort, unsigned short)             \
    __HEDDLE_SMALL_INTEGER(H, word, int, int) __HEDDLE_SMALL_INTEGER(H, word, uint, unsigned)                         \
    __HEDDLE_SMALL_INTEGER(H, word, ll, long long) __HEDDLE_SMALL_INTEGER(H, word, ull, unsigned long long)           \
    __HEDDLE_BOTH float __##word##2float(H a) { return a; }                                                           \
    __HEDDLE_BOTH H __float2##word(float a) { return a; }                                                             \
    __HEDDLE_BOTH H __double2##word(double a) { return a; }                                                           \
    __HEDDLE_BOTH H __float2##word##_rn(float a) { return a; }                                                        \
    __HEDDLE_BOTH H __float2##word##_rd(float a) { return __heddle_round<H>(a, true); }                               \
    __HEDDLE_BOTH H __float2##word##_ru(float a) { return __heddle_round<H>(a, false); }                              \
    __HEDDLE_BOTH H __float2##word##_rz(float a) { return __heddle_round<H>(a, a > 0); }                              \
    __HEDDLE_BOTH H2 __float2##word##2_rn(float a) { return {a, a}; }                                                 \
    __HEDDLE_BOTH H2 __floats2##word##2_rn(float a, float b) { return {a, b}; }                                       \
    __HEDDLE_BOTH H2 __float22##word##2_rn(float2 a) { return {float(a.x), float(a.y)}; }                             \
    __HEDDLE_BOTH float2 __##word##22float2(H2 a) { return make_float2(a.x, a.y); }                                   \
    __HEDDLE_BOTH H2 __##word##2##word##2(H a) { return {a, a}; }                                                     \
    __HEDDLE_BOTH H2 __halves2##word##2(H a, H b) { return {a, b}; }                                                  \
    __HEDDLE_BOTH H2 make_##word##2(H a, H b) { return {a, b}; }                                                      \
    __HEDDLE_BOTH float __low2float(H2 a) { return a.x; }                                                             \
    __HEDDLE_BOTH float __high2float(H2 a) { return a.y; }                                                            \
    __HEDDLE_BOTH H __low2##word(H2 a) { return a.x; }                                                                \
    __HEDDLE_BOTH H __high2##word(H2 a) { return a.y; }                                                               \
    __HEDDLE_BOTH H2 __low2##word##2(H2 a) { return {a.x, a.x}; }                                                     \
    __HEDDLE_BOTH H2 __high2##word##2(H2 a) { return {a.y, a.y}; }                                                    \
    __HEDDLE_BOTH H2 __lows2##word##2(H2 a, H2 b) { return {a.x, b.x}; }                                              \
    __HEDDLE_BOTH H2 __highs2##word##2(H2 a, H2 b) { return {a.y, b.y}; }                                             \
    __HEDDLE_BOTH H2 __lowhigh2highlow(H2 a) { return {a.y, a.x}; }                                                   \
    __HEDDLE_BOTH short __##word##_as_short(H a) { return __heddle_bits<short>(a); }                                  \
    __HEDDLE_BOTH unsigned short __##word##_as_ushort(H a) { return __heddle_bits<unsigned short>(a); }               \
    __HEDDLE_BOTH H __short_as_##word(short a) { return __heddle_bits<H>(a); }                                        \
    __HEDDLE_BOTH H __ushort_as_##word(unsigned short a) { return __heddle_bits<H>(a); }                              \
    __HEDDLE_SMALL_ATOMICS(H, H2, atomicAdd)

#define __HEDDLE_SMALL_ATOMICS(H, H2, name)                                                                           \
    template <class = void> __HEDDLE_DEVICE H name(H* to, H value) { return __heddle_atomic_add<unsigned short>(to, value); } \
    template <class = void> __HEDDLE_DEVICE H2 name(H2* to, H2 value) { return __heddle_atomic_add<unsigned>(to, value); }

// HIP's shuffles without a mask, for a type that they would otherwise take as a float.
#define __HEDDLE_PLAIN_SHUFFLE(T, name)                                                                               \
    template <class = void> __HEDDLE_DEVICE T name(T value __HEDDLE_UNSET, int by, int width = __HEDDLE_LANES__) {    \
        return name##_sync(__heddle_active{}, value, by, width);                                                      \
    }
#define __HEDDLE_PLAIN_SHUFFLES(T)                                                                                    \
    __HEDDLE_PLAIN_SHUFFLE(T, __shfl) __HEDDLE_PLAIN_SHUFFLE(T, __shfl_xor)                                           \
    template <class = void> __HEDDLE_DEVICE T __shfl_up(T value __HEDDLE_UNSET, unsigned by, int width = __HEDDLE_LANES__) {         \
        return __shfl_up_sync(__heddle_active{}, value, by, width);                                                   \
    }                                                                                                                 \
    template <class = void> __HEDDLE_DEVICE T __shfl_down(T value __HEDDLE_UNSET, unsigned by, int width = __HEDDLE_LANES__) {       \
        return __shfl_down_sync(__heddle_active{}, value, by, width);                                                 \
    }
