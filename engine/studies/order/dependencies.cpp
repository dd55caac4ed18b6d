#include "engine/studies/order/dependencies.h"

#include "engine/base/strings.h"
#include "engine/compile/names/traced_names.h"
#include "engine/studies/order/interval_order.h"
#include "engine/studies/order/origins.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <ranges>

namespace heddle::order {
namespace {

/// Edges between the numbers below a count.
class Edges {
public:
    Edges(std::vector<Wait> edges, std::size_t count)
        : m_edges(std::move(edges)), m_starts(count + 1), m_waiting(count) {
        std::ranges::sort(m_edges);
        for (const Wait& edge : m_edges) {
            ++m_starts[edge.from + 1];
            ++m_waiting[edge.to];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (EventId node = 0; node < count; ++node)
            if (m_waiting[node] == 0)
                m_order.push_back(node);
        for (std::size_t i = 0; i < m_order.size(); ++i)
            for (const Wait& edge : from(m_order[i]))
                if (--m_waiting[edge.to] == 0)
                    m_order.push_back(edge.to);
    }

    std::span<const Wait> from(EventId node) const {
        return std::span(m_edges).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }

    /// It lacks those that lie on a cycle or after one.
    const std::vector<EventId>& order() const { return m_order; }

    std::vector<EventId> cycle() const {
        std::vector<EventId> previous(m_waiting.size(), none);
        EventId node = none;
        for (const Wait& edge : m_edges) {
            if (m_waiting[edge.from] > 0) {
                previous[edge.to] = std::min(previous[edge.to], edge.from);
                node = edge.to;
            }
        }
        std::vector<EventId> nodes;
        for (std::size_t step = 0; node != none && step < previous.size(); ++step)
            node = previous[node];
        for (; node != none && (nodes.empty() || node != nodes.front()); node = previous[node])
            nodes.push_back(node);
        std::ranges::reverse(nodes);
        return nodes;
    }

private:
    std::vector<Wait> m_edges;
    std::vector<std::size_t> m_starts;
    std::vector<std::uint32_t> m_waiting;
    std::vector<EventId> m_order;
};

std::vector<Wait> waitEdgesOf(const EventLog& log, const Trace& trace) {
    std::vector<Wait> edges;
    for (auto wait = std::ranges::lower_bound(log.waits, trace.begin, {}, &Wait::from);
         wait != log.waits.end() && wait->from < trace.end; ++wait)
        if (wait->to >= trace.begin && wait->to < trace.end)
            edges.push_back({wait->from - trace.begin, wait->to - trace.begin});
    return edges;
}

/// A stream runs in the order of its launches. Where several threads launch, or a launch is missing, only the clock
/// tells.
std::vector<Wait> streamEdgesOf(const EventLog& log, const Trace& trace, DeclaredOrder& declared) {
    const std::span<const Event> events = log.eventsOf(trace);
    std::map<std::uint32_t, std::vector<EventId>> streams;
    for (EventId id = 0; id < events.size(); ++id)
        streams[events[id].stream].push_back(id);
    std::vector<Wait> edges;
    for (auto& stream : streams) {
        std::vector<EventId>& ids = stream.second;
        Nanoseconds reached = -furthestTime;
        for (const EventId id : ids) {
            if (events[id].start < reached)
                declared.overlapping.push_back(trace.begin + id);
            reached = std::max(reached, events[id].end);
        }
        const auto launchOf = [&](EventId id) -> const HostSpan& { return log.launches[events[id].launch]; };
        if (std::ranges::all_of(ids, [&](EventId id) {
                return events[id].launch != none && launchOf(id).thread == launchOf(ids[0]).thread;
            }))
            std::ranges::sort(ids, {}, [&](EventId id) { return std::pair(launchOf(id).start, id); });
        for (std::size_t i = 1; i < ids.size(); ++i)
            edges.push_back({ids[i - 1], ids[i]});
    }
    for (auto overrun = std::ranges::lower_bound(log.overruns, trace.begin, {}, &Overrun::event);
         overrun != log.overruns.end() && overrun->event < trace.end; ++overrun)
        declared.overlapping.push_back(overrun->event);
    std::ranges::sort(declared.overlapping);
    declared.overlapping.erase(std::ranges::unique(declared.overlapping).begin(), declared.overlapping.end());
    declared.lacksWaits = log.lacksWaits && streams.size() > 1;
    return edges;
}

/// The observed order is a chain of moments, one before each event, which keeps its edges linear in number.
std::vector<EventId> cycleOf(std::span<const Event> events, std::vector<Wait> edges) {
    if (std::ranges::all_of(edges, [](const Wait& edge) { return edge.from < edge.to; }))
        return {};
    const auto count = static_cast<EventId>(events.size());
    const IntervalOrder observed(events);
    for (EventId id = 0; id < count; ++id)
        edges.insert(edges.end(),
                     {{count + id, id}, {count + id, count + id + 1}, {id, count + observed.firstSuccessor(id)}});
    std::vector<EventId> cycle = Edges(std::move(edges), (std::size_t{2} * count) + 1).cycle();
    std::erase_if(cycle, [&](EventId node) { return node >= count; });
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    return cycle;
}

/// Time in which two events of one stream overlap counts once, for the earlier.
std::vector<Nanoseconds> ownTimesOf(std::span<const Event> events) {
    std::map<std::uint32_t, Nanoseconds> reached;
    std::vector<Nanoseconds> times;
    times.reserve(events.size());
    for (const Event& event : events) {
        Nanoseconds& until = reached.try_emplace(event.stream, event.start).first->second;
        times.push_back(std::max(event.end, until) - std::max(event.start, until));
        until = std::max(until, event.end);
    }
    return times;
}

void findCriticalPath(const std::vector<Nanoseconds>& times, const Edges& edges, DeclaredOrder& declared) {
    if (edges.order().size() < times.size())
        return;
    std::vector<Nanoseconds> before(times.size());
    std::vector<Nanoseconds> fromHere(times.size());
    std::vector<EventId> next(times.size(), none);
    for (const EventId id : edges.order())
        for (const Wait& edge : edges.from(id))
            before[edge.to] = std::max(before[edge.to], saturatedSum(before[id], times[id]));
    for (const EventId id : std::views::reverse(edges.order())) {
        for (const Wait& edge : edges.from(id))
            next[id] = next[id] == none || fromHere[edge.to] > fromHere[next[id]] ? edge.to : next[id];
        fromHere[id] = saturatedSum(times[id], next[id] == none ? 0 : fromHere[next[id]]);
    }
    const auto first = static_cast<EventId>(std::ranges::max_element(fromHere) - fromHere.begin());
    declared.criticalPath.clear();
    declared.slack.clear();
    declared.criticalTime = fromHere[first];
    for (EventId id = first; id != none; id = next[id])
        declared.criticalPath.push_back(id);
    if (declared.lacksWaits)
        return;
    declared.slack.reserve(times.size());
    for (EventId id = 0; id < times.size(); ++id)
        declared.slack.push_back(fromHere[first] - saturatedSum(before[id], fromHere[id]));
}

class GapExplainer {
public:
    explicit GapExplainer(const EventLog& log) : m_log(log) {
        // A call that synchronises lasts because the device is held up, and is never the reason.
        for (const HostSpan& call : log.launches)
            if (call.end - call.start >= longGap && !contains(log.names[call.name], "Synchronize"))
                m_longCalls.push_back(call);
        std::ranges::sort(m_longCalls, {}, &HostSpan::start);
    }

    IdleGap::Cause causeOf(const IdleGap& gap) const {
        const std::uint32_t launch = m_log.events[gap.after].launch;
        // A launch that was a little late does not explain a long gap.
        constexpr Nanoseconds usualLatency = 20000;
        if (const Nanoseconds late = launch == none ? 0 : m_log.launches[launch].end - gap.start;
            late > 0 && late >= std::min(gap.length / 2, gap.length - usualLatency))
            return IdleGap::Cause::Launch;
        if (std::ranges::binary_search(m_log.waits, Wait{gap.before, gap.after}))
            return IdleGap::Cause::EventWait;
        if (launch == none)
            return IdleGap::Cause::Unknown;
        return isOneCall(gap) ? IdleGap::Cause::HostCall : IdleGap::Cause::Queue;
    }

private:
    static constexpr Nanoseconds longGap = 50000;

    /// Whether the gap and one call are mostly the same stretch of time.
    bool isOneCall(const IdleGap& gap) const {
        const Nanoseconds margin = gap.length / 4;
        for (auto call = std::ranges::lower_bound(m_longCalls, gap.start - margin, {}, &HostSpan::start);
             gap.length >= longGap && call != m_longCalls.end() && call->start <= gap.start + margin; ++call)
            if (std::abs(call->end - (gap.start + gap.length)) <= margin &&
                m_log.rankOfThread(call->thread) == m_log.rankOf(m_log.events[gap.after]))
                return true;
        return false;
    }

    const EventLog& m_log;
    std::vector<HostSpan> m_longCalls;
};

} // namespace

std::vector<DeclaredEdge> declaredEdgesOf(const EventLog& log, const Trace& trace) {
    std::vector<DeclaredEdge> edges;
    if (log.streams.empty())
        return edges;
    DeclaredOrder ignored;
    for (const Wait& edge : streamEdgesOf(log, trace, ignored))
        edges.push_back({edge.from, edge.to, DeclaredEdge::Kind::Stream});
    for (const Wait& edge : waitEdgesOf(log, trace))
        edges.push_back({edge.from, edge.to, DeclaredEdge::Kind::Wait});
    return edges;
}

std::optional<DeclaredOrder> declaredOrderOf(const EventLog& log, const Trace& trace) {
    const std::span<const Event> events = log.eventsOf(trace);
    if (events.front().stream == none)
        return std::nullopt;
    DeclaredOrder declared;
    std::vector<Wait> edges = streamEdgesOf(log, trace, declared);
    declared.streamEdges = edges.size();
    for (const Wait& wait : waitEdgesOf(log, trace)) {
        edges.push_back(wait);
        declared.againstTheClock += events[wait.to].start < events[wait.from].end ? 1 : 0;
    }
    declared.waitEdges = edges.size() - declared.streamEdges;
    declared.cycle = cycleOf(events, edges);
    const Edges graph(std::move(edges), events.size());
    std::vector<Nanoseconds> durations(events.size());
    std::ranges::transform(events, durations.begin(), &Event::duration);
    findCriticalPath(durations, graph, declared);
    // No path can take longer than the whole trace did.
    if (declared.criticalTime > std::ranges::max(events, {}, &Event::end).end - events.front().start)
        findCriticalPath(ownTimesOf(events), graph, declared);
    for (std::vector<EventId>* ids : {&declared.cycle, &declared.criticalPath})
        for (EventId& id : *ids)
            id += trace.begin;
    return declared;
}

HostWork hostWorkIn(const EventLog& log, const IdleGap& gap) {
    if (gap.cause != IdleGap::Cause::Launch && gap.cause != IdleGap::Cause::HostCall)
        return {};
    const HostSpan& launch = log.launches[log.events[gap.after].launch];
    std::map<std::uint32_t, std::pair<HostWork, Nanoseconds>> byName; // With the longest call's time.
    HostWork most;
    for (const HostSpan& call : log.launches) {
        const Nanoseconds within = std::min(call.end, gap.start + gap.length) - std::max(call.start, gap.start);
        if (within <= 0 || log.rankOfThread(call.thread) != log.rankOfThread(launch.thread) ||
            (call.thread != launch.thread && gap.cause != IdleGap::Cause::HostCall))
            continue;
        auto& [work, longest] = byName[call.name];
        work = {call.name, saturatedSum(work.time, within), within > longest ? call.frame : work.frame};
        longest = std::max(longest, within);
        most = work.time > most.time ? work : most;
    }
    if (most.time > gap.length / 3)
        return most;
    // That the host was somewhere in a step explains nothing.
    const std::uint32_t frame = frameCovering(log, launch.thread, gap.start, gap.start + gap.length);
    return {.frame = frame != none && namesStep(log.names[log.frames[frame].name]) ? none : frame};
}

Message causeText(const EventLog& log, const IdleGap& gap, const HostWork& work) {
    switch (gap.cause) {
    case IdleGap::Cause::HostCall:
    case IdleGap::Cause::Launch: break;
    case IdleGap::Cause::EventWait: return phrase("an event of {}", log.streams[log.events[gap.before].stream]);
    case IdleGap::Cause::Queue:
        return phrase("the device itself or an unrecorded dependency: the next event was launched in time");
    default: return phrase("unknown: the file has no launch for the next event");
    }
    const HostSpan& launch = log.launches[log.events[gap.after].launch];
    const Message place = placeText(log, work.frame);
    if (work.name != none)
        return phrase("the host, which spent {} in {}", timeText(work.time), readableName(log.names[work.name], 30)) +
               (place.empty() ? "" : phrase(", under {}", place));
    return place.empty() ? phrase("the host, which called {} {} into the gap", readableName(log.names[launch.name], 30),
                                  timeText(launch.start - gap.start))
                         : phrase("the host, which was in {}", place);
}

DeviceTime deviceTimeOf(const EventLog& log) {
    DeviceTime time;
    time.gaps.resize(log.traces.size());
    const GapExplainer explainer(log);
    for (const std::vector<EventId>& events : eventsByDevice(log)) {
        EventId last = events.front();
        Nanoseconds reached = log.events[last].start;
        for (const EventId id : events) {
            const Event& event = log.events[id];
            if (event.start > reached && id != log.traces[event.trace].begin) {
                IdleGap& gap = time.gaps[event.trace].emplace_back(IdleGap{reached, event.start - reached, last, id});
                gap.cause = explainer.causeOf(gap);
            }
            time.busy = saturatedSum(time.busy, std::max(event.end, reached) - std::max(event.start, reached));
            last = event.end >= reached ? id : last;
            reached = std::max(reached, event.end);
        }
    }
    return time;
}

} // namespace heddle::order
