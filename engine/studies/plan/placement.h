#pragma once

#include "engine/studies/plan/exact_search.h"

#include <stop_token>

namespace heddle::plan {

constexpr double defaultSearchSeconds = 60;

struct SearchLimits {
    /// Little enough work to follow a slider. Without a capacity or a time limit, the result never depends on the
    /// clock.
    bool quick = false;
    /// Without one, the search for a smaller arena does a fixed amount of work.
    std::optional<double> seconds;
    std::stop_token stop; ///< Ends the search, which keeps its best.
};

struct Placement {
    Offsets offsets;
    std::uint64_t height = 0;
    std::uint64_t bound = 0; ///< The aligned lower bound.
    std::optional<std::uint64_t> largestFirstHeight;
    bool provenLowest = false;
    std::optional<Fit> fit; ///< With a capacity.
};

/// The lowest placement that it finds, or with a `capacity` the first within that. The blocks must all have a size.
Placement placeBlocks(const Blocks& blocks, std::optional<std::uint64_t> capacity, const SearchLimits& limits);

} // namespace heddle::plan
