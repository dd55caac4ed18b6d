#pragma once

#include "engine/base/message.h"
#include "engine/studies/order/times.h"

#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace heddle::order {

using EventId = std::uint32_t;

constexpr std::uint32_t none = UINT32_MAX;

/// The format of a log that is made of one of Heddle's runs, and its device if that was no GPU.
constexpr const char* ownRunFormat = "heddle_run";
constexpr const char* executorName = "CPU executor";

struct Event {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::uint32_t name = 0;
    std::uint32_t stream = none;
    std::uint32_t launch = none;
    std::uint32_t trace = 0;

    Nanoseconds duration() const { return end - start; }
};

/// A call on the host that starts one event, or as a graph many; or a stretch that the program has named.
struct HostSpan {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::uint32_t name = 0;
    std::uint32_t thread = 0;
    std::uint32_t frame = none; ///< For a call, the innermost frame around it.
};

/// A stretch in which a thread of the host was within one part of the program. The frames of a thread nest.
struct Frame {
    enum class Kind : std::uint8_t { Annotation, Module, Python, Operator };

    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::uint32_t name = 0;
    std::uint32_t thread = 0;
    std::uint32_t parent = none;  ///< It comes before this frame.
    std::uint32_t shapes = none;  ///< Among the names, those of an operator's inputs.
    std::uint32_t forward = none; ///< For an operator of a backward pass, the one whose gradient it works out.
    Kind kind{};
};

/// What the host asked for with a call that launched a collective.
struct CollectiveCall {
    std::uint32_t launch = 0;
    std::uint32_t name = 0;
    std::uint32_t group = none; ///< The name of its process group.
    std::int64_t bytes = -1;    ///< Of the larger of its input and its output. Negative if unknown.
};

/// The file declares that the event `to` waits for the event `from`.
struct Wait {
    EventId from = 0;
    EventId to = 0;

    auto operator<=>(const Wait&) const = default;
};

/// An event that the file shows as still running after a later one of its stream had ended, which cannot be. Its end in
/// the log is the start of the next on its stream, which is the latest that it can have ended.
struct Overrun {
    EventId event = 0;
    Nanoseconds claimedEnd = 0;
};

struct Trace {
    std::string id;
    EventId begin = 0;
    EventId end = 0;
};

/// Gives each distinct text a number.
class Names {
public:
    std::uint32_t numberOf(std::string_view text);

    std::vector<std::string> all() const { return {m_texts.begin(), m_texts.end()}; }

private:
    std::deque<std::string> m_texts;
    std::unordered_map<std::string_view, std::uint32_t> m_numbers;
};

/// Events by trace, and within a trace by start, end and their place in the file.
struct EventLog {
    std::string name;
    std::string format;
    std::vector<std::string> names;
    std::vector<std::string> streams;
    std::vector<Event> events;
    std::vector<Trace> traces;
    std::vector<HostSpan> launches;
    std::vector<HostSpan> annotations;
    std::vector<Wait> waits; ///< Sorted.
    Messages warnings;
    std::vector<Overrun> overruns; ///< By event.
    bool lacksWaits = false;       ///< Streams may have waited for each other, and the file does not say which.
    std::vector<Frame> frames;     ///< By thread and start. Short ones that launched nothing are left out.
    std::vector<CollectiveCall> collectiveCalls; ///< By launch.
    /// In a log that joins several files, which of them each stream and each thread is from. Otherwise empty.
    std::vector<std::uint32_t> ranksOfStreams;
    std::vector<std::uint32_t> ranksOfThreads;

    // Only joining files needs these, and they are not saved.
    std::optional<std::uint32_t> rank; ///< As the file gives it.
    Nanoseconds epoch = 0;             ///< What the file's times count from.

    std::uint32_t rankOf(const Event& event) const { return ranksOfStreams.empty() ? 0 : ranksOfStreams[event.stream]; }

    std::uint32_t rankOfThread(std::uint32_t thread) const {
        return thread < ranksOfThreads.size() ? ranksOfThreads[thread] : 0;
    }

    /// When the host launched an event, or else when it started.
    Nanoseconds launchTimeOf(const Event& event) const {
        return event.launch == none ? event.start : launches[event.launch].start;
    }

    std::string_view deviceOf(const Event& event) const {
        return std::string_view(streams[event.stream]).substr(0, streams[event.stream].rfind(", "));
    }

    std::span<const Event> eventsOf(const Trace& trace) const {
        return std::span(events).subspan(trace.begin, trace.end - trace.begin);
    }

    bool isOfGpu() const { return !streams.empty() && !(format == ownRunFormat && traces.front().id == executorName); }
};

/// Puts the events in order and makes the traces, with `ids` for those that have an event. Waits and overruns follow
/// their events.
void arrange(EventLog& log, const std::vector<std::string>& ids);

/// Finds the overruns of a log that has been arranged, cuts them short, and warns of them.
void cutOverruns(EventLog& log);

/// For each device its events by start, whichever traces they are in. With no streams, each trace is a device.
std::vector<std::vector<EventId>> eventsByDevice(const EventLog& log);

/// The names of annotations without the numbers at their ends, the most time first.
std::vector<std::string> waysToSplit(const EventLog& log);

/// The outermost of a rank's annotations whose names start with `prefix`, in order.
std::vector<HostSpan> annotationsNamed(const EventLog& log, std::string_view prefix, std::uint32_t rank);

/// The place in `spans`, which are in order, of the one that holds a time, or else their count.
std::size_t spanAround(std::span<const HostSpan> spans, Nanoseconds time);

/// A trace for each annotation whose name starts with `prefix`, and one for what is in none. An event goes by its
/// launch, if it has one. Throws an Error that lists the annotations if none has such a name.
void splitByAnnotation(EventLog& log, std::string_view prefix);

/// How the name of a profiler's step starts. Its number follows.
constexpr std::string_view stepPrefix = "ProfilerStep";

inline bool namesStep(std::string_view name) {
    return name.starts_with(stepPrefix);
}

/// For each event, when the host gave it to its stream. A device may run far behind its host, so an event with no
/// recorded launch goes with the one ahead of it on its stream, and those ahead of the first launched one are from
/// before the recording. Where nothing tells, it is the event's start.
std::vector<Nanoseconds> issueTimes(const EventLog& log);

} // namespace heddle::order
