#include "engine/run/executor/lane_functions.h"
#include "engine/run/executor/wave.h"

#include <algorithm>

namespace heddle::executor {
namespace {

bool isActive(const Wave& wave, unsigned lane) {
    return lane < maxLanes && ((wave.active() >> lane) & 1) != 0;
}

/// What a permute reads: an inactive lane gives 0.
std::uint64_t valueIn(const Wave& wave, Register source, unsigned lane) {
    return isActive(wave, lane) ? wave.read(source)[lane] : 0;
}

template <typename Compute> void computeActive(Wave& wave, const Step& step, const Compute& compute) {
    std::uint64_t* out = wave.write(step.result);
    forEachLane(wave.active(), [&](unsigned lane) { out[lane] = compute(lane); });
}

/// A scalar operand: the hardware takes the first active lane's.
std::uint64_t uniform(const Wave& wave, Register source) {
    return wave.read(source)[firstLane(wave.active())];
}

void threadIndex(Wave& wave, const Step& step) {
    std::copy_n(wave.threadIndices(step.operation->immediate).begin(), wave.laneCount(), wave.write(step.result));
}

void blockIndex(Wave& wave, const Step& step) {
    broadcast(wave, step, wave.group().blockIndex.at(step.operation->immediate));
}

void readClock(Wave& wave, const Step& step) {
    broadcast(wave, step, wave.clock());
}

void ballot(Wave& wave, const Step& step) {
    const std::uint64_t* votes = wave.read(step.operands[0]);
    LaneMask result = 0;
    forEachLane(wave.active(), [&](unsigned lane) { result |= (votes[lane] & 1) << lane; });
    broadcast(wave, step, result & lowBits(step.operation->bits));
}

void countLanesBelow(Wave& wave, const Step& step) {
    computeActive(wave, step, [&](unsigned lane) {
        return lanesBelow(lane, step.operation->immediate, wave.read(step.operands[0])[lane],
                          wave.read(step.operands[1])[lane]);
    });
}

void readFirstLane(Wave& wave, const Step& step) {
    broadcast(wave, step, uniform(wave, step.operands[0]));
}

void readLane(Wave& wave, const Step& step) {
    broadcast(wave, step, wave.read(step.operands[0])[uniform(wave, step.operands[1]) % wave.laneCount()]);
}

void writeLane(Wave& wave, const Step& step) {
    std::copy_n(wave.read(step.operands[2]), wave.laneCount(), wave.write(step.result));
    wave.write(step.result)[uniform(wave, step.operands[1]) % wave.laneCount()] = uniform(wave, step.operands[0]);
}

unsigned addressedLane(const Wave& wave, const Step& step, unsigned lane) {
    return permutedLane(lane, wave.read(step.operands[0])[lane], step.operation->immediate);
}

void permuteBackward(Wave& wave, const Step& step) {
    computeActive(wave, step,
                  [&](unsigned lane) { return valueIn(wave, step.operands[1], addressedLane(wave, step, lane)); });
}

void permuteForward(Wave& wave, const Step& step) {
    broadcast(wave, step, 0);
    forEachLane(wave.active(), [&](unsigned lane) {
        wave.write(step.result)[addressedLane(wave, step, lane)] = wave.read(step.operands[1])[lane];
    });
}

unsigned quadSource(unsigned lane, unsigned selectors) {
    return (lane & ~3U) | ((selectors >> (2 * (lane & 3))) & 3);
}

void swizzle(Wave& wave, const Step& step) {
    const auto pattern = static_cast<unsigned>(step.operation->immediate);
    computeActive(wave, step, [&](unsigned lane) {
        unsigned source = (lane & 32) | ((((lane & pattern) | (pattern >> 5)) ^ (pattern >> 10)) & 31);
        if (pattern >= 0xC000) {
            const unsigned kept = pattern & 31;
            const unsigned distance = (pattern >> 5) & 31;
            source = (lane & 32) | (lane & kept) |
                     (((pattern & 0x400) != 0 ? lane - distance : lane + distance) & ~kept & 31);
        } else if (pattern >= 0x8000) {
            source = quadSource(lane, pattern);
        }
        return valueIn(wave, step.operands[0], source);
    });
}

/// The lane that a DPP control makes `lane` read, or maxLanes if there is none.
unsigned dppSource(unsigned control, unsigned lane) {
    const unsigned row = lane & ~15U;
    const unsigned column = lane & 15;
    const unsigned amount = control & 15;
    if (control < 0x100)
        return quadSource(lane, control);
    switch (control & ~15U) {
    case 0x100: return column + amount < 16 ? lane + amount : maxLanes; // row_shl
    case 0x110: return column >= amount ? lane - amount : maxLanes;     // row_shr
    case 0x120: return row | ((column - amount) & 15);                  // row_ror
    case 0x150: return row | amount;                                    // row_share, row_newbcast
    case 0x160: return row | (column ^ amount);                         // row_xmask
    default: break;
    }
    switch (control) {
    case 0x130: return lane + 1;                       // wave_shl
    case 0x134: return (lane + 1) % maxLanes;          // wave_rol
    case 0x138: return lane > 0 ? lane - 1 : maxLanes; // wave_shr
    case 0x13C: return (lane - 1) % maxLanes;          // wave_ror
    case 0x140: return lane ^ 15;                      // row_mirror
    case 0x141: return lane ^ 7;                       // row_half_mirror
    case 0x142: return row > 0 ? row - 1 : maxLanes;   // row_bcast:15
    default: return lane >= 32 ? 31 : maxLanes;        // row_bcast:31
    }
}

void moveDpp(Wave& wave, const Step& step) {
    const std::vector<std::uint64_t>& controls = step.operation->extra;
    computeActive(wave, step, [&](unsigned lane) {
        const unsigned source = dppSource(static_cast<unsigned>(controls[0]), lane);
        const bool enabled = ((controls[1] >> (lane / 16)) & (controls[2] >> (lane / 4 % 4)) & 1) != 0;
        const bool writes = enabled && (isActive(wave, source) || controls[3] != 0);
        return writes ? valueIn(wave, step.operands[1], source) : wave.read(step.operands[0])[lane];
    });
}

void permuteRow(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    const std::uint64_t selectors = uniform(wave, operation.operands[2]) | (uniform(wave, operation.operands[3]) << 32);
    computeActive(wave, step, [&](unsigned lane) -> std::uint64_t {
        const auto source =
            static_cast<unsigned>(((lane & ~15U) ^ operation.immediate) | ((selectors >> (4 * (lane & 15))) & 15));
        if (isActive(wave, source) || operation.extra[0] != 0)
            return wave.read(step.operands[1])[source];
        return operation.extra[1] != 0 ? 0 : wave.read(step.operands[0])[lane];
    });
}

void swapHalves(Wave& wave, const Step& step) {
    computeActive(wave, step,
                  [&](unsigned lane) { return wave.read(step.operands[0])[(lane ^ 32) % wave.laneCount()]; });
}

} // namespace

Handler laneHandler(const Operation& operation) {
    switch (operation.code) {
    case Opcode::ThreadIndex: return threadIndex;
    case Opcode::BlockIndex: return blockIndex;
    case Opcode::Clock: return readClock;
    case Opcode::Ballot: return ballot;
    case Opcode::CountLanesBelow: return countLanesBelow;
    case Opcode::ReadFirstLane: return readFirstLane;
    case Opcode::ReadLane: return readLane;
    case Opcode::WriteLane: return writeLane;
    case Opcode::PermuteBackward: return permuteBackward;
    case Opcode::PermuteForward: return permuteForward;
    case Opcode::Swizzle: return swizzle;
    case Opcode::MoveDpp: return moveDpp;
    case Opcode::PermuteRow: return permuteRow;
    case Opcode::SwapHalves: return swapHalves;
    default: return nullptr;
    }
}

} // namespace heddle::executor
