#include "engine/studies/order/collectives.h"

#include "engine/base/error.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"

#include <map>

namespace heddle::order {
namespace {

Collective describeCollective(const EventLog& log, EventId id) {
    const Event& event = log.events[id];
    const std::string& kernel = log.names[event.name];
    Collective collective{.name = kernel.substr(0, kernel.find('(')), .last = id};
    const auto call = std::ranges::lower_bound(log.collectiveCalls, event.launch, {}, &CollectiveCall::launch);
    if (call != log.collectiveCalls.end() && call->launch == event.launch) {
        collective.name = log.names[call->name];
        collective.group = call->group == none ? "" : log.names[call->group];
        collective.bytes = call->bytes < 0 ? std::nullopt : std::optional(call->bytes);
    }
    return collective;
}

/// How many of `longer` come before the first of `shorter`, where one device's recording began earlier.
std::size_t leadOf(const EventLog& log, const std::vector<EventId>& longer, const std::vector<EventId>& shorter) {
    const std::size_t middle = shorter.size() / 2;
    const auto candidates = std::span(longer).subspan(middle, longer.size() - shorter.size() + 1);
    return std::ranges::min_element(
               candidates, {},
               [&](EventId id) { return std::abs(log.events[id].end - log.events[shorter[middle]].end); }) -
           candidates.begin();
}

/// `series` has the events of one group and one operation, for each device that runs it.
void matchSeries(const EventLog& log, const std::vector<std::vector<EventId>>& series, std::vector<Collective>& all) {
    const std::vector<EventId>& longest = *std::ranges::max_element(series, {}, &std::vector<EventId>::size);
    const std::size_t first = all.size();
    for (const EventId id : longest)
        all.push_back(describeCollective(log, id));
    for (const std::vector<EventId>& events : series) {
        std::size_t at = first + leadOf(log, longest, events);
        for (const EventId id : events)
            all[at++].events.push_back(id);
    }
}

std::vector<RankDelays> delaysOf(const EventLog& log, std::vector<Collective>& all) {
    std::map<std::string_view, RankDelays> byDevice;
    const auto timeOf = [&](EventId id) { return log.events[id].duration(); };
    for (Collective& each : all) {
        if (each.events.size() < 2)
            continue;
        each.last = std::ranges::min(each.events, {}, timeOf);
        for (const EventId id : each.events) {
            Nanoseconds& waited = byDevice[log.deviceOf(log.events[id])].waited;
            waited = saturatedSum(waited, timeOf(id) - timeOf(each.last));
            each.longestWait = std::max(each.longestWait, timeOf(id) - timeOf(each.last));
        }
        RankDelays& last = byDevice[log.deviceOf(log.events[each.last])];
        ++last.timesLast;
        last.caused = saturatedSum(last.caused, each.longestWait);
    }
    std::vector<RankDelays> ranks;
    for (const auto& [device, delays] : byDevice)
        ranks.emplace_back(delays).device = device;
    stableSort(ranks, std::greater(), &RankDelays::caused);
    return ranks;
}

/// Appends one log after another, and renumbers all that they refer to.
class Joiner {
public:
    void add(const EventLog& log, const std::string& label, Nanoseconds shift) {
        m_shift = shift;
        m_namesOfLog.clear();
        for (const std::string& name : log.names)
            m_namesOfLog.push_back(m_names.numberOf(name));
        m_firstThread = static_cast<std::uint32_t>(m_joined.ranksOfThreads.size());
        addDevices(log, label);
        addHost(log);
        for (const Message& warning : log.warnings)
            m_joined.warnings.push_back(phrase("{}: {}", log.name, warning));
        m_joined.lacksWaits = m_joined.lacksWaits || log.lacksWaits;
        m_joined.format = log.format;
        ++m_rank;
    }

    EventLog finish() {
        m_joined.names = m_names.all();
        return std::move(m_joined);
    }

private:
    static void offset(std::uint32_t& index, std::size_t by) { index += index == none ? 0 : by; }

    void rename(std::uint32_t& name) const { name = name == none ? none : m_namesOfLog[name]; }

    template <typename Span> Span moved(Span span) {
        if (std::max(span.end, -span.start) > furthestTime - m_shift)
            fail("a timestamp lies too far from the timestamps of the other files");
        span.start += m_shift;
        span.end += m_shift;
        rename(span.name);
        if constexpr (!std::is_same_v<Span, Event>) {
            span.thread += m_firstThread;
            m_joined.ranksOfThreads.resize(std::max<std::size_t>(m_joined.ranksOfThreads.size(), span.thread + 1),
                                           m_rank);
        }
        return span;
    }

    void addDevices(const EventLog& log, const std::string& label) {
        const auto firstEvent = static_cast<EventId>(m_joined.events.size());
        if (m_joined.events.size() + log.events.size() >= none)
            fail("it has more than the limit of {} events", none - 1);
        for (const Event& own : log.events) {
            Event& event = m_joined.events.emplace_back(moved(own));
            offset(event.stream, m_joined.streams.size());
            offset(event.launch, m_joined.launches.size());
            offset(event.trace, m_joined.traces.size());
        }
        // A rank's one device needs no name of its own.
        const auto labelled = [&](const std::string& name) {
            return log.traces.size() > 1 ? label + ", " + name
                                         : label + name.substr(std::min(name.rfind(", "), name.size()));
        };
        for (const Trace& trace : log.traces)
            m_joined.traces.push_back({labelled(trace.id), firstEvent + trace.begin, firstEvent + trace.end});
        for (const std::string& stream : log.streams)
            m_joined.streams.push_back(labelled(stream));
        m_joined.ranksOfStreams.resize(m_joined.streams.size(), m_rank);
        for (const Wait& wait : log.waits)
            m_joined.waits.push_back({firstEvent + wait.from, firstEvent + wait.to});
        for (const Overrun& overrun : log.overruns)
            m_joined.overruns.push_back(
                {firstEvent + overrun.event, std::min(overrun.claimedEnd + m_shift, furthestTime)});
    }

    void addHost(const EventLog& log) {
        const std::size_t firstFrame = m_joined.frames.size();
        for (CollectiveCall call : log.collectiveCalls) {
            offset(call.launch, m_joined.launches.size());
            rename(call.name);
            rename(call.group);
            m_joined.collectiveCalls.push_back(call);
        }
        for (const HostSpan& launch : log.launches)
            offset(m_joined.launches.emplace_back(moved(launch)).frame, firstFrame);
        for (const HostSpan& annotation : log.annotations)
            m_joined.annotations.push_back(moved(annotation));
        for (const Frame& own : log.frames) {
            Frame& frame = m_joined.frames.emplace_back(moved(own));
            offset(frame.parent, firstFrame);
            offset(frame.forward, firstFrame);
            rename(frame.shapes);
        }
    }

    EventLog m_joined;
    Names m_names;
    std::vector<std::uint32_t> m_namesOfLog;
    std::uint32_t m_rank = 0;
    std::uint32_t m_firstThread = 0;
    Nanoseconds m_shift = 0;
};

} // namespace

Collectives matchCollectives(const EventLog& log, const std::vector<Work>& kinds) {
    std::map<std::pair<std::string, std::string>, std::vector<std::vector<EventId>>> series;
    for (const std::vector<EventId>& events : eventsByDevice(log)) {
        std::map<std::pair<std::string, std::string>, std::vector<EventId>> own;
        for (const EventId id : events) {
            if (kinds[log.events[id].name] != Work::Communication)
                continue;
            Collective collective = describeCollective(log, id);
            own[{std::move(collective.group), std::move(collective.name)}].push_back(id);
        }
        for (auto& [key, ids] : own)
            series[key].push_back(std::move(ids));
    }
    Collectives found;
    for (const auto& [key, ofDevices] : series) {
        // A send has one partner, and the file does not say which.
        if (isAmong(toLower(key.second), "send recv")) {
            for (const std::vector<EventId>& events : ofDevices)
                matchSeries(log, {events}, found.all);
        } else {
            matchSeries(log, ofDevices, found.all);
        }
    }
    stableSort(found.all, std::less(), [&](const Collective& each) { return log.events[each.events.front()].start; });
    found.ranks = delaysOf(log, found.all);
    return found;
}

EventLog joinRanks(std::vector<EventLog> logs) {
    std::map<std::uint32_t, std::string> filesOfRanks;
    for (const EventLog& log : logs) {
        if (log.streams.empty())
            fail("{}: is an event log of cases, and only GPU traces can be joined as ranks", log.name);
        if (log.rank && !filesOfRanks.emplace(*log.rank, log.name).second)
            fail("{} and {} are both of rank {}; give one file for each rank", filesOfRanks[*log.rank], log.name,
                 *log.rank);
    }
    stableSort(logs, std::less(), [](const EventLog& log) { return log.rank.value_or(none); });
    const Nanoseconds earliest = std::ranges::min_element(logs, {}, &EventLog::epoch)->epoch;
    Joiner joiner;
    for (EventLog& log : logs) {
        joiner.add(log, log.rank ? fmt::format("rank {}", *log.rank) : log.name, log.epoch - earliest);
        log = {};
    }
    return joiner.finish();
}

} // namespace heddle::order
