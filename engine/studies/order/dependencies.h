#pragma once

#include "engine/base/enum_names.h"
#include "engine/studies/order/event_log.h"

namespace heddle::order {

struct IdleGap {
    enum class Cause : std::uint8_t {
        Unknown,
        Launch,    ///< The host had not launched the next event yet.
        EventWait, ///< It was launched, and waited for `before`, on another stream.
        Queue,     ///< It was launched, and waited for nothing that the file declares.
        HostCall,  ///< It was launched, and nothing ran for as long as the host spent in a call, such as a copy.
    };

    Nanoseconds start = 0;
    Nanoseconds length = 0;
    EventId before = 0;
    EventId after = 0;
    Cause cause = Cause::Unknown;
};

constexpr auto namesOf(IdleGap::Cause /*cause*/) {
    return std::to_array<std::string_view>({"unknown", "launch", "event_wait", "queue", "host_call"});
}

/// What follows from the dependencies that a file declares: the order of each stream, and waits between streams.
struct DeclaredOrder {
    std::size_t streamEdges = 0;
    std::size_t waitEdges = 0;
    std::size_t againstTheClock = 0;  ///< Waits whose event started before what it waited for had ended.
    std::vector<EventId> overlapping; ///< Each is an overrun, or starts before an earlier one of its stream has ended.
    /// Each precedes the next, and the last the first, by a declared edge or by the clock.
    std::vector<EventId> cycle;
    /// The chain of declared edges with the most time. These three are empty if those edges alone make a cycle.
    std::vector<EventId> criticalPath;
    std::optional<Nanoseconds> criticalTime;
    /// How much longer each event could take before it lay on that path. Empty too if waits are missing.
    std::vector<Nanoseconds> slack;
    bool lacksWaits = false; ///< The file leaves out waits between its streams, so the true path may be longer.
};

struct DeclaredEdge {
    enum class Kind : std::uint8_t { Stream, Wait };

    EventId from = 0;
    EventId to = 0;
    Kind kind{};
};

/// The edges that the file declares, with events numbered from the trace's first.
std::vector<DeclaredEdge> declaredEdgesOf(const EventLog& log, const Trace& trace);

/// Nothing for a trace with no streams.
std::optional<DeclaredOrder> declaredOrderOf(const EventLog& log, const Trace& trace);

/// What the host was doing in a gap that it caused.
struct HostWork {
    std::uint32_t name = none; ///< Of the calls in which it spent most of the gap, if that is a third of it or more.
    Nanoseconds time = 0;
    std::uint32_t frame = none; ///< The one around the longest of those, or else one that covers half of the gap.
};

HostWork hostWorkIn(const EventLog& log, const IdleGap& gap);

/// What the device waited for, to follow the words "waiting for".
Message causeText(const EventLog& log, const IdleGap& gap, const HostWork& work);

/// When the devices ran something, and when nothing. Splitting a device's events into traces makes no gaps.
struct DeviceTime {
    Nanoseconds busy = 0;
    std::vector<std::vector<IdleGap>> gaps; ///< For each trace, those that end with one of its events but the first.
};

DeviceTime deviceTimeOf(const EventLog& log);

} // namespace heddle::order
