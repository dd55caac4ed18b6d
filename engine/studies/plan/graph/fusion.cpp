// The patterns around matrix products and convolutions, and elementwise regions.

#include "engine/studies/plan/graph/fusion.h"

#include "engine/base/error.h"
#include "engine/studies/plan/graph/grouping.h"

#include <algorithm>
#include <ranges>

namespace heddle::plan {
namespace {

using enum OperatorClass;

constexpr std::size_t largestActivation = 16;
constexpr std::size_t mostRegionNodes = 32;
constexpr std::size_t mostRegionInputs = 16;

/// Its inputs other than `own`.
std::vector<TensorId> otherInputs(const Grouping& grouping, NodeId node, TensorId own) {
    std::vector<TensorId> others = grouping.node(node).inputs;
    std::erase_if(others, [&](TensorId id) { return grouping.graph().rootOf(id) == own; });
    return others;
}

/// A bias, a scale, a batch normalisation, or an activation with its parameters.
bool suitsEpilogue(const Grouping& grouping, NodeId node, TensorId own) {
    const OperatorClass kind = grouping.classOf(node);
    return grouping.isFree(node) && isElementwise(kind) && kind != Predicate &&
           grouping.node(node).outputs.size() == 1 &&
           std::ranges::all_of(otherInputs(grouping, node, own),
                               [&](TensorId id) { return grouping.realRank(id).value_or(2) <= 1; });
}

void explainEpilogue(Grouping& grouping, NodeId last, const std::string& pattern) {
    const TensorId result = grouping.resultOf(last);
    const std::string& name = grouping.tensor(result).name;
    const std::vector<NodeId>& readers = grouping.readersOf(result);
    if (const auto sole = grouping.soleFreeReader(result)) {
        const std::string& operation = grouping.node(*sole).operation;
        std::optional<std::size_t> rank;
        for (const TensorId id : otherInputs(grouping, *sole, result))
            rank = std::max(rank, grouping.realRank(id));
        if ((operation == "Add" || operation == "Sum") && rank)
            grouping.miss(pattern, "BiasRankTooHigh", {last, *sole}, result, 2,
                          phrase("The tensor added to {} has rank {}, and an epilogue can add only a vector. If that "
                                 "tensor is a residual, use a kernel that accumulates into it.",
                                 name, *rank));
    } else if (const auto wanted =
                   std::ranges::find_if(readers, [&](NodeId id) { return suitsEpilogue(grouping, id, result); });
               wanted != readers.end()) {
        grouping.miss(pattern, "MultiConsumer", {last, *wanted}, result, 1,
                      phrase("{} is also {}, so it has to be stored. Let the other reader take the result of the {} "
                             "instead, or write both tensors from one kernel.",
                             name,
                             grouping.isPinned(result) ? phrase("an output or is sliced") : phrase("read elsewhere"),
                             grouping.node(*wanted).operation));
    }
}

void fuseEpilogue(Grouping& grouping, NodeId anchor) {
    const std::string pattern = grouping.classOf(anchor) == MatMul ? "matmul_bias_act" : "conv_bias_act";
    std::vector<NodeId> nodes{anchor};
    while (nodes.size() < mostRegionNodes) {
        const TensorId result = grouping.resultOf(nodes.back());
        std::vector<NodeId> next = closedRegionOf(grouping, result, 0);
        if (const auto sole = grouping.soleFreeReader(result);
            next.empty() && sole && suitsEpilogue(grouping, *sole, result))
            next = {*sole};
        const auto rare = std::ranges::find(next, RareActivation, [&](NodeId id) { return grouping.classOf(id); });
        if (next.empty())
            explainEpilogue(grouping, nodes.back(), pattern);
        else if (rare != next.end())
            grouping.miss(pattern, "UnsupportedEpilogueActivation", {nodes.back(), *rare}, result, 2,
                          phrase("Libraries have no epilogue for {}. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.",
                                 grouping.node(*rare).operation));
        if (next.empty() || rare != next.end())
            break;
        nodes.insert(nodes.end(), next.begin(), next.end());
    }
    grouping.join(nodes, pattern);
}

/// The group of one matrix product and its epilogue that ends in `result`, or null.
const Grouping::Group* projectionOf(Grouping& grouping, TensorId result) {
    const std::optional<NodeId> producer = grouping.producerOf(result);
    const Grouping::Group* group = producer ? grouping.groupOf(*producer) : nullptr;
    return group != nullptr && group->pattern == "matmul_bias_act" ? group : nullptr;
}

TensorId leftOf(const Grouping& grouping, const Grouping::Group& projection) {
    return grouping.graph().rootOf(grouping.node(projection.nodes.front()).inputs.front());
}

bool endsInSilu(const Grouping& grouping, const Grouping::Group& group) {
    const std::string operations = operationsOf(grouping.graph(), group.nodes);
    return operations.ends_with("Sigmoid, Mul") || operations.ends_with("Swish") || operations.ends_with("QuickGelu");
}

void fuseSwiGlu(Grouping& grouping, NodeId product) {
    const std::vector<TensorId>& inputs = grouping.node(product).inputs;
    const Grouping::Group* one = projectionOf(grouping, inputs.front());
    const Grouping::Group* other = projectionOf(grouping, inputs.back());
    if (one == nullptr || other == nullptr || endsInSilu(grouping, *one) == endsInSilu(grouping, *other))
        return;
    const std::vector<NodeId> nodes{one->nodes.back(), other->nodes.back(), product};
    if (leftOf(grouping, *one) != leftOf(grouping, *other))
        grouping.miss("swiglu", "SwigluNotSharedInput", nodes, inputs.front(), 4,
                      phrase("The gate and the up projection read different tensors. Give both the same input."));
    else if (!grouping.soleFreeReader(inputs.front()) || !grouping.soleFreeReader(inputs.back()))
        grouping.miss("swiglu", "MultiConsumer", nodes, inputs.front(), 2,
                      phrase("The gate or the up projection is also used elsewhere, so it has to be stored."));
    else
        grouping.join(nodes, "swiglu");
}

/// Whether all that it reads but its left operand is there from the start, so that it can run early.
bool readsOnlyParameters(Grouping& grouping, NodeId anchor) {
    const Grouping::Group* group = grouping.groupOf(anchor);
    for (const NodeId id : group->nodes)
        for (std::size_t i = id == anchor ? 1 : 0; i < grouping.node(id).inputs.size(); ++i)
            if (const auto producer = grouping.producerOf(grouping.node(id).inputs[i]);
                producer && grouping.groupOf(*producer) != group)
                return false;
    return true;
}

void fuseSharedInput(Grouping& grouping, TensorId shared) {
    std::vector<NodeId> anchors;
    std::vector<NodeId> late;
    for (const NodeId id : grouping.readersOf(shared)) {
        const std::vector<TensorId>& inputs = grouping.node(id).inputs;
        if (grouping.classOf(id) != MatMul || inputs.size() < 2 || grouping.groupOf(id)->pattern != "matmul_bias_act" ||
            grouping.graph().rootOf(inputs[0]) != shared ||
            grouping.tensor(inputs[1]).shape.value_or(Shape()).size() != 2 ||
            (!anchors.empty() && !grouping.haveSameShape(inputs[0], grouping.node(anchors[0]).inputs[0])))
            continue;
        (readsOnlyParameters(grouping, id) ? anchors : late).push_back(id);
    }
    for (const NodeId id : late)
        if (const NodeId partner = anchors.empty() ? late.front() : anchors.front(); partner != id)
            grouping.miss("shared_input_matmul", "OperandNotAWeight", {id, partner}, shared, 1,
                          phrase("Both matrix products read {}, but one of them has a second operand that is computed "
                                 "at run time, so the second operands cannot be packed into one matrix beforehand.",
                                 grouping.tensor(shared).name));
    if (anchors.size() > 1)
        grouping.join(anchors, "shared_input_matmul").position = anchors.front();
}

bool fitsRegion(const Grouping& grouping, std::vector<NodeId> nodes, NodeId added) {
    nodes.push_back(added);
    std::set<TensorId> inputs;
    for (const NodeId id : nodes)
        for (const TensorId input : grouping.node(id).inputs)
            if (grouping.realRank(input) != 0U)
                inputs.insert(grouping.graph().rootOf(input));
    for (const NodeId id : nodes)
        inputs.erase(grouping.resultOf(id));
    return nodes.size() <= mostRegionNodes && inputs.size() <= mostRegionInputs;
}

/// It joins the region of its readers, if that is one and the same for all.
void fuseElementwise(Grouping& grouping, NodeId id) {
    constexpr std::string_view pattern = "elementwise_region";
    const TensorId result = grouping.resultOf(id);
    const std::vector<NodeId>& readers = grouping.readersOf(result);
    std::vector<NodeId> nodes{id};
    if (!readers.empty() && !grouping.isPinned(result) && std::ranges::all_of(readers, [&](NodeId reader) {
            return !grouping.isFree(reader) && grouping.groupOf(reader)->pattern == pattern;
        })) {
        const Grouping::Group* region = grouping.groupOf(readers.front());
        if (std::ranges::any_of(readers, [&](NodeId reader) { return grouping.groupOf(reader) != region; }))
            grouping.miss(std::string(pattern), "MultiConsumer", {id, readers.front(), readers.back()}, result,
                          1 + static_cast<int>(readers.size()),
                          phrase("Several elementwise regions read {}. Each region could recompute that tensor instead "
                                 "of reading it.",
                                 grouping.tensor(result).name));
        else if (!fitsRegion(grouping, region->nodes, id))
            grouping.miss(
                std::string(pattern), "RegionTooLarge", {id, readers.front()}, result, 2,
                phrase(
                    "A fused region holds at most {} operations and {} inputs. A kernel of your own could hold more.",
                    mostRegionNodes, mostRegionInputs));
        else
            nodes.push_back(readers.front());
    }
    grouping.join(nodes, std::string(pattern));
}

} // namespace

std::vector<NodeId> closedRegionOf(const Grouping& grouping, TensorId input, std::size_t mostRank) {
    if (grouping.readersOf(input).size() > largestActivation || grouping.isPinned(input))
        return {};
    std::set<NodeId> waiting(grouping.readersOf(input).begin(), grouping.readersOf(input).end());
    std::set<TensorId> inside{grouping.graph().rootOf(input)};
    std::vector<NodeId> nodes;
    while (!waiting.empty() && nodes.size() + waiting.size() <= largestActivation) {
        const NodeId id = nodes.emplace_back(waiting.extract(waiting.begin()).value());
        if (!grouping.isFree(id) || !isElementwise(grouping.classOf(id)) || grouping.node(id).outputs.size() != 1 ||
            std::ranges::any_of(grouping.node(id).inputs, [&](TensorId each) {
                return !inside.contains(grouping.graph().rootOf(each)) &&
                       (!grouping.isConstant(each) || grouping.realRank(each).value_or(mostRank + 1) > mostRank);
            }))
            return {};
        if (waiting.empty())
            return nodes;
        const TensorId result = grouping.resultOf(id);
        if (grouping.isPinned(result))
            return {};
        inside.insert(result);
        waiting.insert(grouping.readersOf(result).begin(), grouping.readersOf(result).end());
    }
    return {};
}

void fuse(Graph& graph) {
    Grouping grouping(graph);
    fuseAttention(grouping);
    fuseNormalisations(grouping);
    const std::vector<NodeId>& nodes = grouping.computing();
    for (const NodeId id : nodes)
        if (grouping.isFree(id) && (grouping.classOf(id) == MatMul || grouping.classOf(id) == Convolution))
            fuseEpilogue(grouping, id);
    for (const NodeId id : nodes)
        if (grouping.isFree(id) && grouping.node(id).operation == "Mul")
            fuseSwiGlu(grouping, id);
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (!graph.tensors[id].view && !grouping.isConstant(id) && grouping.readersOf(id).size() > 1)
            fuseSharedInput(grouping, id);
    for (const NodeId id : std::views::reverse(nodes))
        if (grouping.isFree(id) && isElementwise(grouping.classOf(id)) && grouping.node(id).outputs.size() == 1)
            fuseElementwise(grouping, id);
    grouping.finish();
}

} // namespace heddle::plan
