#pragma once

#include "engine/target/target.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace heddle {

using LaneMask = std::uint64_t;
constexpr unsigned maxLanes = 64;
constexpr unsigned bankBytes = 4;
constexpr unsigned sectorBytes = 32;
constexpr unsigned lineBytes = 128;

template <typename Visit> [[gnu::always_inline]] inline void forEachLane(LaneMask lanes, const Visit& visit) {
    for (; lanes != 0; lanes &= lanes - 1)
        visit(static_cast<unsigned>(std::countr_zero(lanes)));
}

inline unsigned firstLane(LaneMask lanes) {
    return static_cast<unsigned>(std::countr_zero(lanes));
}

enum class AccessKind : std::uint8_t { Load, Store, Atomic };

/// Which lanes LDS serves together. Only those can collide. docs/memory-profile.md lists the lanes of each.
enum class LaneGrouping : std::uint8_t { Run8, Run16, Run32, Run64, Cross8, Cross16 };

/// What it costs when several lanes name the same address.
enum class SameAddress : std::uint8_t {
    Shared,
    SharedAndPaired, ///< Besides, if neighbouring lanes all agree, twice as many are served together.
    Serialised,
    Disputed, ///< Counted as serialised; the sources disagree.
};

/// How a target's LDS serves one kind of instruction.
struct BankRule {
    std::uint32_t banks = 32;
    LaneGrouping grouping = LaneGrouping::Run32;
    SameAddress sameAddress = SameAddress::Shared;
    Provenance evidence = Provenance::Unknown;

    template <typename Archive> void serialize(Archive& archive) { archive(banks, grouping, sameAddress, evidence); }
};

/// `bytes` is a lane's, and for an instruction with two addresses, that of each.
BankRule bankRule(const Target& target, std::uint32_t waveSize, AccessKind kind, std::uint32_t bytes, bool paired);

/// What one instruction of one wave asks of memory.
struct Request {
    std::span<const std::uint64_t> addresses; ///< For each lane of the wave.
    LaneMask active = 0;
    std::uint32_t bytes = 0;
};

struct BankCost {
    std::uint32_t passes = 0;
    std::uint32_t idealPasses = 0; ///< With no conflict: one for each group that has an active lane.
    bool beyondEvidence = false;   ///< It is of a kind that the rule's evidence does not cover.
};

/// The active lanes of each group that has any.
std::vector<LaneMask> laneGroups(const BankRule& rule, const Request& request);
BankCost bankCost(const BankRule& rule, const Request& request);

struct SectorCost {
    std::uint32_t sectors = 0;
    std::uint32_t usedBytes = 0; ///< A byte that several lanes want counts once.
};

SectorCost sectorCost(const Request& request);

/// What an asynchronous copy from global memory to LDS costs on NVIDIA. docs/memory-profile.md has the rules.
struct CopyCost {
    std::uint32_t passes = 0;
    std::uint32_t sectors = 0;
};

/// The lanes of `source` are those that read anything.
CopyCost copyCost(const BankRule& rule, const Request& destination, const Request& source, bool bypassesCache);

} // namespace heddle
