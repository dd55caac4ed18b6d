#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

struct GrowthPoint {
    std::int64_t value = 0;
    std::uint64_t arenaBytes = 0;
    std::uint64_t totalBytes = 0;
};

/// The largest value of a symbol, up to 2^31, for which a plan within the options' memory and capacity is found. It
/// takes the arena to grow with the symbol. Throws an Error if a size stays unknown.
LargestFit largestThatFits(const std::shared_ptr<const Graph>& graph, PlanOptions options, const std::string& symbol);

struct Growth {
    std::vector<GrowthPoint> points; ///< Up to 24, from 1 to beyond the present value and the largest.
    std::optional<GrowthPoint> now;
    std::optional<LargestFit> largest; ///< If the plan has a budget.
};

Growth growthOf(const Plan& plan, const std::string& symbol, const std::stop_token& stop = {});

} // namespace heddle::plan
