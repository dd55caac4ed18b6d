#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

struct GrowthPoint {
    std::int64_t value = 0;
    std::uint64_t arenaBytes = 0;
    std::uint64_t lowerBound = 0;
};

struct LargestFit {
    enum class Limit : std::uint8_t { Budget, Model, None };

    std::string symbol;
    std::uint64_t budget = 0;
    std::optional<std::int64_t> value; ///< Nothing if not even the least that the model allows fits.
    Limit limit = Limit::Budget;       ///< What the next value breaks.
};

std::string_view nameOf(LargestFit::Limit limit);

/// The largest value of a symbol, up to 2^31, for which a plan within `budget` is found. It takes the arena to grow
/// with the symbol. Throws an Error if a size stays unknown.
LargestFit largestThatFits(const std::shared_ptr<const Graph>& graph, PlanOptions options, const std::string& symbol,
                           std::uint64_t budget);

struct Growth {
    std::vector<GrowthPoint> points; ///< Up to 24, from 1 to beyond the present value and the largest.
    std::optional<GrowthPoint> now;
    std::optional<LargestFit> largest; ///< If the plan has a capacity.
};

Growth growthOf(const Plan& plan, const std::string& symbol, const std::stop_token& stop = {});

} // namespace heddle::plan
