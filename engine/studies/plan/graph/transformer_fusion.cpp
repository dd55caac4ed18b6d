// The patterns around a softmax or a mean: attention, and normalisation with its residual.

#include "engine/base/error.h"
#include "engine/studies/plan/graph/fusion.h"
#include "engine/studies/plan/graph/grouping.h"

#include <algorithm>

namespace heddle::plan {
namespace {

using enum OperatorClass;

constexpr std::size_t longestPath = 8;
constexpr std::size_t largestNormalisation = 14;

/// From the matrix product that makes `scores`, through scales and masks, to the node that gives them.
std::vector<NodeId> pathFromProduct(const Grouping& grouping, TensorId scores, std::size_t length, int& budget) {
    const std::optional<NodeId> producer = grouping.freeProducer(scores);
    if (!producer || length > longestPath || --budget < 0)
        return {};
    const std::vector<TensorId>& inputs = grouping.node(*producer).inputs;
    if (grouping.classOf(*producer) == MatMul)
        return std::ranges::none_of(inputs, [&](TensorId id) { return grouping.isConstant(id); })
                   ? std::vector{*producer}
                   : std::vector<NodeId>();
    for (std::size_t i = 0; i < inputs.size() && isElementwise(grouping.classOf(*producer)); ++i) {
        if (std::vector<NodeId> path = pathFromProduct(grouping, inputs[i], length + 1, budget); !path.empty()) {
            path.push_back(*producer);
            return path;
        }
    }
    return {};
}

/// The nodes after the softmax, up to the matrix product that weighs the values.
std::vector<NodeId> pathToProduct(const Grouping& grouping, NodeId softmax) {
    std::vector<NodeId> path;
    for (TensorId weights = grouping.resultOf(softmax); path.size() < longestPath;
         weights = grouping.resultOf(path.back())) {
        for (const NodeId reader : grouping.readersOf(weights)) {
            if (grouping.isFree(reader) && grouping.classOf(reader) == MatMul &&
                grouping.graph().rootOf(grouping.node(reader).inputs.front()) == weights) {
                path.push_back(reader);
                return path;
            }
        }
        std::vector<NodeId> next = closedRegionOf(grouping, weights, 0);
        if (const auto sole = grouping.soleFreeReader(weights);
            next.empty() && sole && isElementwise(grouping.classOf(*sole)))
            next = {*sole};
        if (next.empty())
            break;
        path.insert(path.end(), next.begin(), next.end());
    }
    return {};
}

/// A fused kernel reads its operands with any strides and scale.
void addLayoutOf(const Grouping& grouping, TensorId operand, std::vector<NodeId>& nodes) {
    const std::optional<NodeId> producer = grouping.freeProducer(operand);
    if (!producer || !grouping.soleFreeReader(operand) || nodes.size() > 4 * longestPath)
        return;
    const Node& node = grouping.node(*producer);
    const bool scales = (node.operation == "Mul" || node.operation == "Div") &&
                        grouping.isConstant(node.inputs.back()) && grouping.realRank(node.inputs.back()) == 0U;
    if (scales || node.operation == "Transpose") {
        nodes.push_back(*producer);
        addLayoutOf(grouping, node.inputs.front(), nodes);
    }
}

/// The first of the nodes, but for the last one, whose result something else needs.
std::optional<NodeId> leakIn(const Grouping& grouping, const std::vector<NodeId>& nodes) {
    for (const NodeId id : std::span(nodes).first(nodes.size() - 1))
        if (const TensorId result = grouping.resultOf(id);
            grouping.isPinned(result) || grouping.node(id).outputs.size() > 1 ||
            std::ranges::any_of(grouping.readersOf(result),
                                [&](NodeId reader) { return std::ranges::count(nodes, reader) == 0; }))
            return id;
    return std::nullopt;
}

void fuseAround(Grouping& grouping, NodeId softmax) {
    int budget = 64;
    std::vector<NodeId> nodes = pathFromProduct(grouping, grouping.node(softmax).inputs.front(), 0, budget);
    const std::vector<NodeId> after = pathToProduct(grouping, softmax);
    if (nodes.empty() || after.empty())
        return;
    nodes.push_back(softmax);
    nodes.insert(nodes.end(), after.begin(), after.end());
    if (const auto leak = leakIn(grouping, nodes)) {
        const TensorId result = grouping.resultOf(*leak);
        std::ranges::rotate(nodes, std::ranges::find(nodes, *leak));
        grouping.miss("attention", "MultiConsumer", nodes, result, 3,
                      phrase("{} is an output or is read elsewhere, and fused attention never stores its scores. "
                             "Export the model without attention weights.",
                             grouping.tensor(result).name));
        return;
    }
    for (const TensorId operand : std::vector(grouping.node(nodes.front()).inputs))
        addLayoutOf(grouping, operand, nodes);
    addLayoutOf(grouping, grouping.node(after.back()).inputs.back(), nodes);
    if (const auto sole = grouping.soleFreeReader(grouping.resultOf(after.back()));
        sole && grouping.node(*sole).operation == "Transpose")
        nodes.push_back(*sole);
    grouping.join(nodes, "attention");
}

struct Normalisation {
    TensorId input = 0;
    bool isRms = false;
    std::vector<NodeId> nodes;
};

/// Older opsets spell it out: a mean, a root and a division, then a scale and a bias. No nodes if it is not that.
Normalisation spelledOutAround(const Grouping& grouping, NodeId mean) {
    const Graph& graph = grouping.graph();
    Normalisation norm{graph.rootOf(grouping.node(mean).inputs.front())};
    std::set<NodeId> waiting{mean};
    if (const auto square = grouping.freeProducer(norm.input)) {
        const Node& node = grouping.node(*square);
        norm.isRms = node.operation == "Pow" || (node.operation == "Mul" && node.inputs.front() == node.inputs.back());
        if (norm.isRms) {
            norm.input = graph.rootOf(node.inputs.front());
            waiting = {*square};
        }
    }
    std::set<TensorId> inside{norm.input};
    const auto belongs = [&](NodeId id) {
        const OperatorClass kind = grouping.classOf(id);
        return grouping.isFree(id) &&
               (kind == Arithmetic || kind == Function || grouping.node(id).operation == "ReduceMean") &&
               std::ranges::all_of(grouping.node(id).inputs, [&](TensorId each) {
                   return inside.contains(graph.rootOf(each)) || grouping.isConstant(each);
               });
    };
    for (bool rooted = false;
         !waiting.empty() && norm.nodes.size() < largestNormalisation && belongs(*waiting.begin());) {
        const NodeId id = norm.nodes.emplace_back(waiting.extract(waiting.begin()).value());
        const TensorId result = *inside.insert(grouping.resultOf(id)).first;
        rooted = rooted || grouping.node(id).operation == "Sqrt";
        const std::optional<NodeId> next = grouping.soleFreeReader(result);
        if (rooted && waiting.empty() &&
            grouping.tensor(result).bytes.isAtLeast(floorDiv(grouping.tensor(norm.input).bytes, 2)) &&
            !(next && belongs(*next)))
            return leakIn(grouping, norm.nodes) ? Normalisation() : norm;
        waiting.insert(grouping.readersOf(result).begin(), grouping.readersOf(result).end());
    }
    return {};
}

void fuseWithResidual(Grouping& grouping, Normalisation norm) {
    const std::string plain = norm.isRms ? "rms_norm" : "layer_norm";
    const NodeId last = norm.nodes.back();
    std::optional<NodeId> sum = grouping.freeProducer(norm.input);
    // Half precision is widened first.
    if (const std::vector<NodeId>& readers = grouping.readersOf(norm.input);
        sum && grouping.node(*sum).operation == "Cast" && !grouping.isPinned(norm.input) &&
        std::ranges::includes(norm.nodes, readers)) {
        norm.nodes.insert(norm.nodes.begin(), *sum);
        norm.input = grouping.node(*sum).inputs.front();
        sum = grouping.freeProducer(norm.input);
    }
    if (!sum || grouping.node(*sum).operation != "Add" ||
        std::ranges::any_of(grouping.node(*sum).inputs,
                            [&](TensorId id) { return grouping.isConstant(id) && grouping.realRank(id) <= 1U; })) {
        grouping.join(norm.nodes, plain);
        return;
    }
    // The sum may be stored as well, for readers that come later.
    for (const NodeId reader : grouping.readersOf(norm.input)) {
        if (reader < last && std::ranges::count(norm.nodes, reader) == 0) {
            grouping.miss("residual_" + plain, "MultiConsumer", {*sum, norm.nodes.front(), reader}, norm.input, 1,
                          phrase("{} reads the sum before it is normalised. Move that node after the normalisation.",
                                 grouping.node(reader).name));
            grouping.join(norm.nodes, plain);
            return;
        }
    }
    norm.nodes.push_back(*sum);
    grouping.join(norm.nodes, "residual_" + plain);
}

} // namespace

void fuseAttention(Grouping& grouping) {
    for (const NodeId id : grouping.computing())
        if (grouping.classOf(id) == Softmax && grouping.isFree(id))
            fuseAround(grouping, id);
}

void fuseNormalisations(Grouping& grouping) {
    for (const NodeId id : grouping.computing()) {
        const OperatorClass kind = grouping.classOf(id);
        Normalisation norm;
        if (grouping.isFree(id) && (kind == LayerNorm || kind == RmsNorm))
            norm = {grouping.node(id).inputs.front(), kind == RmsNorm, {id}};
        else if (grouping.isFree(id) && grouping.node(id).operation == "ReduceMean")
            norm = spelledOutAround(grouping, id);
        if (!norm.nodes.empty())
            fuseWithResidual(grouping, std::move(norm));
    }
}

} // namespace heddle::plan
