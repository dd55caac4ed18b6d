#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

/// Of the forward graph. A view counts as a node, unless a fused step has it inside.
struct FusionSummary {
    std::size_t nodesBefore = 0;
    std::size_t nodesAfter = 0;
    std::size_t matMulsBefore = 0;
    std::size_t matMulsAfter = 0; ///< Those that are a step alone.
    std::size_t views = 0;
    std::size_t folded = 0;
    std::size_t shapeArithmetic = 0;
    std::size_t dead = 0;
    std::map<std::string, std::size_t> groupsByPattern;
    std::vector<const MissedFusion*> missed; ///< The most bytes at stake first.
};

/// Nothing for a graph that Heddle did not fuse.
std::optional<FusionSummary> summariseFusion(const Plan& plan);

} // namespace heddle::plan
