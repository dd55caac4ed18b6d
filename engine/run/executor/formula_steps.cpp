// The arithmetic of PTX that has no vector loop: bit fields, directed rounding, and narrow floating formats.

#include "engine/run/data/float16.h"
#include "engine/run/executor/float_arithmetic.h"
#include "engine/run/executor/wave.h"
#include "engine/run/job/ptx_operations.h"

#include <cfenv>

namespace heddle::executor {
namespace {

using Arguments = std::array<std::uint64_t, 4>;

std::uint64_t extractPtxField(const Arguments& x, unsigned bits, bool isSigned) {
    const unsigned from = x[1] & 0xFF;
    const unsigned length = x[2] & 0xFF;
    const std::uint64_t kept = lowBits(from >= bits ? 0 : std::min(length, bits - from));
    const bool isNegative = isSigned && length > 0 && ((x[0] >> std::min(from + length - 1, bits - 1)) & 1) != 0;
    return ((x[0] >> (from % bits)) & kept) | (isNegative ? ~kept : 0);
}

std::uint64_t findNth(const Arguments& x) {
    const auto offset = static_cast<std::int32_t>(x[2]);
    if (offset == 0)
        return x[1] < 32 && ((x[0] >> x[1]) & 1) != 0 ? x[1] : lowBits(32);
    std::int64_t left = std::abs(std::int64_t{offset});
    for (std::uint64_t at = x[1]; at < 32; at += offset > 0 ? 1 : ~std::uint64_t{0})
        if (((x[0] >> at) & 1) != 0 && --left == 0)
            return at;
    return lowBits(32);
}

std::uint64_t selectBytes(const Arguments& x, unsigned mode) {
    static constexpr std::array<std::array<std::uint16_t, 4>, 6> selectorsOfModes{{{0x3210, 0x4321, 0x5432, 0x6543},
                                                                                   {0x5670, 0x6701, 0x7012, 0x0123},
                                                                                   {0x0000, 0x1111, 0x2222, 0x3333},
                                                                                   {0x3210, 0x3211, 0x3222, 0x3333},
                                                                                   {0x0000, 0x1110, 0x2210, 0x3210},
                                                                                   {0x1010, 0x3232, 0x1010, 0x3232}}};
    const std::uint64_t selectors = mode == 0 ? x[2] : selectorsOfModes.at(mode - 1).at(x[2] & 3);
    std::uint64_t result = 0;
    for (unsigned i = 0; i < 4; ++i) {
        const std::uint64_t selector = selectors >> (4 * i);
        const std::uint64_t byte = (((x[1] << 32) | x[0]) >> (8 * (selector & 7))) & 0xFF;
        result |= ((selector & 8) != 0 ? (byte >> 7) * 0xFF : byte) << (8 * i);
    }
    return result;
}

std::uint64_t dotOfParts(const Arguments& x, const FormulaSettings& with) {
    const unsigned width = with.mode == 0 ? 8 : 16;
    const auto part = [](std::uint64_t value, unsigned index, unsigned bits, bool isSigned) {
        return extractField(value, std::uint64_t{index} * bits, bits, 32, isSigned);
    };
    std::uint64_t sum = x[2];
    for (unsigned i = 0; i < 32 / width; ++i)
        sum += part(x[0], i, width, with.isSigned != 0) *
               part(x[1], i + (with.mode == 2 ? 2 : 0), 8, with.secondIsSigned != 0);
    return sum;
}

std::uint64_t integerFormula(Formula formula, const Arguments& x, unsigned bits, const FormulaSettings& with) {
    std::uint64_t result = 0;
    switch (formula) {
    case Formula::MultiplyHigh:
        return static_cast<std::uint64_t>(
            (with.isSigned != 0 ? static_cast<Uint128>(Int128{signedValue(x[0], bits)} * signedValue(x[1], bits))
                                : Uint128{x[0]} * x[1]) >>
            bits);
    case Formula::ExtractField: return extractPtxField(x, bits, with.isSigned != 0);
    case Formula::InsertField:
        result = (x[2] & 0xFF) >= bits ? 0 : lowBits(x[3] & 0xFF) << (x[2] & 0xFF);
        return (x[1] & ~result) | ((x[0] << (x[2] % 64)) & result);
    case Formula::FindNth: return findNth(x);
    case Formula::SelectBytes: return selectBytes(x, with.mode);
    case Formula::Dot: return dotOfParts(x, with);
    default:
        for (unsigned row = 0; row < 8; ++row)
            if (((with.mode >> row) & 1) != 0)
                result |=
                    ((row & 4) != 0 ? x[0] : ~x[0]) & ((row & 2) != 0 ? x[1] : ~x[1]) & ((row & 1) != 0 ? x[2] : ~x[2]);
        return result;
    }
}

/// The host's own arithmetic in that direction. The operands are volatile, so that it stays between the two switches.
template <typename Float> std::uint64_t roundedByHost(Formula formula, const Arguments& x, Rounding rounding) {
    constexpr std::array opcodes{Opcode::FloatAdd, Opcode::FloatMultiply, Opcode::FusedMultiplyAdd, Opcode::FloatDivide,
                                 Opcode::SquareRoot};
    const Opcode code = opcodes.at(static_cast<std::size_t>(formula) - static_cast<std::size_t>(Formula::Add));
    const volatile auto a = floatOf<Float>(x[0]);
    const volatile auto b = floatOf<Float>(x[1]);
    const volatile auto c = floatOf<Float>(x[2]);
    std::fesetround(
        std::array{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD}.at(static_cast<std::size_t>(rounding)));
    const volatile auto result = floatFunction<Float>(code, a, b, c);
    std::fesetround(FE_TONEAREST);
    return bitsOf<Float>(result);
}

/// An inexact sum gets an odd last bit, so that rounding it again gives what rounding the exact sum would.
double sumToOdd(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    const double error = (a - (sum - part)) + (b - part);
    if (!std::isfinite(sum) || error == 0 || (std::bit_cast<std::uint64_t>(sum) & 1) != 0)
        return sum;
    return std::nextafter(sum, error > 0 ? HUGE_VAL : -HUGE_VAL);
}

std::uint64_t toInteger(double value, unsigned bits, const FormulaSettings& with) {
    if (std::isnan(value))
        return bits == 64 || with.source == NumberFormat::Double ? std::uint64_t{1} << (bits - 1) : 0;
    return saturatingInteger(static_cast<double>(roundWhole(value, with.rounding)), bits, with.isSigned != 0);
}

std::uint64_t floatFormula(Formula formula, const Arguments& x, unsigned bits, const FormulaSettings& with) {
    if (formula <= Formula::SquareRoot && bitsOf(with.format) >= 32)
        return with.format == NumberFormat::Float ? roundedByHost<float>(formula, x, with.rounding)
                                                  : roundedByHost<double>(formula, x, with.rounding);
    const double a = decodeNumber(with.source, x[0]);
    const double b = decodeNumber(with.source, x[1]);
    const auto nearest = [&](double value) -> std::uint64_t {
        if (with.format > NumberFormat::Bfloat || std::isnan(value))
            return encodeNumber(with.format, value, Rounding::Nearest);
        return with.format == NumberFormat::Half ? toHalf(value) : toBfloat(value);
    };
    switch (formula) {
    case Formula::Add: return nearest(sumToOdd(a, b));
    case Formula::Multiply: return nearest(a * b);
    case Formula::FusedMultiplyAdd: return nearest(sumToOdd(a * b, decodeNumber(with.source, x[2])));
    case Formula::Minimum:
    case Formula::Maximum:
        return nearest(with.mode != 0 && std::isunordered(a, b) ? a + b
                                                                : extremeNumber(a, b, formula == Formula::Minimum));
    case Formula::Exp2: return nearest(std::exp2(a));
    case Formula::Tanh: return nearest(std::tanh(a));
    case Formula::RoundToInteger: return nearest(static_cast<double>(roundWhole(a, with.rounding)));
    case Formula::FromInteger:
        return encodeNumber(with.format,
                            with.isSigned != 0 ? static_cast<long double>(signedValue(x[0], bits))
                                               : static_cast<long double>(x[0]),
                            with.rounding);
    case Formula::ToInteger: return toInteger(a, bits, with);
    case Formula::Saturate: return nearest(a > 0 ? std::min(a, 1.0) : 0);
    case Formula::Rectify: return a <= 0 ? 0 : x[0];
    default: return encodeNumber(with.format, a, with.rounding, with.mode != 0);
    }
}

void computeFormula(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    const auto formula = Formula{operation.detail};
    const auto settings = std::bit_cast<FormulaSettings>(operation.immediate);
    forEachLane(wave.active(), [&](unsigned lane) {
        Arguments arguments{};
        for (std::size_t i = 0; i < operation.operands.size(); ++i)
            arguments.at(i) = wave.read(operation.operands[i])[lane];
        wave.write(step.result)[lane] =
            formula < Formula::Add
                ? integerFormula(formula, arguments, operation.bits, settings) & lowBits(operation.bits)
                : floatFormula(formula, arguments, operation.bits, settings);
    });
}

void flushProduct(Wave& wave, const Step& step) {
    const auto with = std::bit_cast<FormulaSettings>(step.operation->immediate);
    const std::uint64_t magnitudes = lowBits(bitsOf(with.format) - 1);
    const std::uint64_t least = std::uint64_t{1} << fractionBitsOf(with.format);
    const std::uint64_t* results = wave.read(step.operands[0]);
    std::uint64_t* flushed = wave.write(step.result);
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane) {
        std::uint64_t magnitude = results[lane] & magnitudes;
        if (magnitude == least) [[unlikely]] {
            const auto term = [&](std::size_t index) -> long double {
                return decodeNumber(with.format, wave.read(step.operation->operands.at(index))[lane]);
            };
            magnitude =
                (encodeNumber(with.format, 2 * std::fma(term(1), term(2), term(3)), with.rounding) & magnitudes) -
                least;
        }
        flushed[lane] = magnitude < least ? results[lane] & ~magnitudes : results[lane];
    }
}

} // namespace

Handler formulaHandler(const Operation& operation) {
    if (operation.code != Opcode::Formula)
        return nullptr;
    return Formula{operation.detail} == Formula::FlushProduct ? flushProduct : computeFormula;
}

} // namespace heddle::executor
