// Graphs, and the capture of streams into them. An instantiated graph is a clone.

#include "engine/program/runtime/runtime.h"

namespace heddle::device {
namespace {

Graph& graphAt(void* handle) {
    return runtime().streams().graphs.at(handle, InvalidValue);
}

Node& nodeAt(const void* handle, Graph* within = nullptr) {
    for (Graph* graph : runtime().streams().graphs.live())
        for (Node& node : graph->nodes)
            if (&node == handle && (within == nullptr || graph == within))
                return node;
    refuse(InvalidValue);
}

std::set<const Node*> ancestorsOf(std::vector<Node*> pending) {
    std::set<const Node*> found;
    while (!pending.empty()) {
        const Node* node = pending.back();
        pending.pop_back();
        if (found.insert(node).second)
            pending.insert(pending.end(), node->dependencies.begin(), node->dependencies.end());
    }
    return found;
}

/// A node keeps a clone of the graph that it runs.
Work workOfNode(Task task) {
    if (task.kind == Task::RunsGraph)
        task.object = cloneGraph(task.object);
    return workOf(task);
}

} // namespace

std::vector<const Node*> inOrder(const Graph& graph) {
    std::vector<const Node*> order;
    std::set<const Node*> placed;
    while (order.size() < graph.nodes.size())
        for (const Node& node : graph.nodes)
            if (std::ranges::all_of(node.dependencies, [&](const Node* each) { return placed.contains(each); }) &&
                placed.insert(&node).second)
                order.push_back(&node);
    return order;
}

void beginCapture(void* stream) {
    require(addressOf(stream) > 2, CaptureUnsupported);
    Stream& origin = runtime().streams().streamAt(stream);
    require(origin.point.capture == nullptr, IllegalState);
    origin.point.capture = &graphAt(createGraph());
    origin.beganCapture = true;
}

void* endCapture(void* stream) {
    Stream& origin = runtime().streams().streamAt(stream);
    Graph* graph = origin.point.capture;
    require(graph != nullptr, IllegalState);
    require(std::exchange(origin.beganCapture, false), CaptureUnmatched);
    const bool isJoined = ancestorsOf(origin.point.nodes).size() == graph->nodes.size();
    const auto leave = [&](StreamPoint& point) {
        if (point.capture == graph)
            point = {point.time, point.activities};
    };
    for (Stream* each : runtime().streams().streams.live())
        leave(each->point);
    for (Event* each : runtime().streams().events.live())
        if (each->point)
            leave(*each->point);
    require(!graph->hasFailed, CaptureInvalidated);
    require(isJoined, CaptureUnjoined);
    return graph;
}

int captureStateOf(void* stream) {
    const Graph* graph = runtime().streams().streamAt(stream).point.capture;
    return graph == nullptr ? 0 : 1 + static_cast<int>(graph->hasFailed);
}

void* createGraph() {
    return &runtime().streams().graphs.add({});
}

void* cloneGraph(void* graph) {
    const Graph& original = graphAt(graph);
    Graph& clone = graphAt(createGraph());
    std::map<const Node*, Node*> copies;
    for (const Node& node : original.nodes)
        copies[&node] = &clone.nodes.emplace_back(Node{node.work, node.dependencies, &node});
    for (Node& node : clone.nodes)
        for (Node*& dependency : node.dependencies)
            dependency = copies.at(dependency);
    return &clone;
}

void destroyGraph(void* graph) {
    runtime().streams().graphs.remove(&graphAt(graph));
}

void* addNode(void* graph, const void* dependencies, Size count, const Task& task) {
    require(count == 0 || dependencies != nullptr);
    Node node{workOfNode(task)};
    for (const void* dependency : std::span(static_cast<void* const*>(dependencies), count))
        node.dependencies.push_back(&nodeAt(dependency, &graphAt(graph)));
    return &graphAt(graph).nodes.emplace_back(std::move(node));
}

void addDependency(void* graph, void* from, void* to) {
    Node& earlier = nodeAt(from, &graphAt(graph));
    Node& later = nodeAt(to, &graphAt(graph));
    if (ancestorsOf({&earlier}).contains(&later))
        throw Refusal(InvalidValue, phrase("the dependency would make a cycle"));
    later.dependencies.push_back(&earlier);
}

void setNode(void* node, const Task& task, void* graph) {
    Node* changed = graph == nullptr ? &nodeAt(node) : nullptr;
    if (graph != nullptr)
        for (Node& copy : graphAt(graph).nodes)
            changed = copy.original == node ? &copy : changed;
    if (changed == nullptr || changed->work.task.kind != task.kind)
        refuse(InvalidValue);
    changed->work = workOfNode(task);
}

const Task& taskOf(void* node) {
    return nodeAt(node).work.task;
}

void listNodes(void* graph, void* nodes, Size* count, bool onlyRoots) {
    require(count != nullptr);
    Size listed = 0;
    for (Node& node : graphAt(graph).nodes) {
        if ((onlyRoots && !node.dependencies.empty()) || (nodes != nullptr && listed == *count))
            continue;
        if (nodes != nullptr)
            static_cast<void**>(nodes)[listed] = &node;
        ++listed;
    }
    *count = listed;
}

bool updateGraph(void* graph, void* from) {
    const auto shapeOf = [](const Graph& whole) {
        std::map<const Node*, std::size_t> places;
        std::vector<std::size_t> shape;
        for (const Node& node : whole.nodes)
            places.emplace(&node, places.size());
        for (const Node& node : whole.nodes) {
            shape.insert(shape.end(), {static_cast<std::size_t>(node.work.task.kind), node.dependencies.size()});
            for (const Node* dependency : node.dependencies)
                shape.push_back(places.at(dependency));
        }
        return shape;
    };
    Graph& updated = graphAt(graph);
    const Graph& source = graphAt(from);
    if (shapeOf(updated) != shapeOf(source))
        return false;
    for (std::size_t i = 0; i < source.nodes.size(); ++i)
        updated.nodes[i].work = source.nodes[i].work;
    return true;
}

} // namespace heddle::device
