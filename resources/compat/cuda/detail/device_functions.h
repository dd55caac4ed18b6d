// CUDA's device functions, other than those of warps and of the math library. Many are templates, so that a source's
// own version, written for an older GPU, takes their place.
#pragma once

extern "C" __device__ int printf(const char* format, ...);

#ifdef __NVPTX__
extern "C" __device__ void __assertfail(const char* condition, const char* file, unsigned line, const char* function, size_t);
extern "C" __HEDDLE_DEVICE void __assert_fail(const char* condition, const char* file, unsigned line, const char* function) {
    __assertfail(condition, file, line, function, 1);
}

__HEDDLE_DEVICE int __syncthreads_count(int vote) {
    return __nvvm_bar0_popc(vote);
}
#else
extern "C" {
__device__ unsigned long long __ockl_fprintf_stderr_begin();
__device__ unsigned long long __ockl_fprintf_append_string_n(unsigned long long, const char*, unsigned long long, unsigned);
__device__ unsigned long long __ockl_fprintf_append_args(unsigned long long, unsigned, unsigned long long, unsigned long long,
                                                         unsigned long long, unsigned long long, unsigned long long,
                                                         unsigned long long, unsigned long long, unsigned);
__device__ __attribute__((convergent)) int __ockl_wgred_add_i32(int);

// It prints what HIP's prints, since that is how a failed assertion is recognised.
__device__ __attribute__((noinline, weak)) inline void __assert_fail(const char* condition, const char* file, unsigned line, const char* function) {
    unsigned long long message = __ockl_fprintf_stderr_begin();
    const auto append = [&](const char* text, bool last) {
        unsigned long long length = 0;
        while (text[length++] != 0) {
        }
        message = __ockl_fprintf_append_string_n(message, text, length, last);
    };
    append("%s:%u: %s: Device-side assertion `%s' failed.\n", false);
    append(file, false);
    message = __ockl_fprintf_append_args(message, 1, line, 0, 0, 0, 0, 0, 0, false);
    append(function, false);
    append(condition, true);
    __builtin_trap();
}
}

__HEDDLE_DEVICE void __syncthreads() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
__HEDDLE_DEVICE int __syncthreads_count(int vote) { return __ockl_wgred_add_i32(vote != 0); }
#endif
__HEDDLE_DEVICE int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
__HEDDLE_DEVICE int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }
__HEDDLE_DEVICE void __threadfence_block() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"); }
__HEDDLE_DEVICE void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
__HEDDLE_DEVICE void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }
__HEDDLE_DEVICE void __trap() { __builtin_trap(); }
__HEDDLE_DEVICE void __brkpt() { __builtin_debugtrap(); }
__HEDDLE_DEVICE void __nanosleep(unsigned) { __builtin_amdgcn_s_sleep(1); }
__HEDDLE_DEVICE long long clock64() { return __builtin_readcyclecounter(); }
__HEDDLE_DEVICE clock_t clock() { return clock64(); }
__HEDDLE_DEVICE void* memcpy(void* to, const void* from, size_t bytes) { return __builtin_memcpy(to, from, bytes); }
__HEDDLE_DEVICE void* memset(void* to, int value, size_t bytes) { return __builtin_memset(to, value, bytes); }

// What CUDA had before masks.
template <class T> __HEDDLE_DEVICE T __shfl(T value __HEDDLE_UNSET, int lane, int width = warpSize) { return __shfl_sync(__heddle_active{}, value, lane, width); }
template <class T> __HEDDLE_DEVICE T __shfl_up(T value __HEDDLE_UNSET, unsigned by, int width = warpSize) { return __shfl_up_sync(__heddle_active{}, value, by, width); }
template <class T> __HEDDLE_DEVICE T __shfl_down(T value __HEDDLE_UNSET, unsigned by, int width = warpSize) { return __shfl_down_sync(__heddle_active{}, value, by, width); }
template <class T> __HEDDLE_DEVICE T __shfl_xor(T value __HEDDLE_UNSET, int by, int width = warpSize) { return __shfl_xor_sync(__heddle_active{}, value, by, width); }
__HEDDLE_DEVICE __heddle_mask __ballot(int vote) { return __heddle_ballot(vote); }
__HEDDLE_DEVICE int __any(int vote) { return __heddle_ballot(vote) != 0; }
__HEDDLE_DEVICE int __all(int vote) { return __heddle_ballot(!vote) == 0; }

template <class T> using __heddle_number = typename std::enable_if<std::is_arithmetic<T>::value, T>::type;

#define __HEDDLE_ATOMIC(name, builtin, scope)                                                                         \
    template <class T> __HEDDLE_DEVICE T name(T* to, __heddle_number<T> value) { return builtin(to, value, __ATOMIC_RELAXED, scope); }
#define __HEDDLE_ATOMICS(suffix, scope, scopeName)                                                                    \
    __HEDDLE_ATOMIC(atomicAdd##suffix, __hip_atomic_fetch_add, scope) __HEDDLE_ATOMIC(atomicSub##suffix, __hip_atomic_fetch_sub, scope) \
    __HEDDLE_ATOMIC(atomicMin##suffix, __hip_atomic_fetch_min, scope) __HEDDLE_ATOMIC(atomicMax##suffix, __hip_atomic_fetch_max, scope) \
    __HEDDLE_ATOMIC(atomicAnd##suffix, __hip_atomic_fetch_and, scope) __HEDDLE_ATOMIC(atomicOr##suffix, __hip_atomic_fetch_or, scope) \
    __HEDDLE_ATOMIC(atomicXor##suffix, __hip_atomic_fetch_xor, scope) __HEDDLE_ATOMIC(atomicExch##suffix, __hip_atomic_exchange, scope) \
    template <class T> __HEDDLE_DEVICE T atomicCAS##suffix(T* to, __heddle_number<T> expected, __heddle_number<T> value) { \
        __hip_atomic_compare_exchange_strong(to, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope);        \
        return expected;                                                                                              \
    }                                                                                                                 \
    __HEDDLE_DEVICE unsigned atomicInc##suffix(unsigned* to, unsigned limit) { return __builtin_amdgcn_atomic_inc32(to, limit, __ATOMIC_RELAXED, scopeName); } \
    __HEDDLE_DEVICE unsigned atomicDec##suffix(unsigned* to, unsigned limit) { return __builtin_amdgcn_atomic_dec32(to, limit, __ATOMIC_RELAXED, scopeName); }
__HEDDLE_ATOMICS(, __HIP_MEMORY_SCOPE_AGENT, "agent")
__HEDDLE_ATOMICS(_block, __HIP_MEMORY_SCOPE_WORKGROUP, "workgroup")
__HEDDLE_ATOMICS(_system, __HIP_MEMORY_SCOPE_SYSTEM, "")

// One access, as on NVIDIA. A struct of 16 bytes would be returned in pieces, and so be loaded in pieces.
template <class T> __HEDDLE_DEVICE T __heddle_load_whole(const T* from) {
    typedef unsigned __attribute__((ext_vector_type(4), may_alias)) Whole;
    if constexpr (sizeof(T) == sizeof(Whole) && alignof(T) == sizeof(Whole) && __is_trivially_copyable(T))
        return __builtin_bit_cast(T, *reinterpret_cast<const Whole*>(from));
    else
        return *from;
}

// The hints name NVIDIA's caches, and are dropped.
#define __HEDDLE_LOAD(name) template <class T> __HEDDLE_DEVICE T name(const T* from) { return __heddle_load_whole(from); }
#define __HEDDLE_STORE(name) template <class T> __HEDDLE_DEVICE void name(T* to, typename std::decay<T>::type value) { *to = value; }
__HEDDLE_LOAD(__ldg) __HEDDLE_LOAD(__ldca) __HEDDLE_LOAD(__ldcg) __HEDDLE_LOAD(__ldcs) __HEDDLE_LOAD(__ldlu) __HEDDLE_LOAD(__ldcv)
__HEDDLE_STORE(__stwb) __HEDDLE_STORE(__stcg) __HEDDLE_STORE(__stcs) __HEDDLE_STORE(__stwt)

// The attribute puts these ahead of clang's own, which would take an int and an unsigned as doubles.
template <class First, class Second, class Both = decltype(__heddle_number<First>() + __heddle_number<Second>())>
__HEDDLE_BOTH constexpr Both min(First a, Second b) __attribute__((enable_if(true, ""))) { return Both(b) < Both(a) || a != a ? b : a; }
template <class First, class Second, class Both = decltype(__heddle_number<First>() + __heddle_number<Second>())>
__HEDDLE_BOTH constexpr Both max(First a, Second b) __attribute__((enable_if(true, ""))) { return Both(a) < Both(b) || a != a ? b : a; }
__HEDDLE_BOTH unsigned umin(unsigned a, unsigned b) { return min(a, b); }
__HEDDLE_BOTH unsigned umax(unsigned a, unsigned b) { return max(a, b); }
__HEDDLE_BOTH long long llmin(long long a, long long b) { return min(a, b); }
__HEDDLE_BOTH long long llmax(long long a, long long b) { return max(a, b); }
__HEDDLE_BOTH unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }
__HEDDLE_BOTH unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }

// CUDA has these on the host too, and for float under the plain name.
template <class = void> float rsqrtf(float x) { return 1 / sqrtf(x); }
template <class = void> double rsqrt(double x) { return 1 / sqrt(x); }
__HEDDLE_DEVICE float rsqrt(float x) { return rsqrtf(x); }
__HEDDLE_DEVICE float sinpi(float x) { return sinpif(x); }
__HEDDLE_DEVICE float cospi(float x) { return cospif(x); }
__HEDDLE_DEVICE void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
__HEDDLE_DEVICE void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }
// clang's own lets a NaN through, where CUDA gives 0.
__HEDDLE_DEVICE float __heddle_saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
#define __saturatef __heddle_saturatef
__HEDDLE_DEVICE float saturate(float x) { return __saturatef(x); }
__HEDDLE_DEVICE float __tanhf(float x) { return tanhf(x); }

__HEDDLE_DEVICE int __popc(unsigned x) { return __builtin_popcount(x); }
__HEDDLE_DEVICE int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__HEDDLE_DEVICE int __clz(int x) { return x == 0 ? 32 : __builtin_clz(x); }
__HEDDLE_DEVICE int __clzll(long long x) { return x == 0 ? 64 : __builtin_clzll(x); }
__HEDDLE_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
__HEDDLE_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }
__HEDDLE_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset) {
    if (offset == 0)
        return mask >> base & 1 ? base : ~0u;
    for (const int step = offset > 0 ? 1 : -1; base < 32; base += step)
        if ((mask >> base & 1) != 0 && (offset -= step) == 0)
            return base;
    return ~0u;
}
__HEDDLE_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__HEDDLE_DEVICE unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }
__HEDDLE_DEVICE int __mul24(int a, int b) { return unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8); }
__HEDDLE_DEVICE unsigned __umul24(unsigned a, unsigned b) { return (a & 0xFFFFFF) * (b & 0xFFFFFF); }
__HEDDLE_DEVICE int __mulhi(int a, int b) { return 1ll * a * b >> 32; }
__HEDDLE_DEVICE unsigned __umulhi(unsigned a, unsigned b) { return 1ull * a * b >> 32; }
__HEDDLE_DEVICE long long __mul64hi(long long a, long long b) { return __int128(a) * b >> 64; }
__HEDDLE_DEVICE unsigned long long __umul64hi(unsigned long long a, unsigned long long b) { return (unsigned __int128)a * b >> 64; }
__HEDDLE_DEVICE unsigned __sad(int a, int b, unsigned sum) { return sum + (a > b ? unsigned(a) - b : unsigned(b) - a); }
__HEDDLE_DEVICE unsigned __usad(unsigned a, unsigned b, unsigned sum) { return sum + (a > b ? a - b : b - a); }
__HEDDLE_DEVICE int __hadd(int a, int b) { return (1ll * a + b) >> 1; }
__HEDDLE_DEVICE int __rhadd(int a, int b) { return (1ll + a + b) >> 1; }
__HEDDLE_DEVICE unsigned __uhadd(unsigned a, unsigned b) { return (1ull * a + b) >> 1; }
__HEDDLE_DEVICE unsigned __urhadd(unsigned a, unsigned b) { return (1ull + a + b) >> 1; }
__HEDDLE_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned by) { return (1ull * high << 32 | low) >> umin(by, 32); }
__HEDDLE_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned by) { return (1ull * high << 32 | low) << umin(by, 32) >> 32; }
__HEDDLE_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned by) { return __funnelshift_rc(low, high, by & 31); }
__HEDDLE_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned by) { return __funnelshift_lc(low, high, by & 31); }
__HEDDLE_DEVICE unsigned __byte_perm(unsigned low, unsigned high, unsigned choices) {
    unsigned result = 0;
    for (int i = 0; i < 4; ++i)
        result |= ((1ull * high << 32 | low) >> (8 * (choices >> 4 * i & 7)) & 0xFF) << 8 * i;
    return result;
}

#define __HEDDLE_DOT(Sum, Byte, Bytes)                                                                                \
    __HEDDLE_DEVICE Sum __dp4a(Sum a, Sum b, Sum sum) {                                                               \
        for (int i = 0; i < 32; i += 8)                                                                               \
            sum += Byte(a >> i) * Byte(b >> i);                                                                       \
        return sum;                                                                                                   \
    }                                                                                                                 \
    __HEDDLE_DEVICE Sum __dp4a(Bytes a, Bytes b, Sum sum) { return sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
__HEDDLE_DOT(int, int8_t, char4) __HEDDLE_DOT(unsigned, uint8_t, uchar4)

// An operation on each byte or half of two words.
#define __HEDDLE_PACKED(name, Part, result)                                                                           \
    __HEDDLE_DEVICE unsigned name(unsigned first, unsigned second) {                                                  \
        constexpr int bits = 8 * sizeof(Part), most = (1 << (bits - (Part(-1) < 0))) - 1, least = Part(-1) < 0 ? -most - 1 : 0; \
        unsigned packed = 0;                                                                                          \
        for (int i = 0; i < 32; i += bits) {                                                                          \
            const int a = Part(first >> i), b = Part(second >> i);                                                    \
            packed |= (unsigned(result) & ((1u << bits) - 1)) << i;                                                   \
        }                                                                                                             \
        return packed;                                                                                                \
    }
#define __HEDDLE_PACKED_ORDERED(tail, saturatedTail, Part)                                                           \
    __HEDDLE_PACKED(__vmax##tail, Part, max(a, b)) __HEDDLE_PACKED(__vmin##tail, Part, min(a, b))                     \
    __HEDDLE_PACKED(__vcmpgt##tail, Part, -(a > b)) __HEDDLE_PACKED(__vcmplt##tail, Part, -(a < b))                   \
    __HEDDLE_PACKED(__vcmpge##tail, Part, -(a >= b)) __HEDDLE_PACKED(__vcmple##tail, Part, -(a <= b))                 \
    __HEDDLE_PACKED(__vabsdiff##tail, Part, a > b ? a - b : b - a)                                                    \
    __HEDDLE_PACKED(__vadd##saturatedTail, Part, min(max(a + b, least), most))                                        \
    __HEDDLE_PACKED(__vsub##saturatedTail, Part, min(max(a - b, least), most))
#define __HEDDLE_PACKED_WIDTH(count, Signed, Unsigned)                                                                \
    __HEDDLE_PACKED(__vadd##count, Signed, a + b) __HEDDLE_PACKED(__vsub##count, Signed, a - b)                       \
    __HEDDLE_PACKED(__vcmpeq##count, Signed, -(a == b)) __HEDDLE_PACKED(__vcmpne##count, Signed, -(a != b))           \
    __HEDDLE_PACKED_ORDERED(s##count, ss##count, Signed) __HEDDLE_PACKED_ORDERED(u##count, us##count, Unsigned)
__HEDDLE_PACKED_WIDTH(2, int16_t, uint16_t) __HEDDLE_PACKED_WIDTH(4, int8_t, uint8_t)

#define __HEDDLE_SAME_BITS(name, To, From) __HEDDLE_DEVICE To name(From value) { return __builtin_bit_cast(To, value); }
__HEDDLE_SAME_BITS(__float_as_int, int, float) __HEDDLE_SAME_BITS(__float_as_uint, unsigned, float)
__HEDDLE_SAME_BITS(__int_as_float, float, int) __HEDDLE_SAME_BITS(__uint_as_float, float, unsigned)
__HEDDLE_SAME_BITS(__double_as_longlong, long long, double) __HEDDLE_SAME_BITS(__longlong_as_double, double, long long)
__HEDDLE_DEVICE int __double2loint(double value) { return __double_as_longlong(value); }
__HEDDLE_DEVICE int __double2hiint(double value) { return __double_as_longlong(value) >> 32; }
__HEDDLE_DEVICE double __hiloint2double(int high, int low) { return __longlong_as_double(1ull * high << 32 | unsigned(low)); }

#define __HEDDLE_CONVERSIONS(Real, name, Integer)                                                                     \
    __HEDDLE_DEVICE Integer __##Real##2##name##_rn(Real value) { return ::rint(value); }          \
    __HEDDLE_DEVICE Integer __##Real##2##name##_rz(Real value) { return value; }                                      \
    __HEDDLE_DEVICE Integer __##Real##2##name##_rd(Real value) { return __builtin_elementwise_floor(value); }         \
    __HEDDLE_DEVICE Integer __##Real##2##name##_ru(Real value) { return __builtin_elementwise_ceil(value); }          \
    __HEDDLE_DEVICE Real __##name##2##Real##_rn(Integer value) { return value; }
#define __HEDDLE_INTEGERS(Real)                                                                                       \
    __HEDDLE_CONVERSIONS(Real, int, int) __HEDDLE_CONVERSIONS(Real, uint, unsigned)                                   \
    __HEDDLE_CONVERSIONS(Real, ll, long long) __HEDDLE_CONVERSIONS(Real, ull, unsigned long long)
__HEDDLE_INTEGERS(float) __HEDDLE_INTEGERS(double)
__HEDDLE_DEVICE float __double2float_rn(double value) { return value; }
