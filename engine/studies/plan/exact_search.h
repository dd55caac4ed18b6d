#pragma once

#include "engine/studies/plan/graph/blocks.h"

#include <functional>

namespace heddle::plan {

enum class Fit : std::uint8_t { Fits, DoesNotFit, Undecided };

struct SearchResult {
    Fit fit = Fit::Undecided;
    Offsets offsets; ///< If it fits.
};

/// Asked now and then, with the work done so far in blocks and sections looked at.
using GiveUp = std::function<bool(std::uint64_t work)>;

/// Finds offsets within `capacity` for blocks that all have a size, or proves that there are none. The same input
/// always takes the same path. A problem that is too large to search is undecided.
SearchResult searchPlacement(const Blocks& blocks, std::uint64_t capacity, const GiveUp& giveUp);

} // namespace heddle::plan
