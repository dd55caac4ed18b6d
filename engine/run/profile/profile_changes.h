#pragma once

#include "engine/run/profile/profile.h"

namespace heddle {

/// The accesses of one kind to one array, in two versions. Lines move between versions; arrays keep their names.
struct ArrayChange {
    MemorySpace space = MemorySpace::Global;
    std::string array;
    AccessKind kind = AccessKind::Load;
    std::optional<AccessCounts> before;
    std::optional<AccessCounts> after;
    bool estimated = false;

    /// Passes for LDS, sectors for global memory, else requests.
    std::uint64_t costOf(const std::optional<AccessCounts>& counts) const;
};

/// The largest change first.
std::vector<ArrayChange> arrayChanges(const MemoryProfile& before, const MemoryProfile& after);

/// How often the waits on one counter for one reason ran.
struct WaitFrequencyChange {
    std::string counter;
    std::string reason;
    std::optional<std::uint64_t> before; ///< Unknown if that of any of them is.
    std::optional<std::uint64_t> after;
};

/// The largest change first. Nothing unless both profiles have waits.
std::optional<std::vector<WaitFrequencyChange>> waitChanges(const MemoryProfile& before, const MemoryProfile& after);

} // namespace heddle
