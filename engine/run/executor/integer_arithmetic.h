#pragma once

#include "engine/run/data/float16.h"
#include "engine/run/job/address.h"
#include "engine/run/job/program.h"

#include <bit>

namespace heddle::executor {

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

/// The part of an operation that is the same for every lane.
struct Modifiers {
    unsigned bits = 0;
    unsigned detail = 0;
    std::uint64_t immediate = 0;
};

template <typename Signed = std::int64_t, typename Unsigned>
[[gnu::always_inline]] inline Signed signedValue(Unsigned value, unsigned bits) {
    const Unsigned sign = Unsigned{1} << (bits - 1);
    return static_cast<Signed>((value ^ sign) - sign);
}

/// One lane of an opcode up to lastWideOpcode, before the result is cut to its width. Inactive lanes hold anything, so
/// no input may trap: dividing by zero gives all ones.
template <typename Unsigned, typename Signed>
[[gnu::always_inline]] inline Unsigned basicArithmetic(Opcode code, Unsigned a, Unsigned b, unsigned bits) {
    const auto signedA = signedValue<Signed>(a, bits);
    const auto signedB = signedValue<Signed>(b, bits);
    // The hardware takes the low bits of a shift's distance.
    const Unsigned distance = b & (std::bit_ceil(bits) - 1);
    switch (code) {
    case Opcode::Add: return a + b;
    case Opcode::Subtract: return a - b;
    case Opcode::Multiply: return a * b;
    case Opcode::DivideUnsigned: return b == 0 ? ~Unsigned{0} : a / b;
    case Opcode::RemainderUnsigned: return b == 0 ? a : a % b;
    case Opcode::DivideSigned:
        if (signedB == 0)
            return ~Unsigned{0};
        return signedB == -1 ? 0 - a : static_cast<Unsigned>(signedA / signedB);
    case Opcode::RemainderSigned:
        if (signedB == 0)
            return a;
        return signedB == -1 ? 0 : static_cast<Unsigned>(signedA % signedB);
    case Opcode::ShiftLeft: return a << distance;
    case Opcode::ShiftRightLogical: return a >> distance;
    case Opcode::ShiftRightArithmetic: return static_cast<Unsigned>(signedA >> distance);
    case Opcode::And: return a & b;
    case Opcode::Or: return a | b;
    case Opcode::Xor: return a ^ b;
    case Opcode::MinUnsigned: return a < b ? a : b;
    case Opcode::MaxUnsigned: return a < b ? b : a;
    case Opcode::MinSigned: return signedA < signedB ? a : b;
    case Opcode::MaxSigned: return signedA < signedB ? b : a;
    case Opcode::Equal: return a == b;
    case Opcode::NotEqual: return a != b;
    case Opcode::LessUnsigned: return a < b;
    case Opcode::LessEqualUnsigned: return a <= b;
    case Opcode::LessSigned: return signedA < signedB;
    default: return signedA <= signedB;
    }
}

/// Saturation and overflow: the exact result clamped to the type's range, and whether that changed it.
std::pair<std::uint64_t, bool> clampedArithmetic(Opcode code, std::uint64_t a, std::uint64_t b, unsigned bits,
                                                 bool isSigned);
std::uint64_t reverseBits(std::uint64_t value);
std::uint64_t permuteBytes(std::uint64_t high, std::uint64_t low, std::uint64_t selectors);
/// The bit of LLVM's and AMD's class masks that this value falls under.
unsigned floatClassOf(std::uint64_t value, unsigned bits, unsigned fractionBits);

inline std::uint64_t extractField(std::uint64_t value, std::uint64_t offset, std::uint64_t width, unsigned bits,
                                  bool isSigned) {
    const auto from = static_cast<unsigned>(offset & (bits - 1));
    const unsigned count = std::min(static_cast<unsigned>(width & (bits - 1)), bits - from);
    const std::uint64_t field = (value >> from) & lowBits(count);
    return isSigned && count > 0 ? static_cast<std::uint64_t>(signedValue(field, count)) : field;
}

/// One lane of an opcode below firstFloatOpcode, before the result is cut to its width.
[[gnu::always_inline]] inline std::uint64_t integerArithmetic(Opcode code, std::uint64_t a, std::uint64_t b,
                                                              std::uint64_t c, const Modifiers& with) {
    const auto inner = static_cast<Opcode>(with.detail);
    switch (code) {
    case Opcode::Copy: return a;
    case Opcode::Select: return (a & 1) != 0 ? b : c;
    case Opcode::SignExtend: return static_cast<std::uint64_t>(signedValue(a, static_cast<unsigned>(with.immediate)));
    case Opcode::AddScaled: return a + (static_cast<std::uint64_t>(signedValue(b, with.detail)) * with.immediate);
    case Opcode::Absolute: return signedValue(a, with.bits) < 0 ? 0 - a : a;
    case Opcode::CountOnes: return static_cast<std::uint64_t>(std::popcount(a));
    case Opcode::CountLeadingZeros: return with.bits - static_cast<std::uint64_t>(std::bit_width(a));
    case Opcode::CountTrailingZeros: return std::min(with.bits, static_cast<unsigned>(std::countr_zero(a)));
    case Opcode::SwapBytes: return __builtin_bswap64(a) >> (64 - with.bits);
    case Opcode::ReverseBits: return reverseBits(a) >> (64 - with.bits);
    case Opcode::FunnelShiftLeft:
        return static_cast<std::uint64_t>(((Uint128{a} << with.bits) | b) >> (with.bits - (c % with.bits)));
    case Opcode::FunnelShiftRight:
        return static_cast<std::uint64_t>(((Uint128{a} << with.bits) | b) >> (c % with.bits));
    case Opcode::SaturateUnsigned: return clampedArithmetic(inner, a, b, with.bits, false).first;
    case Opcode::SaturateSigned: return clampedArithmetic(inner, a, b, with.bits, true).first;
    case Opcode::OverflowsUnsigned: return clampedArithmetic(inner, a, b, with.bits, false).second ? 1 : 0;
    case Opcode::OverflowsSigned: return clampedArithmetic(inner, a, b, with.bits, true).second ? 1 : 0;
    case Opcode::ExtractUnsigned: return extractField(a, b, c, with.bits, false);
    case Opcode::ExtractSigned: return extractField(a, b, c, with.bits, true);
    case Opcode::PermuteBytes: return permuteBytes(a, b, c);
    case Opcode::CastAddress:
        return castAddress(a, static_cast<Space>(with.detail), static_cast<Space>(with.immediate));
    case Opcode::FloatClass: return (b >> floatClassOf(a, with.bits, static_cast<unsigned>(with.immediate))) & 1;
    case Opcode::FlushDenormal: return (a & with.immediate) != 0 ? a : a & ~lowBits(with.bits - 1);
    case Opcode::HalfToFloat: return std::bit_cast<std::uint32_t>(fromHalf(static_cast<std::uint16_t>(a)));
    case Opcode::FloatToDouble:
        return std::bit_cast<std::uint64_t>(static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(a))));
    case Opcode::DoubleToFloat: return std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(a)));
    default: return basicArithmetic<std::uint64_t, std::int64_t>(code, a, b, with.bits);
    }
}

} // namespace heddle::executor
