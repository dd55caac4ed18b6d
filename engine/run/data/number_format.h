#pragma once

#include <array>
#include <cstdint>

namespace heddle {

/// How a GPU's arithmetic keeps a number. TensorFloat is a Float whose last 13 bits are ignored.
enum class NumberFormat : std::uint8_t { Half, Bfloat, Float, Double, TensorFloat, E4m3, E5m2, S4, U4, S8, U8, S32 };

/// `Away` is to the nearest value too, but a tie goes away from zero and not to the even one.
enum class Rounding : std::uint8_t { Nearest, Zero, Down, Up, Away };

constexpr unsigned bitsOf(NumberFormat format) {
    return std::array{16U, 16U, 32U, 64U, 32U, 8U, 8U, 4U, 4U, 8U, 8U, 32U}.at(static_cast<std::size_t>(format));
}

constexpr bool isInteger(NumberFormat format) {
    return format >= NumberFormat::S4;
}

/// The exponent of the smallest normal number of a floating format.
int leastExponentOf(NumberFormat format);

int fractionBitsOf(NumberFormat format);

double decodeNumber(NumberFormat format, std::uint64_t bits);

/// For a floating format. A NaN becomes the one that NVIDIA's GPUs give. With `staysFinite`, what is too large becomes
/// the largest finite value.
std::uint64_t encodeNumber(NumberFormat format, long double value, Rounding rounding, bool staysFinite = false);

/// To a whole number.
long double roundWhole(long double value, Rounding rounding);

} // namespace heddle
