#include "engine/studies/plan/graph/graph.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <array>
#include <queue>

namespace heddle::plan {
namespace {

void sortDistinct(std::vector<TensorId>& ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

[[noreturn]] void refuseCycle(const std::vector<std::vector<NodeId>>& sources, const std::vector<std::size_t>& waiting,
                              const std::function<Message(NodeId)>& describe) {
    constexpr std::size_t mostShown = 8;
    const auto previous = [&](NodeId node) {
        return *std::ranges::find_if(sources[node], [&](NodeId source) { return waiting[source] > 0; });
    };
    auto node = static_cast<NodeId>(std::ranges::max_element(waiting) - waiting.begin());
    for (std::vector<bool> seen(sources.size()); !seen[node]; node = previous(node))
        seen[node] = true;
    Messages names{describe(node)};
    for (NodeId other = previous(node); other != node && names.size() < mostShown; other = previous(other))
        names.push_back(describe(other));
    fail("the graph has a cycle: {} reads from {}{}", joinMessages(names, phrase(" reads from ")),
         names.size() == mostShown ? phrase("further nodes, which read from ") : "", names.front());
}

} // namespace

Step stepOf(const Graph& graph, std::vector<NodeId> nodes, std::string pattern) {
    Step step{graph.nodes[nodes.front()].name, std::move(pattern), std::move(nodes)};
    const auto addStored = [&](const std::vector<TensorId>& ids, std::vector<TensorId>& stored) {
        for (const TensorId id : ids)
            if (const Role role = graph.tensors[graph.rootOf(id)].role;
                role != Role::Virtual && role != Role::ShapeValue)
                stored.push_back(graph.rootOf(id));
    };
    std::vector<TensorId> read;
    for (const NodeId node : step.nodes) {
        addStored(graph.nodes[node].inputs, read);
        addStored(graph.nodes[node].outputs, step.writes);
    }
    sortDistinct(read);
    sortDistinct(step.writes);
    std::ranges::set_difference(read, step.writes, std::back_inserter(step.reads));
    return step;
}

std::string operationsOf(const Graph& graph, const std::vector<NodeId>& nodes) {
    std::vector<std::string> operations;
    std::ranges::transform(nodes, std::back_inserter(operations), [&](NodeId id) { return graph.nodes[id].operation; });
    return join(operations, ", ");
}

void gatherSymbols(Graph& graph) {
    std::set<std::string> symbols;
    for (const Tensor& tensor : graph.tensors) {
        tensor.bytes.addSymbolsTo(symbols);
        if (tensor.shape && tensor.role == Role::Input)
            for (const Size& extent : *tensor.shape)
                extent.addSymbolsTo(symbols);
    }
    graph.symbols.assign(symbols.begin(), symbols.end());
}

void keepTensors(Graph& graph, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const auto tensor = std::ranges::find(graph.tensors, name, &Tensor::name);
        if (tensor == graph.tensors.end())
            fail("there is no tensor or buffer '{}' to keep", name);
        tensor->isOutput = true;
    }
}

void deriveRoles(Graph& graph) {
    std::vector<bool> written(graph.tensors.size());
    std::vector<bool> unread(graph.tensors.size());
    for (const Step& step : graph.steps) {
        for (const TensorId id : step.reads) {
            graph.tensors[id].role = written[id] ? graph.tensors[id].role : Role::Input;
            unread[id] = false;
        }
        for (const TensorId id : step.writes)
            written[id] = unread[id] = true;
    }
    for (TensorId id = 0; id < graph.tensors.size(); ++id) {
        graph.tensors[id].isOutput = graph.tensors[id].isOutput || unread[id];
        graph.tensors[id].role = written[id] ? graph.tensors[id].role : Role::Input;
    }
}

std::vector<NodeId> orderNodes(const std::vector<std::vector<NodeId>>& sources,
                               const std::function<Message(NodeId)>& describe) {
    std::vector<std::vector<NodeId>> followers(sources.size());
    std::vector<std::size_t> waiting(sources.size());
    std::priority_queue<NodeId, std::vector<NodeId>, std::greater<>> ready;
    for (NodeId node = 0; node < sources.size(); ++node) {
        waiting[node] = sources[node].size();
        for (const NodeId source : sources[node])
            followers[source].push_back(node);
        if (sources[node].empty())
            ready.push(node);
    }
    std::vector<NodeId> order;
    while (!ready.empty()) {
        order.push_back(ready.top());
        ready.pop();
        for (const NodeId follower : followers[order.back()])
            if (--waiting[follower] == 0)
                ready.push(follower);
    }
    if (order.size() < sources.size())
        refuseCycle(sources, waiting, describe);
    return order;
}

} // namespace heddle::plan
