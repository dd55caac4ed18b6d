#pragma once

#include "engine/run/profile/profile.h"

namespace heddle {

/// How far a count of the memory profile can be trusted.
enum class Certainty : std::uint8_t {
    Exact,
    Approximate, ///< The number rests on a bank model that is not validated, but whether there is a conflict does not.
    Guess,       ///< It is never called better or worse, and no advice rests on it.
};

/// `target` is null if it is unknown.
Certainty certaintyOf(const AccessProfile& access, const Target* target, std::uint32_t waveSize);

/// That of the passes or sectors of one space, leaving aside accesses that make up less than a twentieth of them.
Certainty certaintyOf(const MemoryProfile& profile, MemorySpace space, const Target* target);

/// Passes for LDS, sectors for global memory, and otherwise requests.
std::uint64_t costOf(const AccessCounts& counts, MemorySpace space);

} // namespace heddle
