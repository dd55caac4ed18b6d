#include "engine/studies/order/replay.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/origins.h"

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace heddle::order {

class Replay::Linker {
public:
    Linker(const EventLog& log, std::vector<Link>& links)
        : m_log(log), m_links(links), m_streams(log.streams.size()),
          m_count(startOf(static_cast<EventId>(log.events.size()))) {
        for (const std::vector<EventId>& events : eventsByDevice(log))
            for (const EventId id : events)
                m_streams[log.events[id].stream].push_back(id);
        for (const std::vector<EventId>& stream : m_streams) {
            if (stream.empty())
                continue;
            const Event& first = log.events[stream.front()];
            m_streamsOfDevices[log.deviceOf(first)].push_back(&stream);
            m_streamsOfRanks[log.rankOf(first)].push_back(&stream);
        }
    }

    Moment count() const { return m_count; }

    void linkHosts() {
        std::vector<EventId> lastLaunched(m_log.launches.size(), none);
        std::map<std::uint32_t, bool> launchesWork;
        for (EventId id = 0; id < m_log.events.size(); ++id) {
            if (const std::uint32_t launch = m_log.events[id].launch; launch != none) {
                lastLaunched[launch] = id;
                launchesWork[m_log.launches[launch].thread] = true;
            }
        }
        std::vector<std::uint32_t> calls(m_log.launches.size());
        std::iota(calls.begin(), calls.end(), 0);
        std::ranges::sort(calls, {}, [&](std::uint32_t call) { return std::pair(m_log.launches[call].end, call); });
        for (const std::uint32_t index : calls) {
            const HostSpan& call = m_log.launches[index];
            const std::string& name = m_log.names[call.name];
            const EventId own = lastLaunched[index];
            if (launchesWork[call.thread] && contains(name, "Synchronize"))
                linkBlockingCall(call, none);
            else if (own != none && m_log.events[own].end <= call.end && contains(name, "Memcpy"))
                linkBlockingCall(call, own);
        }
    }

    void linkStarts() {
        std::multimap<EventId, EventId> waits;
        for (const Wait& wait : m_log.waits)
            waits.emplace(wait.to, wait.from);
        for (const std::vector<EventId>& stream : m_streams) {
            for (std::size_t i = 0; i < stream.size(); ++i) {
                const Event& event = m_log.events[stream[i]];
                if (i > 0)
                    awaitEnd(stream[i - 1], false);
                for (auto [wait, end] = waits.equal_range(stream[i]); wait != end; ++wait)
                    awaitEnd(wait->second, true);
                if (m_log.lacksWaits)
                    assumeWaits(stream[i], stream);
                if (event.launch != none)
                    m_causes.push_back(hostAt(m_log.launches[event.launch], event.start));
                else if (i == 0)
                    m_causes.push_back({origin, m_causes.empty() ? event.start : firstStartOf(event)});
                link(startOf(stream[i]));
            }
        }
    }

    /// Returns a moment that moves with the last of its events to start.
    Moment linkArrivals(const Collective& collective) {
        for (const EventId id : collective.events)
            m_causes.push_back({startOf(id), -m_log.events[id].duration()});
        link(m_count);
        return m_count++;
    }

private:
    /// A moment that another waits for, and the time until which it held that one up.
    struct Cause {
        Moment moment = 0;
        Nanoseconds until = 0;
        bool isWait = false;
    };

    using Streams = std::vector<const std::vector<EventId>*>;

    void awaitEnd(EventId event, bool isWait) { m_causes.push_back({endOf(event), m_log.events[event].end, isWait}); }

    void link(Moment to) {
        const Nanoseconds latest = std::ranges::max(m_causes, {}, &Cause::until).until;
        for (const Cause& cause : m_causes)
            m_links.push_back({cause.moment, to, latest - cause.until, cause.isWait});
        m_causes.clear();
    }

    Nanoseconds firstStartOf(const Event& event) {
        Nanoseconds first = event.start;
        for (const std::vector<EventId>* stream : m_streamsOfDevices[m_log.deviceOf(event)])
            first = std::min(first, m_log.events[stream->front()].start);
        return first;
    }

    /// The last event of a stream that was launched before one time and had ended by another, or `none`.
    EventId lastDone(const std::vector<EventId>& stream, Nanoseconds launched, Nanoseconds ended) const {
        const auto after = std::ranges::partition_point(stream, [&](EventId id) {
            return m_log.events[id].end <= ended && m_log.launchTimeOf(m_log.events[id]) <= launched;
        });
        return after == stream.begin() ? none : *std::prev(after);
    }

    void assumeWaits(EventId id, const std::vector<EventId>& own) {
        const Event& event = m_log.events[id];
        for (const std::vector<EventId>* other : m_streamsOfDevices[m_log.deviceOf(event)])
            if (const EventId done = other == &own ? none : lastDone(*other, m_log.launchTimeOf(event), event.start);
                done != none && m_log.events[done].start < event.start)
                awaitEnd(done, true);
    }

    /// The host's part in what a call brings about at `latest` or before.
    Cause hostAt(const HostSpan& call, Nanoseconds latest) {
        constexpr Nanoseconds launchLatency = 10000;
        const auto& resumptions = m_resumptions[m_log.rankOfThread(call.thread)];
        const auto after = std::ranges::upper_bound(resumptions, call.start, {}, &Cause::until);
        return {after == resumptions.begin() ? origin : std::prev(after)->moment,
                std::min(call.start + launchLatency, latest)};
    }

    /// With no `awaited` event, the call is taken to wait for all that its rank had finished when it returned.
    void linkBlockingCall(const HostSpan& call, EventId awaited) {
        const std::uint32_t rank = m_log.rankOfThread(call.thread);
        m_causes.push_back(hostAt(call, call.start));
        if (awaited != none)
            awaitEnd(awaited, false);
        for (const std::vector<EventId>* stream : awaited == none ? m_streamsOfRanks[rank] : Streams())
            if (const EventId done = lastDone(*stream, call.start, call.end); done != none)
                awaitEnd(done, false);
        link(m_count);
        // An empty call must not count as ahead of a launch that began at the same time.
        m_resumptions[rank].push_back({m_count++, std::max(call.end, call.start + 1)});
    }

    const EventLog& m_log;
    std::vector<Link>& m_links;
    std::vector<std::vector<EventId>> m_streams;
    std::map<std::string_view, Streams> m_streamsOfDevices;
    std::map<std::uint32_t, Streams> m_streamsOfRanks;
    std::map<std::uint32_t, std::vector<Cause>> m_resumptions; ///< By rank, the ends of its blocking calls.
    std::vector<Cause> m_causes;
    Moment m_count;
};

Replay::Replay(const EventLog& log, const Collectives& collectives) : m_log(log), m_ownTimes(log.events.size()) {
    if (log.streams.empty())
        fail("{} declares no dependencies, so nothing can be predicted from it", log.name);
    Linker linker(log, m_links);
    linker.linkHosts();
    linker.linkStarts();
    std::vector<Moment> endsWith(log.events.size());
    for (EventId id = 0; id < log.events.size(); ++id)
        std::tie(endsWith[id], m_ownTimes[id]) = std::pair(startOf(id), log.events[id].duration());
    for (const Collective& collective : collectives.all) {
        const Moment arrival = linker.linkArrivals(collective);
        for (const EventId id : collective.events)
            std::tie(endsWith[id], m_ownTimes[id]) = std::pair(arrival, log.events[collective.last].duration());
    }
    for (EventId id = 0; id < log.events.size(); ++id)
        m_links.push_back({endsWith[id], endOf(id)});
    sortMoments(linker.count());
}

void Replay::sortMoments(Moment count) {
    std::ranges::sort(m_links, {},
                      [](const Link& link) { return std::tuple(link.to, link.slack, link.isWait, ~link.from); });
    m_firstLinks.resize(count + 1);
    std::vector<std::uint32_t> dependents(count);
    for (const Link& link : m_links) {
        ++m_firstLinks[link.to + 1];
        ++dependents[link.from];
    }
    std::partial_sum(m_firstLinks.begin(), m_firstLinks.end(), m_firstLinks.begin());
    for (Moment moment = 0; moment < count; ++moment)
        if (dependents[moment] == 0)
            m_order.push_back(moment);
    for (std::size_t i = 0; i < m_order.size(); ++i)
        for (const Link& link : linksTo(m_order[i]))
            if (--dependents[link.from] == 0)
                m_order.push_back(link.from);
    std::ranges::reverse(m_order);
    m_order.resize(m_order.size() == count ? count : 0);
}

std::vector<bool> Replay::eventsNamed(const std::string& name) const {
    auto found = std::ranges::find(m_log.names, name);
    if (found == m_log.names.end())
        found = std::ranges::find(m_log.names, "aten::" + name);
    const auto exact = static_cast<std::size_t>(found - m_log.names.begin());
    std::vector<bool> fits(m_log.names.size());
    for (std::size_t i = 0; i < fits.size(); ++i)
        fits[i] = exact < fits.size() ? i == exact : contains(m_log.names[i], name);
    std::vector<bool> named;
    for (const Event& event : m_log.events) {
        const Origin from = exact < fits.size() && !fits[event.name] ? originOf(m_log, event) : Origin();
        named.push_back(fits[event.name] ||
                        (from.innerOperator != none &&
                         (fits[m_log.frames[from.innerOperator].name] || fits[m_log.frames[from.outerOperator].name])));
    }
    if (name.empty() || std::ranges::count(named, true) == 0)
        fail("{} has no kernel or operator named '{}'", m_log.name, name);
    return named;
}

std::vector<double> Replay::shiftsOfMoments(const std::vector<double>& speedUps,
                                            const std::vector<bool>& isFreed) const {
    // A double holds a shift of months to the nanosecond, and cannot overflow.
    std::vector<double> shifts(m_order.size());
    for (const Moment moment : m_order) {
        const EventId event = eventAt(moment);
        double shift = moment == origin ? 0 : -HUGE_VAL;
        for (const Link& link : linksTo(moment))
            if (!link.isWait || !isFreed[event])
                shift = std::max(shift, shifts[link.from] - static_cast<double>(link.slack));
        const double ownTime = event != none && moment == endOf(event) ? static_cast<double>(m_ownTimes[event]) : 0;
        shifts[moment] = shift + (ownTime > 0 ? std::round(ownTime / speedUps[event]) - ownTime : 0);
    }
    return shifts;
}

WhatIf Replay::suppose(const std::vector<Supposition>& changes) const {
    if (m_order.empty())
        fail("the dependencies of {} contradict each other, so nothing can be predicted from them", m_log.name);
    std::vector<double> speedUps(m_log.events.size(), 1);
    std::vector<bool> isFreed(m_log.events.size());
    for (const Supposition& change : changes) {
        const std::vector<bool> named = eventsNamed(change.name);
        for (EventId id = 0; id < named.size(); ++id) {
            speedUps[id] *= named[id] ? change.speedUp : 1;
            isFreed[id] = isFreed[id] || (named[id] && change.removesWaits);
        }
    }
    const std::vector<double> shifts = shiftsOfMoments(speedUps, isFreed);
    const auto lengthOf = [&](auto&& events) {
        const Nanoseconds start = m_log.events[events.front()].start;
        Nanoseconds recorded = 0;
        std::pair predicted(HUGE_VAL, -HUGE_VAL);
        for (const EventId id : events) {
            const Event& event = m_log.events[id];
            recorded = std::max(recorded, event.end - start);
            predicted = {std::min(predicted.first, static_cast<double>(event.start - start) + shifts[startOf(id)]),
                         std::max(predicted.second, static_cast<double>(event.end - start) + shifts[endOf(id)])};
        }
        return WhatIf::Length{recorded, std::llround(std::min(predicted.second - predicted.first, 0x1p62))};
    };
    WhatIf answer{.changes = changes, .assumesWaits = m_log.lacksWaits && m_log.streams.size() > 1};
    for (EventId id = 0; id < speedUps.size(); ++id)
        answer.changedEvents += speedUps[id] != 1 || isFreed[id] ? 1 : 0;
    for (const Trace& trace : m_log.traces)
        answer.traces.push_back(lengthOf(std::views::iota(trace.begin, trace.end)));
    for (const std::vector<EventId>& events : eventsByDevice(m_log)) {
        const WhatIf::Length device = lengthOf(events);
        answer.whole = {std::max(answer.whole.recorded, device.recorded),
                        std::max(answer.whole.predicted, device.predicted)};
    }
    return answer;
}

std::vector<PathLeg> Replay::criticalPath() const {
    std::vector<PathLeg> legs;
    const auto last =
        static_cast<EventId>(std::ranges::max_element(m_log.events, {}, &Event::end) - m_log.events.begin());
    // The first link to a moment is one with no slack.
    for (Moment moment = endOf(last); !m_order.empty() && moment != origin; moment = linksTo(moment).front().from) {
        const EventId id = eventAt(moment);
        if (id == none || moment != startOf(id))
            continue;
        if (legs.empty() || m_log.deviceOf(m_log.events[id]) != m_log.deviceOf(m_log.events[legs.back().first]))
            legs.push_back({.last = id});
        legs.back() = {id, legs.back().last, legs.back().events + 1, saturatedSum(legs.back().busy, m_ownTimes[id])};
    }
    std::ranges::reverse(legs);
    return legs;
}

std::vector<Wait> Replay::bindingWaits() const {
    std::vector<Wait> waits;
    for (EventId id = 0; id < m_log.events.size(); ++id)
        if (const Link& link = linksTo(startOf(id)).front(); link.isWait)
            waits.push_back({eventAt(link.from), id});
    return waits;
}

} // namespace heddle::order
