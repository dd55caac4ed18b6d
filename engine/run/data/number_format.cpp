#include "engine/run/data/number_format.h"

#include "engine/run/data/float16.h"
#include "engine/run/data/float8.h"

#include <cmath>

namespace heddle {
namespace {

struct FloatLayout {
    int fractionBits;
    int bias;
    std::uint64_t largest; ///< The code of the largest finite value.
};

const FloatLayout& layoutOf(NumberFormat format) {
    static constexpr std::array<FloatLayout, 7> layouts{{{10, 15, 0x7BFF},
                                                         {7, 127, 0x7F7F},
                                                         {23, 127, 0x7F7FFFFF},
                                                         {52, 1023, 0x7FEFFFFFFFFFFFFF},
                                                         {10, 127, 0x3FBFF},
                                                         {3, 7, 0x7E},
                                                         {2, 15, 0x7B}}};
    return layouts.at(static_cast<std::size_t>(format));
}

constexpr unsigned bitsBelowTensorFloat = 13;

/// The code of a finite value's magnitude. It is above the largest if the value is too large.
std::uint64_t magnitudeOf(const FloatLayout& layout, long double value, Rounding rounding) {
    const int exponent = std::clamp(value == 0 ? -layout.bias : std::ilogb(value), 1 - layout.bias, layout.bias + 1);
    const long double units = std::abs(roundWhole(std::ldexp(value, layout.fractionBits - exponent), rounding));
    return units > 0x1p54L ? layout.largest + 1
                           : (static_cast<std::uint64_t>(exponent + layout.bias - 1) << layout.fractionBits) +
                                 static_cast<std::uint64_t>(units);
}

/// The same for a normal double and a narrower format. It is several times as fast, since it needs only integers.
std::uint64_t magnitudeOfDouble(const FloatLayout& layout, double value, Rounding rounding) {
    constexpr int fractionBits = 52;
    constexpr std::uint64_t leadingOne = std::uint64_t{1} << fractionBits;
    const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
    const int ownExponent = static_cast<int>(bits >> fractionBits) - 1023;
    const int exponent = std::max(ownExponent, 1 - layout.bias);
    const int dropped = std::min(fractionBits - layout.fractionBits + exponent - ownExponent, 62);
    const std::uint64_t significand = (bits & (leadingOne - 1)) | leadingOne;
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    std::uint64_t nudge = 0;
    if (rounding == Rounding::Nearest)
        nudge = half - 1 + ((significand >> dropped) & 1);
    else if (rounding == Rounding::Away)
        nudge = half;
    else if (rounding == (value < 0 ? Rounding::Down : Rounding::Up))
        nudge = (2 * half) - 1;
    return (static_cast<std::uint64_t>(exponent + layout.bias - 1) << layout.fractionBits) +
           ((significand + nudge) >> dropped);
}

} // namespace

int leastExponentOf(NumberFormat format) {
    return 1 - layoutOf(format).bias;
}

int fractionBitsOf(NumberFormat format) {
    return layoutOf(format).fractionBits;
}

double decodeNumber(NumberFormat format, std::uint64_t bits) {
    const auto word = static_cast<std::uint32_t>(bits);
    switch (format) {
    case NumberFormat::Half: return fromHalf(static_cast<std::uint16_t>(bits));
    case NumberFormat::Bfloat: return fromBfloat(static_cast<std::uint16_t>(bits));
    case NumberFormat::Float: return std::bit_cast<float>(word);
    case NumberFormat::Double: return std::bit_cast<double>(bits);
    case NumberFormat::TensorFloat: return std::bit_cast<float>(word >> bitsBelowTensorFloat << bitsBelowTensorFloat);
    case NumberFormat::E4m3: return decodeFloat8(Float8::E4m3, static_cast<std::uint8_t>(bits));
    case NumberFormat::E5m2: return decodeFloat8(Float8::E5m2, static_cast<std::uint8_t>(bits));
    case NumberFormat::S4: return static_cast<int>((word & 15) ^ 8) - 8;
    case NumberFormat::U4: return word & 15;
    case NumberFormat::S8: return static_cast<std::int8_t>(word);
    case NumberFormat::U8: return word & 255;
    default: return static_cast<std::int32_t>(word);
    }
}

long double roundWhole(long double value, Rounding rounding) {
    switch (rounding) {
    case Rounding::Nearest: return std::rint(value);
    case Rounding::Zero: return std::trunc(value);
    case Rounding::Down: return std::floor(value);
    case Rounding::Up: return std::ceil(value);
    default: return std::round(value);
    }
}

std::uint64_t encodeNumber(NumberFormat format, long double value, Rounding rounding, bool staysFinite) {
    const FloatLayout& layout = layoutOf(format);
    const unsigned shift = format == NumberFormat::TensorFloat ? bitsBelowTensorFloat : 0;
    const std::uint64_t signBit = std::uint64_t{1} << (bitsOf(format) - 1);
    if (std::isnan(value))
        return (signBit - 1) >> shift << shift;
    const bool isNegative = std::signbit(value);
    std::uint64_t code = layout.largest + 1;
    if (std::isfinite(value)) {
        const auto narrow = static_cast<double>(value);
        code = std::min(code, narrow == value && std::isnormal(narrow) && format != NumberFormat::Double
                                  ? magnitudeOfDouble(layout, narrow, rounding)
                                  : magnitudeOf(layout, value, rounding));
        staysFinite =
            staysFinite || rounding == Rounding::Zero || rounding == (isNegative ? Rounding::Up : Rounding::Down);
    }
    return (isNegative ? signBit : 0) | ((staysFinite ? std::min(code, layout.largest) : code) << shift);
}

} // namespace heddle
