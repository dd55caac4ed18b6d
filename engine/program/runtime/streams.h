#pragma once

#include "engine/program/runtime/memory.h"

namespace heddle::device {

/// A task that has been checked, and owns all that it needs.
struct Work {
    Task task;
    std::string name;            ///< In the trace. Empty for work that takes no time.
    std::function<double()> run; ///< Returns its nanoseconds. Null for work that only orders other work.
};

struct Node {
    Work work;
    std::vector<Node*> dependencies;
    const Node* original = nullptr; ///< In the graph that its own was cloned from.
};

struct Graph {
    std::deque<Node> nodes;
    bool hasFailed = false; ///< While it was being captured.
};

/// How far a stream has come, on its own clock and in the trace, or in the graph that it is captured into.
struct StreamPoint {
    double time = 0;
    std::vector<std::uint64_t> activities;
    Graph* capture = nullptr;
    std::vector<Node*> nodes;
};

struct Stream {
    std::uint32_t number = 0;
    unsigned flags = 0;
    int priority = 0;
    StreamPoint point;
    bool beganCapture = false;
};

struct Event {
    unsigned flags = 0;
    std::optional<StreamPoint> point;
};

/// Objects that a program holds by their addresses. One that is destroyed keeps its memory, so that its address is
/// never that of another.
template <typename Object> class Handles {
public:
    Object& add(Object object) {
        Object& added = m_objects.emplace_back(std::move(object));
        m_live.insert(&added);
        return added;
    }

    Object& at(const void* handle, Status otherwise = InvalidHandle) const {
        const auto found = m_live.find(static_cast<Object*>(const_cast<void*>(handle)));
        require(found != m_live.end(), otherwise);
        return **found;
    }

    void remove(const void* handle) {
        Object& object = at(handle);
        m_live.erase(&object);
        object = {};
    }

    const std::set<Object*>& live() const { return m_live; }

private:
    std::deque<Object> m_objects;
    std::set<Object*> m_live;
};

/// Streams, events and graphs. All work is done when it is submitted, which is one of the orders that a GPU could take.
/// Each stream has a clock that shows where the work would lie.
class Streams {
public:
    Handles<Stream> streams;
    Handles<Event> events;
    Handles<Graph> graphs;

    Stream& streamAt(void* handle);
    void submit(Stream& stream, const Work& work);
    void awaitOnHost(Stream& stream);

    void awaitOnHost(const StreamPoint& point) { m_hostTime = std::max(m_hostTime, point.time); }

private:
    void join(Stream& stream, const StreamPoint& point) const;
    void runNow(Stream& stream, const Work& work);

    Stream m_default;
    double m_hostTime = 0;
    std::uint64_t m_activities = 0;
};

Work workOf(const Task& task);
/// Each node comes after those that it depends on.
std::vector<const Node*> inOrder(const Graph& graph);

} // namespace heddle::device
