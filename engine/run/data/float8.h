#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace heddle {

/// gfx942 has the two "fnuz" formats: one more bias, no infinity, and NaN in place of -0. Later targets have OCP's.
enum class Float8 : std::uint8_t { E4m3, E5m2, E4m3Fnuz, E5m2Fnuz };

struct Float8Format {
    int fractionBits;
    int bias;
    unsigned largest;  ///< The code of the largest finite value.
    unsigned overflow; ///< That of what lies beyond it.
    bool fnuz;
};

constexpr Float8Format formatOf(Float8 format) {
    switch (format) {
    case Float8::E4m3: return {3, 7, 0x7E, 0x7F, false};
    case Float8::E5m2: return {2, 15, 0x7B, 0x7C, false};
    case Float8::E4m3Fnuz: return {3, 8, 0x7F, 0x80, true};
    default: return {2, 16, 0x7F, 0x80, true};
    }
}

inline float decodeFloat8(Float8 type, std::uint8_t code) {
    const Float8Format format = formatOf(type);
    const unsigned magnitude = code & 0x7FU;
    const float sign = code == magnitude ? 1.0F : -1.0F;
    if (type == Float8::E5m2 && magnitude == format.overflow)
        return sign * std::numeric_limits<float>::infinity();
    if (magnitude > format.largest || (format.fnuz && code == 0x80))
        return std::numeric_limits<float>::quiet_NaN();
    const int exponent = std::max(static_cast<int>(magnitude >> format.fractionBits), 1);
    const unsigned significand = magnitude - (static_cast<unsigned>(exponent - 1) << format.fractionBits);
    return sign * std::ldexp(static_cast<float>(significand), exponent - format.bias - format.fractionBits);
}

/// Rounds to the nearest value, with ties to even. It does not saturate.
inline std::uint8_t encodeFloat8(Float8 type, float value) {
    const Float8Format format = formatOf(type);
    if (std::isnan(value))
        return format.fnuz ? 0x80 : 0x7F;
    const float magnitude = std::min(std::abs(value), 0x1p20F);
    const int exponent = magnitude == 0 ? 1 - format.bias : std::max(std::ilogb(magnitude), 1 - format.bias);
    const unsigned code = (static_cast<unsigned>(exponent + format.bias - 1) << format.fractionBits) +
                          static_cast<unsigned>(std::nearbyint(std::ldexp(magnitude, format.fractionBits - exponent)));
    const unsigned sign = std::signbit(value) && (code != 0 || !format.fnuz) ? 0x80 : 0;
    return static_cast<std::uint8_t>(sign | (code > format.largest ? format.overflow : code));
}

} // namespace heddle
