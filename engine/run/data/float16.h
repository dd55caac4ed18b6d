#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace heddle {

/// Rounds to the nearest value of a small IEEE-style format, ties to even.
template <int ExponentBits, int FractionBits> constexpr std::uint16_t roundToSmallFloat(double value) {
    constexpr int bias = (1 << (ExponentBits - 1)) - 1;
    constexpr std::uint64_t infinity = ((std::uint64_t{1} << ExponentBits) - 1) << FractionBits;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const std::uint64_t sign = (bits >> 63) << (ExponentBits + FractionBits);
    const std::uint64_t fraction = bits & ((std::uint64_t{1} << 52) - 1);
    const int exponent = static_cast<int>((bits >> 52) & 0x7FF) - 1023;
    if (exponent == 1024)
        return static_cast<std::uint16_t>(sign | infinity | (fraction != 0 ? 1U << (FractionBits - 1) : 0));

    const int kept = std::max(exponent, 1 - bias);
    const int dropped = std::min(52 - FractionBits + kept - exponent, 63);
    const std::uint64_t significand = fraction | (std::uint64_t{1} << 52);
    const std::uint64_t rounded =
        (significand + (std::uint64_t{1} << (dropped - 1)) - 1 + ((significand >> dropped) & 1)) >> dropped;
    // The leading bit carries into the exponent, which also turns the largest values into infinity.
    return static_cast<std::uint16_t>(
        sign | std::min(infinity, (static_cast<std::uint64_t>(kept + bias - 1) << FractionBits) + rounded));
}

constexpr std::uint16_t toHalf(double value) {
    return roundToSmallFloat<5, 10>(value);
}

constexpr std::uint16_t toBfloat(double value) {
    return roundToSmallFloat<8, 7>(value);
}

constexpr float fromHalf(std::uint16_t bits) {
    const std::uint32_t sign = (bits & 0x8000U) << 16;
    const std::uint32_t magnitude = (bits & 0x7FFFU) << 13;
    if ((bits & 0x7C00) == 0x7C00)
        return std::bit_cast<float>(sign | 0x7F800000 | magnitude);
    if ((bits & 0x7C00) == 0)
        return std::bit_cast<float>(sign | std::bit_cast<std::uint32_t>(static_cast<float>(bits & 0x3FF) * 0x1p-24F));
    return std::bit_cast<float>(sign | (magnitude + ((127U - 15U) << 23)));
}

constexpr float fromBfloat(std::uint16_t bits) {
    return std::bit_cast<float>(std::uint32_t{bits} << 16);
}

} // namespace heddle
