#pragma once

#include "engine/code/report/metrics.h"
#include "engine/run/job/arena_replay.h"
#include "engine/studies/plan/graph/graph.h"
#include "engine/studies/plan/placement.h"

namespace heddle::plan {

/// What is not given is the graph's own.
struct PlanOptions {
    Bindings bindings;
    std::optional<std::uint64_t> alignment;
    std::optional<std::uint64_t> capacity;
    SearchLimits limits;
    std::optional<std::uint64_t> memory; ///< For everything, where the capacity is for the arena alone.
};

/// Storage in the arena.
struct PlannedBuffer {
    TensorId tensor = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
    Figure size;
    Figure offset; ///< Unknown if any size is.
};

/// The largest value of a symbol whose plan fits a budget.
struct LargestFit {
    enum class Limit : std::uint8_t { Budget, Model, None };

    std::string symbol;
    std::uint64_t budget = 0;
    std::optional<std::int64_t> value; ///< Nothing if not even the least that the model allows fits.
    Limit limit = Limit::Budget;       ///< What the next value breaks.
    bool isOfTotal = false;            ///< The budget is for everything, and not for the arena alone.
};

constexpr auto namesOf(LargestFit::Limit /*limit*/) {
    return std::to_array<std::string_view>({"budget", "model", "none"});
}

/// A graph at one value of each symbol, with a place for each buffer.
struct Plan {
    std::shared_ptr<const Graph> graph;
    Bindings bindings;
    std::uint64_t alignment = 1;
    Figure capacity;
    Figure memory;
    std::vector<PlannedBuffer> buffers;
    std::vector<std::string> unboundSymbols;

    Figure arenaBytes;
    Figure lowerBound; ///< The peak of the live bytes.
    Figure alignedLowerBound;
    Figure largestFirstBytes;
    Figure unsharedBytes; ///< The buffers side by side.
    Figure reuseSavings;
    Figure viewSavings;
    Figure fusionSavings; ///< The tensors that never leave a fused step.
    Figure weightBytes;
    Figure weightGradientBytes;

    std::vector<Level> live; ///< Of the buffers whose sizes are known.
    Level peak;
    bool provenSmallest = false;
    std::optional<Fit> fit;
    bool runs = true; ///< False if these sizes break a constraint.
    Messages notes;
    std::optional<ReplayRecord> replay;
    // The answers to questions that were asked with the plan. They are written, and never read.
    std::optional<LargestFit> largest;
    std::map<std::string, Messages> lists; ///< What each of the named counters counts.

    const Tensor& tensorOf(const PlannedBuffer& buffer) const { return graph->tensors[buffer.tensor]; }

    /// The value of a size under the plan's bindings. It is unknown if it would be negative.
    Figure valueOf(const Size& size) const;
    /// The value of a size as text, or its expression if the value is unknown.
    std::string textOf(const Size& size) const;
};

/// A figure in bytes that every rendering lists.
struct PlanFigure {
    std::string_view key;
    std::string_view label;
    Figure Plan::* member;
};

inline constexpr std::array planFigures{
    PlanFigure{"arena_bytes", "arena", &Plan::arenaBytes},
    PlanFigure{"lower_bound_bytes", "lower bound", &Plan::lowerBound},
    PlanFigure{"aligned_lower_bound_bytes", "aligned lower bound", &Plan::alignedLowerBound},
    PlanFigure{"largest_first_bytes", "placed largest first", &Plan::largestFirstBytes},
    PlanFigure{"unshared_bytes", "with nothing shared", &Plan::unsharedBytes},
    PlanFigure{"reuse_savings_bytes", "saved by reuse", &Plan::reuseSavings},
    PlanFigure{"view_savings_bytes", "saved by views", &Plan::viewSavings},
    PlanFigure{"fusion_savings_bytes", "saved by fusion", &Plan::fusionSavings},
    PlanFigure{"weight_bytes", "weights, apart", &Plan::weightBytes},
    PlanFigure{"weight_gradient_bytes", "their gradients, apart", &Plan::weightGradientBytes}};

/// Binds the symbols and places the buffers. The plan has passed checkPlan. An unknown symbol, or a size that is
/// negative or overflows, is an Error.
Plan makePlan(std::shared_ptr<const Graph> graph, const PlanOptions& options);

/// All of a plan but its offsets and what follows from them.
Plan measureGraph(std::shared_ptr<const Graph> graph, const PlanOptions& options);

/// The buffers whose sizes are known and not 0, in order.
Blocks blocksOf(const Plan& plan);

/// Sets `arenaBytes` and what follows from it, and checks the plan.
void finishPlan(Plan& plan, std::uint64_t arenaBytes);

} // namespace heddle::plan
