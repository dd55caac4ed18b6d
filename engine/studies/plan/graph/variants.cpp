#include "engine/studies/plan/graph/variants.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/graph/operators.h"

#include <cmath>
#include <numeric>

namespace heddle::plan {
namespace {

/// 0 unless it is a floating type of whole bytes.
std::int64_t bytesOfFloat(std::string_view type) {
    for (const auto& [names, bytes] : {std::pair("float64", 8), {"float32", 4}, {"float16 bfloat16", 2}})
        if (isAmong(type, names))
            return bytes;
    return type.starts_with("float8") ? 1 : 0;
}

/// By root, what autocast leaves in bfloat16: products, and what is computed from nothing wider.
std::vector<bool> narrowedByAutocast(const Graph& graph) {
    std::vector<bool> isNarrow(graph.tensors.size());
    for (const Node& node : graph.nodes) {
        const OperatorClass kind = classOf(node.operation);
        bool anyNarrow = false;
        bool anyWide =
            kind == OperatorClass::LayerNorm || kind == OperatorClass::RmsNorm || node.operation.starts_with("Reduce");
        for (const TensorId id : node.inputs) {
            const Tensor& root = graph.tensors[graph.rootOf(id)];
            anyNarrow = anyNarrow || isNarrow[graph.rootOf(id)];
            anyWide = anyWide || (!isNarrow[graph.rootOf(id)] && bytesOfFloat(root.type) > 2 &&
                                  root.role != Role::Weight && root.role != Role::ShapeValue);
        }
        const bool isProduct = kind == OperatorClass::MatMul || kind == OperatorClass::Convolution ||
                               patternOf(node.operation, 0) == "attention";
        for (const TensorId id : node.outputs)
            isNarrow[id] = node.kind == NodeKind::Compute && (isProduct || (anyNarrow && !anyWide));
    }
    return isNarrow;
}

/// The steps at which the parts begin, and then the end of the last.
std::vector<std::size_t> cutsOf(const Graph& graph, std::size_t forwardSteps, const std::vector<std::size_t>& writtenAt,
                                const std::vector<std::size_t>& lastReadAt) {
    // The cuts must hold for all values of the symbols, so they are chosen at one.
    Bindings usual;
    for (const std::string& symbol : graph.symbols)
        usual[symbol] = 64;
    std::vector<double> crossing(forwardSteps + 1);
    for (TensorId id = 0; id < writtenAt.size(); ++id) {
        if (writtenAt[id] >= lastReadAt[id])
            continue;
        const auto bytes = static_cast<double>(graph.tensors[id].bytes.evaluate(usual).value_or(0));
        crossing[writtenAt[id] + 1] += bytes;
        crossing[lastReadAt[id] + 1] -= bytes;
    }
    std::partial_sum(crossing.begin(), crossing.end(), crossing.begin());
    const auto length = std::max<std::size_t>(std::llround(std::sqrt(static_cast<double>(forwardSteps))), 2);
    std::vector<std::size_t> cuts{0};
    while (cuts.back() + length + 1 < forwardSteps) {
        std::size_t best = cuts.back() + length;
        for (std::size_t cut = best; cut > cuts.back() + (length / 2); --cut)
            best = crossing[cut] < crossing[best] ? cut : best;
        cuts.push_back(best);
    }
    return cuts;
}

class Recomputer {
public:
    Recomputer(Graph& graph, std::size_t forwardSteps)
        : m_graph(graph), m_forwardSteps(forwardSteps), m_writtenAt(graph.tensors.size(), SIZE_MAX),
          m_lastReadAt(graph.tensors.size()), m_firstNeededAt(graph.tensors.size(), SIZE_MAX),
          m_copies(graph.tensors.size()) {
        for (std::size_t at = 0; at < graph.steps.size(); ++at) {
            for (const TensorId id : graph.steps[at].reads) {
                if (at < forwardSteps)
                    m_lastReadAt[id] = at;
                else
                    m_firstNeededAt[id] = std::min(m_firstNeededAt[id], at);
            }
            for (const TensorId id : graph.steps[at].writes)
                m_writtenAt[id] = at < forwardSteps ? at : m_writtenAt[id];
        }
    }

    /// The last part is needed at once, so it is kept whole.
    void run() {
        const std::vector<std::size_t> cuts = cutsOf(m_graph, m_forwardSteps, m_writtenAt, m_lastReadAt);
        for (std::size_t i = 1; i < cuts.size(); ++i)
            repeatPart(cuts[i - 1], cuts[i]);
        std::vector<Step> steps = std::exchange(m_graph.steps, {});
        for (std::size_t at = 0; at < steps.size(); ++at) {
            for (auto [repeat, end] = m_repeats.equal_range(at); repeat != end; ++repeat)
                m_graph.steps.push_back(std::move(repeat->second));
            if (at >= m_forwardSteps)
                readCopies(steps[at]);
            m_graph.steps.push_back(std::move(steps[at]));
        }
        m_graph.recomputedSteps = m_repeats.size();
    }

private:
    void readCopies(Step& step) const {
        for (TensorId& id : step.reads)
            id = m_copies[id].value_or(id);
    }

    void repeatPart(std::size_t begin, std::size_t end) {
        const auto isInner = [&](TensorId id) {
            return m_writtenAt[id] >= begin && m_writtenAt[id] < end && m_lastReadAt[id] < end &&
                   !m_graph.tensors[id].isOutput && m_graph.tensors[id].role == Role::Activation;
        };
        std::set<TensorId> needed;
        std::vector<std::size_t> repeated;
        std::size_t place = SIZE_MAX;
        for (std::size_t at = end; at-- > begin;) {
            bool isNeeded = false;
            for (const TensorId id : m_graph.steps[at].writes) {
                isNeeded = isNeeded || (isInner(id) && (needed.contains(id) || m_firstNeededAt[id] != SIZE_MAX));
                place = isInner(id) ? std::min(place, m_firstNeededAt[id]) : place;
            }
            if (isNeeded) {
                repeated.push_back(at);
                needed.insert(m_graph.steps[at].reads.begin(), m_graph.steps[at].reads.end());
            }
        }
        std::ranges::reverse(repeated);
        for (const std::size_t at : repeated) {
            Step step = m_graph.steps[at];
            step.name += ".again";
            readCopies(step);
            for (NodeId& node : step.nodes) {
                m_graph.nodes.push_back({.name = m_graph.nodes[node].name + ".again",
                                         .operation = m_graph.nodes[node].operation,
                                         .backwardOf = node});
                node = static_cast<NodeId>(m_graph.nodes.size() - 1);
            }
            for (TensorId& id : step.writes) {
                Tensor copy = m_graph.tensors[id];
                copy.name += ".again";
                copy.isOutput = false;
                m_copies[id] = isInner(id) ? std::optional<TensorId>(m_graph.tensors.size()) : std::nullopt;
                id = static_cast<TensorId>(m_graph.tensors.size());
                m_graph.tensors.push_back(std::move(copy));
            }
            m_repeats.emplace(place, std::move(step));
        }
    }

    Graph& m_graph;
    std::size_t m_forwardSteps;
    // By tensor. The first two are steps of the forward pass, and the third is one of the backward pass.
    std::vector<std::size_t> m_writtenAt;
    std::vector<std::size_t> m_lastReadAt;
    std::vector<std::size_t> m_firstNeededAt;
    std::vector<std::optional<TensorId>> m_copies;
    std::multimap<std::size_t, Step> m_repeats; ///< By the step that they run ahead of.
};

} // namespace

void narrowTypes(Graph& graph, Precision precision) {
    const bool isMixed = precision == Precision::Mixed;
    const std::vector<bool> byAutocast = isMixed ? narrowedByAutocast(graph) : std::vector<bool>();
    const std::string type(isMixed ? "bfloat16" : nameOf(precision));
    const std::int64_t bytes = bytesOfFloat(type);
    for (TensorId id = 0; id < graph.tensors.size(); ++id) {
        Tensor& tensor = graph.tensors[id];
        const std::int64_t wide = bytesOfFloat(tensor.type);
        if (wide <= bytes || (isMixed && !byAutocast[graph.rootOf(id)]))
            continue;
        tensor.type = type;
        tensor.bytes = floorDiv(tensor.bytes, wide / bytes);
        if (tensor.view)
            tensor.view->offset = floorDiv(tensor.view->offset, wide / bytes);
    }
    graph.variant.precision = precision;
}

void unfuse(Graph& graph) {
    std::vector<NodeId> nodes;
    for (const Step& step : std::exchange(graph.steps, {}))
        nodes.insert(nodes.end(), step.nodes.begin(), step.nodes.end());
    std::ranges::sort(nodes);
    std::vector<bool> isStored(graph.tensors.size());
    for (const NodeId node : nodes)
        for (const TensorId id : graph.nodes[node].outputs)
            isStored[id] = true;
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (isStored[graph.rootOf(id)] && graph.tensors[id].role == Role::Virtual)
            graph.tensors[id].role = Role::Activation;
    for (const NodeId node : nodes)
        graph.steps.push_back(stepOf(graph, {node}));
    graph.missed.clear();
    graph.variant.isUnfused = true;
}

void recomputeActivations(Graph& graph, std::size_t forwardSteps) {
    Recomputer(graph, forwardSteps).run();
    graph.variant.recomputes = true;
    graph.notes.push_back(phrase("Recomputing runs {} of the {} forward steps again, which makes {} steps in all.",
                                 graph.recomputedSteps, forwardSteps, graph.steps.size()));
}

} // namespace heddle::plan
