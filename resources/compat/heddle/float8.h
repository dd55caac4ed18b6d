// What defines an 8-bit floating type. Conversions from float round to nearest, and saturate to the largest finite value.
#pragma once
#pragma clang system_header

#include "small_floats.h"

// An `Unsigned` format, which AMD calls FNUZ, has one zero, one NaN, no infinity, and a bias that is greater by one.
template <int Mantissa, bool Unsigned> struct __heddle_float8 {
    static constexpr int bias = (1 << (6 - Mantissa)) - (Unsigned ? 0 : 1);
    static constexpr unsigned largest = Unsigned ? 0x7F : Mantissa == 3 ? 0x7E : 0x7B;
#if defined(__gfx942__)
    static constexpr bool native = Unsigned;
#elif defined(__gfx950__) || defined(__GFX12__)
    static constexpr bool native = !Unsigned;
#endif

    __HEDDLE_BOTH static float plainValue(unsigned bits) {
        const unsigned size = bits & 0x7F;
        if (Unsigned ? bits == 0x80 : size > largest)
            return Mantissa == 2 && size == 0x7C ? (bits == size ? __builtin_inff() : -__builtin_inff()) : __builtin_nanf("");
        const int exponent = size >> Mantissa;
        const int fraction = size & ((1 << Mantissa) - 1);
        const float value = __builtin_ldexpf(exponent == 0 ? 2 * fraction : fraction + (1 << Mantissa), exponent - bias - Mantissa);
        return bits == size ? value : -value;
    }

    __HEDDLE_BOTH static float decode(unsigned char bits) {
#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
        if (native)
            return Mantissa == 3 ? __builtin_amdgcn_cvt_f32_fp8(bits, 0) : __builtin_amdgcn_cvt_f32_bf8(bits, 0);
#endif
        return plainValue(bits);
    }

    // What rounds past the largest finite value becomes an infinity, or a NaN where the format has none.
    __HEDDLE_BOTH static unsigned char encode(float value, bool saturate) {
        const float halfway = 1.5f * plainValue(largest) - 0.5f * plainValue(largest - 1), size = __builtin_fabsf(value);
        if (saturate || !(size > halfway || (size == halfway && largest % 2 == 1)))
            return encode(value);
        return Unsigned ? 0x80 : Mantissa == 3 ? 0x7F : value < 0 ? 0xFC : 0x7C;
    }

    __HEDDLE_BOTH static unsigned char encode(float value) {
        if (value != value)
            return Unsigned ? 0x80 : 0x7F;
        const float size = __builtin_fminf(__builtin_fabsf(value), plainValue(largest));
#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
        if (const float kept = __builtin_copysignf(size, value); native)
            return Mantissa == 3 ? __builtin_amdgcn_cvt_pk_fp8_f32(kept, kept, 0, false)
                                 : __builtin_amdgcn_cvt_pk_bf8_f32(kept, kept, 0, false);
#endif
        const int own = (__heddle_bits<int>(size) >> 23) - 127 + bias;
        const int exponent = own < 1 ? 1 : own;
        const int bits = ((exponent - 1) << Mantissa) + int(__builtin_rintf(__builtin_ldexpf(size, bias + Mantissa - exponent)));
        return __builtin_signbit(value) && (bits != 0 || !Unsigned) ? bits | 0x80 : bits;
    }
};

#define __HEDDLE_FLOAT8(One, Two, Four, ...)                                                                          \
    struct One {                                                                                                      \
        unsigned char __x;                                                                                            \
        One() = default;                                                                                              \
        template <class T, class = decltype(float(*static_cast<const T*>(nullptr)))>                                  \
        __host__ __device__ One(T value) : __x(__heddle_float8<__VA_ARGS__>::encode(float(value))) {}                 \
        __host__ __device__ operator float() const { return __heddle_float8<__VA_ARGS__>::decode(__x); }              \
    };                                                                                                                \
    struct Two {                                                                                                      \
        unsigned short __x;                                                                                           \
        Two() = default;                                                                                              \
        __host__ __device__ Two(float2 v) : __x(One(float(v.x)).__x | One(float(v.y)).__x << 8) {}                    \
        __host__ __device__ operator float2() const {                                                                 \
            using Format = __heddle_float8<__VA_ARGS__>;                                                              \
            return make_float2(Format::decode(__x), Format::decode(__x >> 8));                                        \
        }                                                                                                             \
    };                                                                                                                \
    struct Four {                                                                                                     \
        unsigned __x;                                                                                                 \
        Four() = default;                                                                                             \
        __host__ __device__ Four(float4 v) : __x(Two(make_float2(v.x, v.y)).__x | unsigned(Two(make_float2(v.z, v.w)).__x) << 16) {} \
        __host__ __device__ operator float4() const {                                                                 \
            using Format = __heddle_float8<__VA_ARGS__>;                                                              \
            return make_float4(Format::decode(__x), Format::decode(__x >> 8), Format::decode(__x >> 16), Format::decode(__x >> 24)); \
        }                                                                                                             \
    };

#define __HEDDLE_IN_FORMAT(format, call)                                                                              \
    (format == 0 ? __heddle_float8<3, false>::call : format == 1 ? __heddle_float8<2, false>::call                    \
                 : format == 2 ? __heddle_float8<3, true>::call : __heddle_float8<2, true>::call)

#define __HEDDLE_FLOAT8_CONVERSIONS(vendor)                                                                           \
    __HEDDLE_BOTH unsigned char __##vendor##_cvt_float_to_fp8(float value, int saturate, int format) {                \
        return __HEDDLE_IN_FORMAT(format, encode(value, saturate));                                                   \
    }                                                                                                                 \
    __HEDDLE_BOTH unsigned short __##vendor##_cvt_float2_to_fp8x2(float2 value, int saturate, int format) {           \
        return __HEDDLE_IN_FORMAT(format, encode(value.x, saturate)) | __HEDDLE_IN_FORMAT(format, encode(value.y, saturate)) << 8;\
    }                                                                                                                 \
    __HEDDLE_BOTH unsigned char __##vendor##_cvt_halfraw_to_fp8(__half_raw value, int saturate, int format) {         \
        return __##vendor##_cvt_float_to_fp8(__heddle_bits<_Float16>(value), saturate, format);                       \
    }                                                                                                                 \
    __HEDDLE_BOTH __half_raw __##vendor##_cvt_fp8_to_halfraw(unsigned char bits, int format) {                        \
        return __heddle_bits<__half_raw>(_Float16(__HEDDLE_IN_FORMAT(format, decode(bits))));                         \
    }                                                                                                                 \
    __HEDDLE_BOTH __half2_raw __##vendor##_cvt_fp8x2_to_halfraw2(unsigned short bits, int format) {                   \
        const __half_raw both[] = {__##vendor##_cvt_fp8_to_halfraw(bits, format), __##vendor##_cvt_fp8_to_halfraw(bits >> 8, format)};\
        return __heddle_bits<__half2_raw>(both);                                                                      \
    }
