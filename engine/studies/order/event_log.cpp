#include "engine/studies/order/event_log.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/markup.h"
#include "engine/base/parallel.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/studies/order/times.h"

#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace heddle::order {

std::uint32_t Names::numberOf(std::string_view text) {
    if (const auto found = m_numbers.find(text); found != m_numbers.end())
        return found->second;
    return m_numbers.emplace(m_texts.emplace_back(text), m_numbers.size()).first->second;
}

void arrange(EventLog& log, const std::vector<std::string>& ids) {
    if (log.events.size() >= none)
        fail("it has more than the limit of {} events", none - 1);
    std::vector<EventId> ends(ids.size() + 1);
    for (const Event& event : log.events)
        ++ends[event.trace + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    log.traces.clear();
    for (std::size_t i = 0; i < ids.size(); ++i)
        if (ends[i] < ends[i + 1])
            log.traces.push_back({ids[i], ends[i], ends[i + 1]});
    std::vector<EventId> order(log.events.size());
    for (EventId id = 0; id < order.size(); ++id)
        order[ends[log.events[id].trace]++] = id;
    std::vector<Event> sorted(order.size());
    std::vector<EventId> places(order.size());
    forEachIndex(log.traces.size(), coreCount(), [&](std::size_t index) {
        const Trace& trace = log.traces[index];
        std::ranges::sort(order.begin() + trace.begin, order.begin() + trace.end, {},
                          [&](EventId id) { return std::tuple(log.events[id].start, log.events[id].end, id); });
        for (EventId place = trace.begin; place < trace.end; ++place) {
            sorted[place] = log.events[order[place]];
            sorted[place].trace = static_cast<std::uint32_t>(index);
            places[order[place]] = place;
        }
    });
    log.events = std::move(sorted);
    for (Wait& wait : log.waits)
        wait = {places[wait.from], places[wait.to]};
    for (Overrun& overrun : log.overruns)
        overrun.event = places[overrun.event];
    std::ranges::sort(log.overruns, {}, &Overrun::event);
    std::ranges::sort(log.waits);
    log.waits.erase(std::ranges::unique(log.waits).begin(), log.waits.end());
}

void cutOverruns(EventLog& log) {
    // Clocks differ by a little, and a kernel may let the next one start during its last microseconds.
    constexpr Nanoseconds slack = 5000;

    struct Later {
        Nanoseconds firstStart = furthestTime;
        Nanoseconds firstEnd = furthestTime;
    };

    std::vector<Later> later(log.streams.size());
    const std::size_t known = log.overruns.size();
    for (auto id = static_cast<EventId>(log.streams.empty() ? 0 : log.events.size()); id-- > 0;) {
        Event& event = log.events[id];
        Later& next = later[event.stream];
        // A hardware queue serves several streams, so its kernels may truly overlap.
        if (event.end >= next.firstEnd && event.end - slack > next.firstStart && next.firstStart > event.start &&
            contains(log.streams[event.stream], "tream"))
            log.overruns.push_back({id, std::exchange(event.end, next.firstStart)});
        next = {event.start, std::min(next.firstEnd, event.end)};
    }
    if (log.overruns.size() == known)
        return;
    std::ranges::sort(log.overruns, {}, &Overrun::event);
    log.warnings.push_back(phrase(
        "{} events have times that cannot be true: each is still running after a later one on its stream has ended. "
        "The first is {}. They are flagged, and count only until the next event of their stream starts.",
        log.overruns.size(), shortened(log.names[log.events[log.overruns.front().event].name])));
}

std::vector<std::vector<EventId>> eventsByDevice(const EventLog& log) {
    Names devices;
    std::vector<std::vector<EventId>> groups;
    for (const Trace& trace : log.traces) {
        std::size_t device = groups.size();
        if (log.events[trace.begin].stream != none)
            device = devices.numberOf(log.deviceOf(log.events[trace.begin]));
        groups.resize(std::max(groups.size(), device + 1));
        for (EventId id = trace.begin; id < trace.end; ++id)
            groups[device].push_back(id);
    }
    const auto timesOf = [&](EventId id) { return std::tuple(log.events[id].start, log.events[id].end, id); };
    for (std::vector<EventId>& group : groups)
        if (!std::ranges::is_sorted(group, {}, timesOf))
            std::ranges::sort(group, {}, timesOf);
    return groups;
}

std::vector<std::string> waysToSplit(const EventLog& log) {
    constexpr std::size_t mostWays = 30;
    std::map<std::string, double> times;
    for (const HostSpan& span : log.annotations)
        if (const std::string& name = log.names[span.name]; name.find_last_not_of("0123456789#_ ") != std::string::npos)
            times[name.substr(0, name.find_last_not_of("0123456789#_ ") + 1)] +=
                static_cast<double>(span.end - span.start);
    auto names = mapped<std::string>(times, [](const auto& each) { return each.first; });
    stableSort(names, std::greater(), [&](const std::string& name) { return times.at(name); });
    names.resize(std::min(names.size(), mostWays));
    return names;
}

std::vector<HostSpan> annotationsNamed(const EventLog& log, std::string_view prefix, std::uint32_t rank) {
    std::vector<HostSpan> named;
    std::ranges::copy_if(log.annotations, std::back_inserter(named), [&](const HostSpan& each) {
        return log.rankOfThread(each.thread) == rank && log.names[each.name].starts_with(prefix);
    });
    std::ranges::sort(named, {}, [](const HostSpan& each) { return std::pair(each.start, -each.end); });
    std::vector<HostSpan> outermost;
    for (const HostSpan& each : named)
        if (outermost.empty() || each.end > outermost.back().end)
            outermost.push_back(each);
    return outermost;
}

std::size_t spanAround(std::span<const HostSpan> spans, Nanoseconds time) {
    const auto after = std::ranges::upper_bound(spans, time, {}, &HostSpan::start);
    return after != spans.begin() && time <= std::prev(after)->end ? after - spans.begin() - 1 : spans.size();
}

std::vector<Nanoseconds> issueTimes(const EventLog& log) {
    std::vector<Nanoseconds> times(log.events.size());
    for (const Trace& trace : log.traces) {
        const std::span<const Event> events = log.eventsOf(trace);
        const bool hasLaunches = std::ranges::any_of(events, [](const Event& each) { return each.launch != none; });
        std::map<std::uint32_t, Nanoseconds> latest; // By stream.
        for (EventId id = trace.begin; id < trace.end; ++id) {
            const Event& event = log.events[id];
            if (event.launch != none)
                latest[event.stream] = log.launchTimeOf(event);
            if (const auto found = latest.find(event.stream); found != latest.end())
                times[id] = found->second;
            else
                times[id] = hasLaunches && latest.empty() ? -furthestTime : event.start;
        }
    }
    return times;
}

void splitByAnnotation(EventLog& log, std::string_view prefix) {
    constexpr std::size_t mostListed = 12;
    std::set<std::string> others;
    for (const HostSpan& each : log.annotations)
        if (others.size() < mostListed)
            others.insert(shortened(log.names[each.name], 60));
    if (std::ranges::none_of(log.annotations,
                             [&](const HostSpan& each) { return log.names[each.name].starts_with(prefix); }))
        fail("no annotation starts with '{}'; {}", prefix,
             others.empty() ? phrase("the file has none")
                            : phrase("the file's annotations include ") + join({others.begin(), others.end()}, ", "));
    const std::vector<Nanoseconds> times = issueTimes(log);
    std::vector<std::string> ids;
    for (const Trace& trace : log.traces) {
        const std::vector<HostSpan> spans = annotationsNamed(log, prefix, log.rankOf(log.events[trace.begin]));
        std::unordered_map<std::uint32_t, int> seen;
        const auto first = static_cast<std::uint32_t>(ids.size());
        for (const HostSpan& span : spans) {
            const int count = ++seen[span.name];
            ids.push_back(
                fmt::format("{}, {}{}", trace.id, log.names[span.name], count > 1 ? fmt::format(" ({})", count) : ""));
        }
        ids.push_back(trace.id + ", outside them");
        for (EventId id = trace.begin; id < trace.end; ++id)
            log.events[id].trace = first + static_cast<std::uint32_t>(spanAround(spans, times[id]));
    }
    arrange(log, ids);
}

} // namespace heddle::order
