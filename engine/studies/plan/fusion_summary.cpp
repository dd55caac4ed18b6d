#include "engine/studies/plan/fusion_summary.h"

#include "engine/base/sorting.h"
#include "engine/studies/plan/graph/operators.h"

namespace heddle::plan {

std::optional<FusionSummary> summariseFusion(const Plan& plan) {
    const Graph& graph = *plan.graph;
    if (graph.origin != Origin::Onnx)
        return std::nullopt;
    FusionSummary summary;
    const auto isMatMul = [](const Node& node) { return classOf(node.operation) == OperatorClass::MatMul ? 1 : 0; };
    for (const Node& node : graph.nodes) {
        summary.nodesBefore += node.backwardOf ? 0 : 1;
        summary.matMulsBefore += isMatMul(node);
        summary.folded += node.kind == NodeKind::Folded ? 1 : 0;
        summary.shapeArithmetic += node.kind == NodeKind::ShapeArithmetic ? 1 : 0;
        summary.dead += node.kind == NodeKind::Dead ? 1 : 0;
        summary.views +=
            node.kind == NodeKind::View && graph.tensors[graph.rootOf(node.outputs.at(0))].role != Role::Virtual ? 1
                                                                                                                 : 0;
    }
    summary.nodesAfter = summary.views;
    for (const Step& step : graph.steps) {
        if (step.nodes.empty() || graph.nodes[step.nodes.front()].backwardOf)
            continue;
        ++summary.nodesAfter;
        if (step.nodes.size() > 1)
            ++summary.groupsByPattern[step.pattern];
        else
            summary.matMulsAfter += isMatMul(graph.nodes[step.nodes.front()]);
    }
    std::vector<std::pair<Figure, const MissedFusion*>> missed;
    missed.reserve(graph.missed.size());
    for (const MissedFusion& miss : graph.missed)
        missed.emplace_back(plan.valueOf(miss.traffic), &miss);
    stableSort(missed, std::greater(), [](const auto& each) { return each.first; });
    for (const auto& each : missed)
        summary.missed.push_back(each.second);
    return summary;
}

} // namespace heddle::plan
