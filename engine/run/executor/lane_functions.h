#pragma once

// What one lane gets from an operation across a wave, for those that native code also works out ahead of a run.

#include "engine/run/job/ptx_operations.h"

#include <array>
#include <optional>

namespace heddle::executor {

/// The lane that a permute's byte address names, within a run of `reach` lanes.
inline unsigned permutedLane(unsigned lane, std::uint64_t address, std::uint64_t reach) {
    return static_cast<unsigned>((lane / reach * reach) + (address / 4 % reach));
}

/// The lane that a shuffle of PTX reads, unless that is out of its bounds.
inline std::optional<unsigned> shuffledLane(LaneFunction function, unsigned lane, std::uint64_t operand,
                                            std::uint64_t bounds) {
    const auto own = static_cast<int>(lane);
    const auto given = static_cast<int>(operand & 31);
    const auto segment = static_cast<int>((bounds >> 8) & 31);
    const int limit = (own & segment) | (static_cast<int>(bounds & 31) & ~segment);
    const int wanted = std::array{own - given, own + given, own ^ given, (own & segment) | (given & ~segment)}.at(
        static_cast<std::size_t>(function));
    if (function == LaneFunction::ShuffleUp ? wanted < limit : wanted > limit)
        return std::nullopt;
    return static_cast<unsigned>(wanted);
}

/// As Opcode::CountLanesBelow.
inline std::uint64_t lanesBelow(unsigned lane, std::uint64_t firstLane, std::uint64_t mask, std::uint64_t base) {
    return (base + static_cast<unsigned>(std::popcount((lowBits(lane) >> firstLane) & mask))) & lowBits(32);
}

} // namespace heddle::executor
