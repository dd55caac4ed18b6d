#include "engine/run/data/float8.h"
#include "engine/run/executor/float_arithmetic.h"
#include "engine/run/executor/wave.h"

#include <algorithm>

namespace heddle::executor {
namespace {

std::uint64_t codeOfSum(NumberFormat format, double sum) {
    if (format == NumberFormat::S32)
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(sum));
    return format == NumberFormat::Double ? bitsOf(sum) : bitsOf(static_cast<float>(sum));
}

/// Sums are kept in double precision and rounded once, and those of integers are exact in it.
void multiplyMatrices(Wave& wave, const Step& step) {
    auto& [a, b, sums] = wave.group().tiles;
    const Operation& operation = *step.operation;
    const MatrixLayout& layout = wave.group().prepared.program.matrixLayouts.at(operation.tableIndex());
    NumberFormat format = operation.bits == 64 ? NumberFormat::Double : NumberFormat::Float;
    format = operation.detail != 0 ? NumberFormat::S32 : format;
    const std::size_t side = layout.side;
    const std::size_t depth = layout.depth;
    const unsigned width = (layout.side + Tile::columnsAtOnce - 1) / Tile::columnsAtOnce * Tile::columnsAtOnce;
    a.reset(layout.side, layout.depth, format);
    b.reset(layout.depth, width, format);
    sums.reset(layout.side, width, format);
    const std::size_t inputs = (operation.operands.size() - operation.results.size()) / 2;
    const auto read = [&](std::size_t firstOperand, std::uint16_t place) {
        return wave.read(operation.operands[firstOperand + (place / maxLanes)])[place % maxLanes];
    };
    for (std::size_t top = 0; top < layout.result.size() / side; top += side) {
        for (std::size_t line = 0; line < side; ++line) {
            for (std::size_t k = 0; k < depth; ++k) {
                a.codes[(line * depth) + k] = read(0, layout.a[((top + line) * depth) + k]);
                b.codes[(k * width) + line] = read(inputs, layout.b[((top + line) * depth) + k]);
            }
            for (std::size_t column = 0; column < side; ++column)
                sums.codes[(line * width) + column] = read(2 * inputs, layout.result[((top + line) * side) + column]);
        }
        for (Tile* tile : {&a, &b, &sums})
            tile->decode();
        addProduct(a, b, sums);
        for (std::size_t row = 0; row < side; ++row) {
            for (std::size_t column = 0; column < side; ++column) {
                const std::uint16_t place = layout.result[((top + row) * side) + column];
                wave.write(operation.results[place / maxLanes])[place % maxLanes] =
                    codeOfSum(format, sums.values[(row * width) + column]);
            }
        }
    }
}

void fromFloat8(Wave& wave, const Step& step) {
    const auto format = step.operation->float8Format();
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane)
        wave.write(step.result)[lane] =
            bitsOf(decodeFloat8(format, static_cast<std::uint8_t>(wave.read(step.operands[0])[lane])));
}

void toFloat8(Wave& wave, const Step& step) {
    const auto format = step.operation->float8Format();
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane)
        wave.write(step.result)[lane] = encodeFloat8(format, floatOf<float>(wave.read(step.operands[0])[lane]));
}

void truncateToHalf(Wave& wave, const Step& step) {
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane) {
        const auto value = floatOf<float>(wave.read(step.operands[0])[lane]);
        const std::uint16_t nearest = toHalf(value);
        wave.write(step.result)[lane] = std::abs(fromHalf(nearest)) > std::abs(value) ? nearest - 1U : nearest;
    }
}

} // namespace

Handler matrixHandler(const Operation& operation) {
    switch (operation.code) {
    case Opcode::MultiplyMatrices: return multiplyMatrices;
    case Opcode::FromFloat8: return fromFloat8;
    case Opcode::ToFloat8: return toFloat8;
    case Opcode::TruncateToHalf: return truncateToHalf;
    default: return nullptr;
    }
}

} // namespace heddle::executor
