// PTX's exchanges between the lanes of a warp.

#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/executor/lane_functions.h"
#include "engine/run/executor/wave.h"

namespace heddle::executor {
namespace {

LaneMask companyOf(const Wave& wave, const Step& step, unsigned lane) {
    return wave.read(step.operation->operands.back())[lane] & wave.active();
}

void shuffle(Wave& wave, const Step& step) {
    const auto function = LaneFunction{step.operation->detail};
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::optional<unsigned> wanted =
            shuffledLane(function, lane, wave.read(step.operands[1])[lane], wave.read(step.operands[2])[lane]);
        const unsigned source = wanted.value_or(lane);
        wave.write(step.operation->results.back())[lane] = wanted ? 1 : 0;
        wave.write(step.result)[lane] = ((wave.active() >> source) & 1) != 0 ? wave.read(step.operands[0])[source] : 0;
    });
}

void matchValues(Wave& wave, const Step& step) {
    const std::uint64_t* values = wave.read(step.operands[0]);
    forEachLane(wave.active(), [&](unsigned lane) {
        LaneMask same = 0;
        forEachLane(companyOf(wave, step, lane),
                    [&](unsigned other) { same |= LaneMask{values[other] == values[lane]} << other; });
        wave.write(step.result)[lane] = same;
    });
}

void reduceValues(Wave& wave, const Step& step) {
    const std::uint64_t* values = wave.read(step.operands[0]);
    forEachLane(wave.active(), [&](unsigned lane) {
        std::uint64_t result = values[lane];
        forEachLane(companyOf(wave, step, lane) & ~(LaneMask{1} << lane), [&](unsigned other) {
            result = basicArithmetic<std::uint64_t, std::int64_t>(static_cast<Opcode>(step.operation->immediate),
                                                                  result, values[other], 32) &
                     lowBits(32);
        });
        wave.write(step.result)[lane] = result;
    });
}

void transposeFragment(Wave& wave, const Step& step) {
    const auto element = [&](unsigned row, unsigned column) {
        return (wave.read(step.operands[0])[(4 * row) + (column / 2)] >> (16 * (column % 2))) & 0xFFFF;
    };
    for (unsigned lane = 0; lane < 32; ++lane)
        wave.write(step.result)[lane] =
            element(2 * (lane % 4), lane / 4) | (element((2 * (lane % 4)) + 1, lane / 4) << 16);
}

} // namespace

Handler warpHandler(const Operation& operation) {
    if (operation.code != Opcode::AcrossLanes)
        return nullptr;
    switch (LaneFunction{operation.detail}) {
    case LaneFunction::Match: return matchValues;
    case LaneFunction::Reduce: return reduceValues;
    case LaneFunction::Transpose: return transposeFragment;
    default: return shuffle;
    }
}

} // namespace heddle::executor
