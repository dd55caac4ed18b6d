#pragma once

#include "engine/base/layers.h"
#include "engine/studies/plan/diagnostics.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/memory_total.h"
#include "engine/studies/plan/plan_comparison.h"

namespace heddle::plan {

/// A plan with all that the window shows of it.
struct PlanDisplay {
    Plan plan;
    std::optional<MemoryTotal> total;
    Figure allocatorBytes;
    std::vector<Counter> counters;
    std::optional<FusionSummary> fusion;
    Figure dataBarriers;
    Figure aliasBarriers;
    Layers layers;                              ///< Of the steps.
    std::vector<std::size_t> stepOfNode;        ///< Beyond the steps for a node that is in none.
    std::vector<const MissedFusion*> missAfter; ///< For each step, or null.
    std::optional<PlanComparison> comparison;
};

PlanDisplay displayOf(Plan plan, const std::shared_ptr<const Plan>& baseline);

/// A value for each symbol that has none, so that there is something to show: 1 for a batch, and otherwise 128.
Bindings startingBindings(const Graph& graph);

} // namespace heddle::plan
