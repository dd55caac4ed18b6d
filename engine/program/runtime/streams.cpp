#include "engine/program/runtime/streams.h"

#include "engine/base/add_if_new.h"
#include "engine/program/runtime/copies.h"
#include "engine/program/runtime/launches.h"
#include "engine/program/runtime/runtime.h"

namespace heddle::device {
namespace {

constexpr unsigned nonBlocking = 1;
constexpr unsigned untimed = 2;

template <typename Item> void addMissing(std::vector<Item>& items, const std::vector<Item>& more) {
    for (const Item& item : more)
        addIfNew(items, item);
}

void failCaptureOf(const Stream& stream, Status status) {
    if (stream.point.capture == nullptr)
        return;
    stream.point.capture->hasFailed = true;
    refuse(status);
}

template <typename Action> std::function<double()> takingFixedTime(Action action) {
    return [action] {
        action();
        return program::fixedNanoseconds;
    };
}

} // namespace

Work workOf(const Task& task) {
    switch (task.kind) {
    case Task::Launches: {
        const ReadyLaunch launch = prepareLaunch(task.launch);
        return {task, launch.job.name, [launch] { return carryOut(launch); }};
    }
    case Task::Copies: return {task, nameOfCopy(task.copy), takingFixedTime([task] { carryOut(task.copy); })};
    case Task::Fills: return {task, "Memset", takingFixedTime([task] { carryOut(task.fill); })};
    case Task::CallsHost:
        require(task.function != nullptr);
        return {task, "Host function", takingFixedTime([task] { task.function(task.object); })};
    case Task::Releases: return {task, "", takingFixedTime([task] { release(task.object, false); })};
    case Task::RunsGraph: runtime().streams().graphs.at(task.object, InvalidValue); break;
    case Task::AwaitsEvent:
    case Task::RecordsEvent: runtime().streams().events.at(task.object); break;
    case Task::DoesNothing: break;
    }
    return {task};
}

Stream& Streams::streamAt(void* handle) {
    // The legacy stream and that of each thread are 1 and 2.
    return addressOf(handle) <= 2 ? m_default : streams.at(handle);
}

void Streams::join(Stream& stream, const StreamPoint& point) const {
    if (point.capture != nullptr) {
        require(&stream != &m_default, CaptureImplicit);
        stream.point.capture = point.capture;
        addMissing(stream.point.nodes, point.nodes);
    } else {
        stream.point.time = std::max(stream.point.time, point.time);
        addMissing(stream.point.activities, point.activities);
    }
}

void Streams::runNow(Stream& stream, const Work& work) {
    if (work.task.kind == Task::RunsGraph) {
        for (const Node* node : inOrder(graphs.at(work.task.object)))
            submit(stream, node->work);
        return;
    }
    const double nanoseconds = work.run ? work.run() : 0;
    if (work.name.empty())
        return;
    StreamPoint& point = stream.point;
    const double start = std::max(point.time, m_hostTime);
    point.time = start + nanoseconds;
    if (m_activities < program::mostActivities)
        runtime().journal().write(entry::Activity{work.name, stream.number, start, point.time, point.activities});
    point.activities = {m_activities++};
    if (work.task.kind == Task::Launches)
        stopIfAllSeen();
}

void Streams::submit(Stream& stream, const Work& work) {
    StreamPoint& point = stream.point;
    require(point.capture == nullptr || !point.capture->hasFailed, CaptureInvalidated);
    if (&stream == &m_default) {
        for (const Stream* other : streams.live()) {
            if ((other->flags & nonBlocking) == 0) {
                failCaptureOf(*other, CaptureImplicit);
                join(stream, other->point);
            }
        }
    } else if ((stream.flags & nonBlocking) == 0 && point.capture == nullptr && m_default.point.time > point.time) {
        join(stream, m_default.point);
    }
    if (work.task.kind == Task::RecordsEvent) {
        point.time = std::max(point.time, m_hostTime);
        events.at(work.task.object).point = point;
    } else if (work.task.kind == Task::AwaitsEvent) {
        join(stream, events.at(work.task.object).point.value_or(StreamPoint()));
    } else if (point.capture != nullptr) {
        point.nodes = {&point.capture->nodes.emplace_back(Node{work, point.nodes})};
    } else {
        runNow(stream, work);
    }
}

void Streams::awaitOnHost(Stream& stream) {
    failCaptureOf(stream, CaptureUnsupported);
    awaitOnHost(stream.point);
}

void submit(void* stream, const Task& task, bool blocksHost) {
    Streams& all = runtime().streams();
    Stream& chosen = all.streamAt(stream);
    all.submit(chosen, workOf(task));
    if (blocksHost)
        all.awaitOnHost(chosen);
}

void* createStream(unsigned flags, int priority) {
    static std::uint32_t lastNumber = 0;
    require(flags <= nonBlocking);
    return &runtime().streams().streams.add({++lastNumber, flags, priority});
}

void destroyStream(void* stream) {
    runtime().streams().awaitOnHost(runtime().streams().streams.at(stream).point);
    runtime().streams().streams.remove(stream);
}

void describeStream(void* stream, unsigned* flags, int* priority) {
    const Stream& described = runtime().streams().streamAt(stream);
    *flags = described.flags;
    *priority = described.priority;
}

void synchronise(void* stream) {
    runtime().streams().awaitOnHost(runtime().streams().streamAt(stream));
}

void synchroniseAll() {
    synchronise(nullptr);
    for (Stream* stream : runtime().streams().streams.live())
        runtime().streams().awaitOnHost(*stream);
}

void* createEvent(unsigned flags) {
    return &runtime().streams().events.add({flags});
}

void destroyEvent(void* event) {
    runtime().streams().events.remove(event);
}

void awaitEvent(void* event) {
    runtime().streams().awaitOnHost(runtime().streams().events.at(event).point.value_or(StreamPoint()));
}

float millisecondsBetween(void* start, void* end) {
    const Event& first = runtime().streams().events.at(start);
    const Event& last = runtime().streams().events.at(end);
    if (!first.point || !last.point || ((first.flags | last.flags) & untimed) != 0)
        throw Refusal(InvalidHandle, phrase("an event has not been recorded, or was created with timing disabled"));
    runtime().journal().note(runtime().gpu() == nullptr
                                 ? phrase("Events count the predicted time of each launch, and a fixed {:g} µs for "
                                          "each copy and fill, and for a launch with no prediction.",
                                          program::fixedNanoseconds / 1000)
                                 : phrase("Events count the time that the GPU took for each launch alone, and a fixed "
                                          "{:g} µs for each copy and fill.",
                                          program::fixedNanoseconds / 1000));
    return static_cast<float>((last.point->time - first.point->time) / 1e6);
}

} // namespace heddle::device
