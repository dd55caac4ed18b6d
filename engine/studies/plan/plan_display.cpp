#include "engine/studies/plan/plan_display.h"

#include "engine/base/strings.h"
#include "engine/studies/plan/hazards.h"

namespace heddle::plan {
namespace {

Layers layersOf(const Graph& graph) {
    std::vector<std::optional<std::uint32_t>> writers(graph.tensors.size());
    std::vector<std::vector<std::uint32_t>> sources(graph.steps.size());
    for (std::uint32_t at = 0; at < graph.steps.size(); ++at) {
        for (const TensorId id : graph.steps[at].reads)
            if (const std::optional<std::uint32_t> writer = writers[id])
                sources[at].push_back(*writer);
        for (const TensorId id : graph.steps[at].writes)
            writers[id] = at;
    }
    return layOut(std::move(sources));
}

} // namespace

PlanDisplay displayOf(Plan plan, const std::shared_ptr<const Plan>& baseline) {
    const Graph& graph = *plan.graph;
    PlanDisplay display{.total = memoryOf(plan),
                        .allocatorBytes = ordinaryAllocatorBytes(plan),
                        .counters = countersOf(plan),
                        .fusion = summariseFusion(plan),
                        .layers = layersOf(graph),
                        .stepOfNode = std::vector(graph.nodes.size(), graph.steps.size())};
    if (!graph.steps.empty()) {
        const std::vector<Barrier> barriers = barriersOf(plan);
        const auto added = std::ranges::count_if(barriers, &Barrier::isFromAliasing);
        display.dataBarriers = barriers.size() - added;
        display.aliasBarriers = plan.arenaBytes ? Figure(added) : std::nullopt;
    }
    for (std::size_t at = 0; at < graph.steps.size(); ++at)
        for (const NodeId node : graph.steps[at].nodes)
            display.stepOfNode[node] = at;
    display.missAfter.resize(graph.steps.size() + 1);
    for (const MissedFusion& miss : graph.missed)
        display.missAfter[display.stepOfNode[miss.nodes.front()]] = &miss;
    if (baseline)
        display.comparison = comparePlans(*baseline, plan);
    display.plan = std::move(plan);
    return display;
}

Bindings startingBindings(const Graph& graph) {
    Bindings bindings = graph.defaults;
    for (const std::string& symbol : graph.symbols)
        bindings.emplace(symbol, contains(toLower(symbol), "batch") || toLower(symbol) == "n" ||
                                         toLower(symbol) == "b" || symbol.ends_with(".0")
                                     ? 1
                                     : 128);
    return bindings;
}

} // namespace heddle::plan
