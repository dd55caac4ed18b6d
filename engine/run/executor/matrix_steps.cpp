#include "engine/run/data/float8.h"
#include "engine/run/executor/float_arithmetic.h"
#include "engine/run/executor/wave.h"

#include <algorithm>

namespace heddle::executor {
namespace {

/// Sums are kept in double precision and rounded once, and those of integers are exact in it.
void multiplyMatrices(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    const MatrixLayout& layout = wave.group().prepared.program.matrixLayouts.at(operation.tableIndex());
    const bool integers = operation.detail != 0;
    const auto gather = [&](const std::vector<std::uint16_t>& places, std::size_t firstOperand) {
        std::vector<double> values;
        values.reserve(places.size());
        for (const std::uint16_t place : places) {
            const std::uint64_t bits =
                wave.read(operation.operands[firstOperand + (place / maxLanes)])[place % maxLanes];
            if (integers)
                values.push_back(static_cast<double>(signedValue(bits & lowBits(32), 32)));
            else
                values.push_back(operation.bits == 64 ? floatOf<double>(bits) : floatOf<float>(bits));
        }
        return values;
    };
    const std::size_t inputs = (operation.operands.size() - operation.results.size()) / 2;
    const std::vector<double> a = gather(layout.a, 0);
    const std::vector<double> b = gather(layout.b, inputs);
    const std::vector<double> c = gather(layout.result, 2 * inputs);
    const std::size_t side = layout.side;
    for (std::size_t at = 0; at < c.size(); ++at) {
        const std::size_t row = at / side;
        const std::size_t column = (row / side * side) + (at % side);
        double sum = c[at];
        for (std::size_t k = 0; k < layout.depth; ++k)
            sum += a[(row * layout.depth) + k] * b[(column * layout.depth) + k];
        std::uint64_t& out = wave.write(operation.results[layout.result[at] / maxLanes])[layout.result[at] % maxLanes];
        if (integers)
            out = static_cast<std::uint64_t>(static_cast<std::int64_t>(sum));
        else
            out = operation.bits == 64 ? bitsOf(sum) : bitsOf(static_cast<float>(sum));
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
