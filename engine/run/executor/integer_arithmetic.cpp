#include "engine/run/executor/integer_arithmetic.h"

namespace heddle::executor {

std::pair<std::uint64_t, bool> clampedArithmetic(Opcode code, std::uint64_t a, std::uint64_t b, unsigned bits,
                                                 bool isSigned) {
    const Int128 x = isSigned ? Int128{signedValue(a, bits)} : Int128{a};
    const Int128 y = isSigned ? Int128{signedValue(b, bits)} : Int128{b};
    const Int128 highest = lowBits(isSigned ? bits - 1 : bits);
    const Int128 lowest = isSigned ? -highest - 1 : 0;
    Int128 exact = code == Opcode::Add ? x + y : x - y;
    if (code == Opcode::Multiply && __builtin_mul_overflow(x, y, &exact))
        exact = highest + 1;
    const Int128 clamped = std::clamp(exact, lowest, highest);
    return {static_cast<std::uint64_t>(clamped), clamped != exact};
}

std::uint64_t reverseBits(std::uint64_t value) {
    value = ((value >> 1) & 0x5555555555555555) | ((value & 0x5555555555555555) << 1);
    value = ((value >> 2) & 0x3333333333333333) | ((value & 0x3333333333333333) << 2);
    value = ((value >> 4) & 0x0F0F0F0F0F0F0F0F) | ((value & 0x0F0F0F0F0F0F0F0F) << 4);
    return __builtin_bswap64(value);
}

std::uint64_t permuteBytes(std::uint64_t high, std::uint64_t low, std::uint64_t selectors) {
    const std::uint64_t source = (high << 32) | low;
    std::uint64_t result = 0;
    for (unsigned byte = 0; byte < 4; ++byte) {
        const std::uint64_t selector = (selectors >> (8 * byte)) & 0xFF;
        std::uint64_t value = selector == 12 ? 0 : 0xFF;
        if (selector < 8)
            value = (source >> (8 * selector)) & 0xFF;
        else if (selector < 12)
            value = ((source >> ((16 * (selector - 8)) + 15)) & 1) * 0xFF; // The sign of a 16-bit half.
        result |= value << (8 * byte);
    }
    return result;
}

unsigned floatClassOf(std::uint64_t value, unsigned bits, unsigned fractionBits) {
    const unsigned exponentBits = bits - 1 - fractionBits;
    const std::uint64_t fraction = value & lowBits(fractionBits);
    const std::uint64_t exponent = (value >> fractionBits) & lowBits(exponentBits);
    const bool largest = exponent == lowBits(exponentBits);
    if (largest && fraction != 0)
        return static_cast<unsigned>(fraction >> (fractionBits - 1));
    // Zero, subnormal, normal, infinite. The negative classes mirror the positive ones.
    unsigned magnitude = largest ? 3 : 2;
    if (exponent == 0)
        magnitude = fraction == 0 ? 0 : 1;
    return ((value >> (bits - 1)) & 1) != 0 ? 5 - magnitude : 6 + magnitude;
}

} // namespace heddle::executor
