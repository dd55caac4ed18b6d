#include "engine/studies/plan/memory_total.h"

#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/graph/operators.h"

namespace heddle::plan {
namespace {

/// Exporters name a cache's inputs `past_key_values.0.key` or `past_0`, and its outputs `present.0.key`.
bool isOfCache(const Tensor& tensor) {
    if (tensor.role != Role::Input && !tensor.isOutput)
        return false;
    const std::string name = toLower(tensor.name);
    return tensor.shape && tensor.shape->size() >= 3 &&
           std::ranges::any_of(std::array{"past", "present", "cache"},
                               [&](const char* mark) { return contains(name, mark); });
}

/// The keys and values that the attention steps read, as they are before any is repeated for the heads of a group.
std::uint64_t impliedCacheBytes(const Plan& plan) {
    const Graph& graph = *plan.graph;
    std::vector<const Node*> producers(graph.tensors.size());
    for (const Node& node : graph.nodes)
        for (const TensorId id : node.outputs)
            producers[id] = &node;
    const auto bytesBehind = [&](TensorId id) {
        std::uint64_t bytes = plan.valueOf(graph.tensors[id].bytes).value_or(0);
        constexpr int mostMoves = 16;
        for (int moves = 0;
             moves < mostMoves && producers[id] != nullptr && !producers[id]->inputs.empty() &&
             isAmong(producers[id]->operation, "Transpose Reshape Expand Unsqueeze Tile Cast Mul Div Identity");
             ++moves) {
            if (isAmong(producers[id]->operation, "Expand Tile"))
                bytes =
                    std::min(bytes, plan.valueOf(graph.tensors[producers[id]->inputs.front()].bytes).value_or(bytes));
            id = producers[id]->inputs.front();
        }
        return bytes;
    };
    std::uint64_t total = 0;
    for (const Step& step : graph.steps) {
        for (const NodeId id : step.pattern == "attention" ? step.nodes : std::vector<NodeId>()) {
            const Node& node = graph.nodes[id];
            if (node.operation == "MatMul" && node.inputs.size() == 2)
                total += bytesBehind(node.inputs[1]);
            else if (node.operation == "Attention" && node.inputs.size() > 2)
                total += bytesBehind(node.inputs[1]) + bytesBehind(node.inputs[2]);
        }
    }
    return total;
}

/// The bytes of something that comes and goes, at each step.
class Presence {
public:
    explicit Presence(std::size_t steps) : m_changes(steps + 1) {}

    void add(std::size_t first, std::size_t last, std::uint64_t bytes) {
        m_changes[first] += bytes;
        m_changes[last + 1] -= bytes;
    }

    /// It must be called for each step in turn.
    std::uint64_t at(std::size_t step) { return m_bytes += m_changes[step]; }

private:
    std::vector<std::uint64_t> m_changes;
    std::uint64_t m_bytes = 0;
};

Presence gradientsOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    Presence gradients(graph.steps.size());
    std::vector<bool> exists(graph.tensors.size());
    for (std::size_t at = 0; at < graph.steps.size(); ++at) {
        for (const TensorId id : graph.steps[at].writes) {
            if (graph.tensors[id].role == Role::WeightGradient && !exists[id])
                gradients.add(at, graph.steps.size() - 1, plan.valueOf(graph.tensors[id].bytes).value_or(0));
            exists[id] = true;
        }
    }
    return gradients;
}

/// Mixed precision keeps a narrow copy of each product's weight, until the backward pass is done with it.
Presence narrowCopiesOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    Presence copies(graph.steps.size());
    std::map<TensorId, std::pair<std::size_t, std::size_t>> uses;
    for (std::size_t at = 0; graph.variant.precision == Precision::Mixed && at < graph.steps.size(); ++at) {
        const bool hasProduct = std::ranges::any_of(graph.steps[at].nodes, [&](NodeId id) {
            const OperatorClass kind = classOf(graph.nodes[graph.nodes[id].backwardOf.value_or(id)].operation);
            return kind == OperatorClass::MatMul || kind == OperatorClass::Convolution;
        });
        for (const TensorId id : graph.steps[at].reads)
            if (hasProduct && graph.tensors[id].role == Role::Weight && graph.tensors[id].type == "float32")
                uses.try_emplace(id, at, at).first->second.second = at;
    }
    for (const auto& [id, steps] : uses)
        copies.add(steps.first, steps.second, plan.valueOf(graph.tensors[id].bytes).value_or(0) / 2);
    return copies;
}

/// `fixed` has what does not change with the steps, and the whole arena.
MemoryTotal peakOfTraining(const Plan& plan, MemoryTotal fixed) {
    const std::uint64_t trained = plan.weightGradientBytes.value_or(0);
    const Optimiser optimiser = plan.graph->variant.optimiser;
    const auto timesTrained = [&](int count) { return std::min(trained, mostBytes / 4) * count; };
    fixed.optimiser = timesTrained(std::array{0, 1, 2}.at(static_cast<std::size_t>(optimiser)));
    // Adam works out the denominators of all weights at once.
    MemoryTotal peak{
        fixed.weights,       0,   trained, optimiser == Optimiser::Adam ? timesTrained(3) : fixed.optimiser,
        fixed.keyValueCache, true};
    const std::uint64_t unused = fixed.activations + fixed.keyValueCache - plan.peak.bytes;
    Presence gradients = gradientsOf(plan);
    Presence copies = narrowCopiesOf(plan);
    auto level = plan.live.begin();
    for (std::size_t at = 0; at < plan.graph->steps.size(); ++at) {
        while (level != plan.live.end() && level->step <= static_cast<std::int64_t>(at))
            ++level;
        const std::uint64_t live = unused + (level == plan.live.begin() ? 0 : std::prev(level)->bytes);
        const MemoryTotal now{fixed.weights + copies.at(at), live - std::min(live, fixed.keyValueCache),
                              gradients.at(at), fixed.optimiser, fixed.keyValueCache};
        peak = now.sum() >= peak.sum() ? now : peak;
    }
    return peak;
}

/// Free pieces are split to fit, and join their neighbours when they are freed.
class CachingAllocator {
public:
    std::uint64_t take(std::uint64_t bytes) {
        const auto best = m_bySize.lower_bound({bytes, 0});
        if (best == m_bySize.end()) {
            m_reserved += bytes;
            // The byte between two allocations keeps their pieces from joining.
            return std::exchange(m_next, m_next + bytes + 1);
        }
        const auto [size, place] = *best;
        remove(m_free.find(place));
        if (size > bytes)
            add(place + bytes, size - bytes);
        return place;
    }

    void give(std::uint64_t place, std::uint64_t bytes) {
        if (const auto after = m_free.find(place + bytes); after != m_free.end())
            bytes += remove(after);
        if (const auto after = m_free.lower_bound(place);
            after != m_free.begin() && std::prev(after)->first + std::prev(after)->second == place) {
            place = std::prev(after)->first;
            bytes += remove(std::prev(after));
        }
        add(place, bytes);
    }

    std::uint64_t reserved() const { return m_reserved; }

private:
    void add(std::uint64_t place, std::uint64_t bytes) {
        m_free[place] = bytes;
        m_bySize.emplace(bytes, place);
    }

    std::uint64_t remove(std::map<std::uint64_t, std::uint64_t>::iterator piece) {
        m_bySize.erase({piece->second, piece->first});
        return m_free.extract(piece).mapped();
    }

    std::map<std::uint64_t, std::uint64_t> m_free;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_bySize;
    std::uint64_t m_next = 0;
    std::uint64_t m_reserved = 0;
};

} // namespace

std::uint64_t MemoryTotal::sum() const {
    return weights + activations + gradients + optimiser + keyValueCache;
}

std::optional<MemoryTotal> memoryOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    const Figure arena = plan.arenaBytes ? plan.arenaBytes : plan.alignedLowerBound;
    const bool hasWeights = graph.origin == Origin::Onnx || graph.origin == Origin::Rlx;
    if (!arena || (hasWeights && !plan.weightBytes) || (graph.training && !plan.weightGradientBytes))
        return std::nullopt;
    MemoryTotal total{.weights = plan.weightBytes.value_or(0)};
    for (const PlannedBuffer& buffer : plan.buffers)
        total.keyValueCache += isOfCache(plan.tensorOf(buffer)) ? buffer.size.value_or(0) : 0;
    total.keyValueCache = std::min(total.keyValueCache, *arena);
    total.activations = *arena - total.keyValueCache;
    if (graph.training)
        return peakOfTraining(plan, total);
    if (graph.variant.keepsCache && total.keyValueCache == 0)
        total.keyValueCache = impliedCacheBytes(plan);
    Presence copies = narrowCopiesOf(plan);
    std::uint64_t mostCopies = 0;
    for (std::size_t at = 0; at < graph.steps.size(); ++at)
        mostCopies = std::max(mostCopies, copies.at(at));
    total.weights += mostCopies;
    return total;
}

Message memorySentence(const Plan& plan, const std::optional<MemoryTotal>& total) {
    if (!total)
        return plan.memory ? phrase("Whether it fits in {} is unknown, because the size of a tensor is unknown.",
                                    formatBytes(*plan.memory))
                           : "";
    if (!plan.memory)
        return plan.weightBytes ? phrase("It needs ≈ {} in all.", formatBytes(total->sum())) : "";
    return total->sum() <= *plan.memory
               ? phrase("It needs ≈ {} in all, and fits in {} with {} to spare.", formatBytes(total->sum()),
                        formatBytes(*plan.memory), formatBytes(*plan.memory - total->sum()))
               : phrase("It needs ≈ {} in all, which is {} more than {}.", formatBytes(total->sum()),
                        formatBytes(total->sum() - *plan.memory), formatBytes(*plan.memory));
}

Figure ordinaryAllocatorBytes(const Plan& plan) {
    if (!plan.unsharedBytes)
        return std::nullopt;
    const Blocks blocks = blocksOf(plan);
    std::vector<std::tuple<std::int64_t, bool, std::size_t>> changes;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        changes.insert(changes.end(), {{blocks[i].first, true, i}, {blocks[i].last + 1, false, i}});
    std::ranges::sort(changes);
    CachingAllocator allocator;
    std::vector<std::uint64_t> places(blocks.size());
    for (const auto& [step, starts, block] : changes) {
        if (const std::uint64_t bytes = roundUp(blocks[block].size, plan.alignment); starts)
            places[block] = allocator.take(bytes);
        else
            allocator.give(places[block], bytes);
    }
    return allocator.reserved();
}

std::vector<std::size_t> sharersOf(const Plan& plan, std::size_t buffer) {
    const auto bytesOf = [&](std::size_t each) {
        const std::uint64_t start = plan.buffers[each].offset.value_or(0);
        return std::pair(start, start + (plan.arenaBytes ? plan.buffers[each].size.value_or(0) : 0));
    };
    std::vector<std::size_t> sharers;
    for (std::size_t other = 0; other < plan.buffers.size(); ++other)
        if (other != buffer && std::max(bytesOf(other).first, bytesOf(buffer).first) <
                                   std::min(bytesOf(other).second, bytesOf(buffer).second))
            sharers.push_back(other);
    return sharers;
}

} // namespace heddle::plan
