#include "engine/studies/plan/graph/grouping.h"

#include "engine/base/sorting.h"

#include <ranges>

namespace heddle::plan {
namespace {

/// The first step that reads what is not yet written.
const Step* stepOutOfOrder(const Graph& graph) {
    std::vector<bool> written(graph.tensors.size());
    for (const Step& step : graph.steps) {
        if (std::ranges::any_of(
                step.reads, [&](TensorId id) { return graph.tensors[id].role == Role::Activation && !written[id]; }))
            return &step;
        for (const TensorId id : step.writes)
            written[id] = true;
    }
    return nullptr;
}

} // namespace

Grouping::Grouping(Graph& graph)
    : m_graph(graph), m_readers(graph.tensors.size()), m_producers(graph.tensors.size()),
      m_pinned(graph.tensors.size()), m_groupOf(graph.nodes.size()) {
    markDead();
    for (NodeId id = 0; id < graph.nodes.size(); ++id) {
        m_classes.push_back(plan::classOf(node(id).operation));
        if (node(id).kind != NodeKind::Compute)
            continue;
        m_computing.push_back(id);
        for (const TensorId input : node(id).inputs)
            if (std::vector<NodeId>& readers = m_readers[graph.rootOf(input)]; readers.empty() || readers.back() != id)
                readers.push_back(id);
        for (const TensorId output : node(id).outputs)
            m_producers[output] = id;
    }
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (const TensorId root = graph.rootOf(id);
            tensor(id).isOutput || (root != id && tensor(id).bytes != tensor(root).bytes))
            m_pinned[root] = true;
}

void Grouping::markDead() {
    std::vector<bool> needed;
    std::ranges::transform(m_graph.tensors, std::back_inserter(needed), &Tensor::isOutput);
    for (Node& each : std::views::reverse(m_graph.nodes)) {
        const bool runs = each.kind == NodeKind::Compute || each.kind == NodeKind::View;
        const bool isNeeded = std::ranges::any_of(each.outputs, [&](TensorId id) { return needed[id]; });
        if (runs && !isNeeded)
            each.kind = NodeKind::Dead;
        for (const TensorId input : each.inputs)
            needed[input] = needed[input] || (runs && isNeeded);
        // An optional output that nothing reads, such as the mask of a Dropout, is not computed.
        for (const TensorId output : each.outputs)
            if (runs && !needed[output] && (!isNeeded || (output != each.outputs.front() && each.operation != "Split")))
                m_graph.tensors[output].role = Role::Virtual;
        if (runs && isNeeded)
            std::erase_if(each.outputs, [&](TensorId id) { return tensor(id).role == Role::Virtual; });
    }
}

std::optional<NodeId> Grouping::soleFreeReader(TensorId id) const {
    const std::vector<NodeId>& readers = readersOf(id);
    return !isPinned(id) && readers.size() == 1 && isFree(readers[0]) ? std::optional(readers[0]) : std::nullopt;
}

std::optional<NodeId> Grouping::freeProducer(TensorId id) const {
    const std::optional<NodeId> producer = producerOf(id);
    return producer && isFree(*producer) ? producer : std::nullopt;
}

bool Grouping::isConstant(TensorId id) const {
    const Role role = tensor(m_graph.rootOf(id)).role;
    return role == Role::Weight || role == Role::ShapeValue;
}

std::optional<std::size_t> Grouping::realRank(TensorId id) const {
    const std::optional<Shape>& shape = tensor(id).shape;
    return shape ? std::optional(shape->size() - std::ranges::count(*shape, Size(1))) : std::nullopt;
}

bool Grouping::haveSameShape(TensorId a, TensorId b) const {
    return tensor(a).shape && tensor(a).shape == tensor(b).shape;
}

Grouping::Group* Grouping::groupOf(NodeId id) {
    const std::optional<std::size_t> index = m_groupOf[id];
    return index ? &m_groups[*index] : nullptr;
}

Grouping::Group& Grouping::join(const std::vector<NodeId>& nodes, std::string pattern) {
    Group joined{.pattern = std::move(pattern)};
    for (const NodeId id : nodes) {
        if (Group* group = groupOf(id))
            std::ranges::move(std::exchange(group->nodes, {}), std::back_inserter(joined.nodes));
        else
            joined.nodes.push_back(id);
    }
    std::ranges::sort(joined.nodes);
    joined.nodes.erase(std::ranges::unique(joined.nodes).begin(), joined.nodes.end());
    joined.position = joined.nodes.back();
    for (const NodeId id : joined.nodes)
        m_groupOf[id] = m_groups.size();
    return m_groups.emplace_back(std::move(joined));
}

void Grouping::miss(std::string pattern, std::string reason, std::vector<NodeId> nodes, TensorId through, int transfers,
                    Message hint) {
    m_graph.missed.push_back(
        {std::move(pattern), std::move(reason), std::move(nodes), tensor(through).bytes * transfers, std::move(hint)});
}

void Grouping::makeSteps() {
    for (const NodeId id : m_computing) {
        if (isFree(id))
            join({id}, "");
    }
    for (const NodeId id : m_computing) {
        for (const TensorId output : node(id).outputs) {
            const std::vector<NodeId>& readers = m_readers[output];
            const bool staysInside =
                !m_pinned[output] && !readers.empty() &&
                std::ranges::all_of(readers, [&](NodeId reader) { return m_groupOf[reader] == m_groupOf[id]; });
            m_graph.tensors[output].role = staysInside ? Role::Virtual : Role::Activation;
        }
    }
    std::erase_if(m_groups, [](const Group& group) { return group.nodes.empty(); });
    std::ranges::sort(m_groups, {}, &Group::position);
    m_graph.steps.clear();
    for (Group& group : m_groups) {
        if (const Node& only = node(group.nodes.front()); group.nodes.size() == 1)
            group.pattern = patternOf(only.operation, only.inputs.size());
        m_graph.steps.push_back(stepOf(m_graph, std::move(group.nodes), std::move(group.pattern)));
    }
    m_groups.clear();
    std::ranges::fill(m_groupOf, std::nullopt);
}

void Grouping::finish() {
    makeSteps();
    if (const Step* broken = stepOutOfOrder(m_graph)) {
        m_graph.missed = {
            {broken->pattern, "RejectedByVerifier", broken->nodes, Size::unknown(),
             phrase("The fused steps would run out of order, so nothing is fused. This is a bug in Heddle.")}};
        makeSteps();
    }
    stableSort(m_graph.missed, std::less(), [](const MissedFusion& each) { return each.nodes.front(); });
}

} // namespace heddle::plan
