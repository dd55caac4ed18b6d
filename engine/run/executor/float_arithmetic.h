#pragma once

#include "engine/run/executor/integer_arithmetic.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace heddle::executor {

template <typename Float> using BitsOf = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;

template <typename Float> [[gnu::always_inline]] inline Float floatOf(std::uint64_t bits) {
    return std::bit_cast<Float>(static_cast<BitsOf<Float>>(bits));
}

template <typename Float> [[gnu::always_inline]] inline std::uint64_t bitsOf(Float value) {
    return std::bit_cast<BitsOf<Float>>(value);
}

/// `v_trig_preop_f64`: the 53 bits of 2/pi that segment `segment` of an argument reduction of `value` needs.
double twoOverPiSegment(double value, std::uint64_t segment);

/// As the hardware converts: out of range saturates, and NaN gives 0.
template <typename Float>
[[gnu::always_inline]] inline std::uint64_t saturatingInteger(Float value, unsigned bits, bool isSigned) {
    const std::uint64_t highest = lowBits(isSigned ? bits - 1 : bits);
    const Float limit = static_cast<Float>((highest >> 1) + 1) * 2;
    if (value >= limit)
        return highest;
    if (!isSigned)
        return value > 0 ? static_cast<std::uint64_t>(value) : 0;
    if (value <= -limit)
        return ~highest & lowBits(bits);
    return std::isnan(value) ? 0 : static_cast<std::uint64_t>(static_cast<std::int64_t>(value)) & lowBits(bits);
}

/// The smaller or the larger. A NaN is ignored, and -0 is below +0.
template <typename Float> [[gnu::always_inline]] inline Float extremeNumber(Float a, Float b, bool smaller) {
    if (a == b)
        return floatOf<Float>(smaller ? bitsOf(a) | bitsOf(b) : bitsOf(a) & bitsOf(b));
    return std::isnan(a) || (smaller ? b < a : b > a) ? b : a;
}

/// 2 to the power of `x`, well within the precision of a float. Unlike the C library's, it can be vectorised.
[[gnu::always_inline]] inline float powerOfTwoAsFloat(double x) {
    constexpr double farthest = 200;
    // Adding this rounds to a whole number, and leaves that in the low bits.
    constexpr double shift = 0x1.8p52;
    const double shifted = std::clamp(x, -farthest, farthest) + shift;
    const double rest = (std::clamp(x, -farthest, farthest) - (shifted - shift)) * std::numbers::ln2;
    double series = 1;
#pragma unroll
    for (int term = 11; term > 0; --term)
        series = 1 + (series * (rest * (1.0 / term)));
    return static_cast<float>(series * floatOf<double>((bitsOf(shifted) + 1023) << 52));
}

template <typename Float> [[gnu::always_inline]] inline Float floatFunction(Opcode code, Float a, Float b, Float c) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr bool isDouble = std::is_same_v<Float, double>;
    int exponent = 0;
    switch (code) {
    case Opcode::FloatAdd: return a + b;
    case Opcode::FloatSubtract: return a - b;
    case Opcode::FloatMultiply: return a * b;
    case Opcode::FloatDivide: return a / b;
    case Opcode::FloatRemainder: return std::fmod(a, b);
    case Opcode::FusedMultiplyAdd: return std::fma(a, b, c);
    case Opcode::MinNumber: return extremeNumber(a, b, true);
    case Opcode::MaxNumber: return extremeNumber(a, b, false);
    case Opcode::Minimum: return std::isunordered(a, b) ? a + b : extremeNumber(a, b, true);
    case Opcode::Maximum: return std::isunordered(a, b) ? a + b : extremeNumber(a, b, false);
    case Opcode::Median:
        if (std::isunordered(a, b) || std::isnan(c))
            return extremeNumber(extremeNumber(a, b, true), c, true);
        return std::max(std::min(a, b), std::min(std::max(a, b), c));
    case Opcode::SquareRoot: return std::sqrt(a);
    case Opcode::Reciprocal: return 1 / a;
    case Opcode::ReciprocalRoot: return static_cast<Float>(1 / std::sqrt(static_cast<double>(a)));
    case Opcode::Floor: return std::floor(a);
    case Opcode::Ceiling: return std::ceil(a);
    case Opcode::Truncate: return std::trunc(a);
    case Opcode::RoundToEven: return std::nearbyint(a);
    case Opcode::RoundAway: return std::round(a);
    case Opcode::Fraction: return std::min(a - std::floor(a), 1 - (std::numeric_limits<Float>::epsilon() / 2));
    case Opcode::Exp: return isDouble ? std::exp(a) : powerOfTwoAsFloat(a * std::numbers::log2e);
    case Opcode::Exp2: return isDouble ? std::exp2(a) : powerOfTwoAsFloat(a);
    case Opcode::Exp10: return std::pow(Float{10}, a);
    case Opcode::Log: return std::log(a);
    case Opcode::Log2: return std::log2(a);
    case Opcode::Log10: return std::log10(a);
    case Opcode::Sine: return std::sin(a);
    case Opcode::Cosine: return std::cos(a);
    case Opcode::Tangent: return std::tan(a);
    case Opcode::SineOfTurns: return static_cast<Float>(std::sin(turn * a));
    case Opcode::CosineOfTurns: return static_cast<Float>(std::cos(turn * a));
    case Opcode::Power: return std::pow(a, b);
    default: return std::frexp(a, &exponent);
    }
}

/// One lane of an opcode from firstFloatOpcode to lastLanewiseOpcode.
template <typename Float>
[[gnu::always_inline]] inline std::uint64_t floatArithmetic(Opcode code, std::uint64_t a, std::uint64_t b,
                                                            std::uint64_t c, const Modifiers& with) {
    const auto x = floatOf<Float>(a);
    const auto y = floatOf<Float>(b);
    const auto otherBits = static_cast<unsigned>(with.immediate);
    switch (code) {
    case Opcode::FloatCompare:
        return (((x == y ? 1U : 0U) | (x > y ? 2U : 0U) | (x < y ? 4U : 0U) | (std::isunordered(x, y) ? 8U : 0U)) &
                otherBits) != 0
                   ? 1
                   : 0;
    case Opcode::ScaleByPowerOfTwo: return bitsOf(std::ldexp(x, static_cast<std::int32_t>(b)));
    case Opcode::Exponent:
        return std::isfinite(x) && x != 0 ? static_cast<std::uint64_t>(std::ilogb(x) + 1) & lowBits(otherBits) : 0;
    case Opcode::TwoOverPiSegment: return bitsOf(static_cast<Float>(twoOverPiSegment(x, b)));
    case Opcode::FloatToSigned: return saturatingInteger(x, otherBits, true);
    case Opcode::FloatToUnsigned: return saturatingInteger(x, otherBits, false);
    case Opcode::SignedToFloat: return bitsOf(static_cast<Float>(signedValue(a, otherBits)));
    case Opcode::UnsignedToFloat: return bitsOf(static_cast<Float>(a));
    case Opcode::RoundToHalf: return toHalf(x);
    case Opcode::RoundToBfloat: return toBfloat(x);
    default: return bitsOf(floatFunction(code, x, y, floatOf<Float>(c)));
    }
}

} // namespace heddle::executor
