#include "engine/studies/order/readers/device_events.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/breakdown.h"

#include <algorithm>
#include <set>

namespace heddle::order {

std::uint32_t DeviceEvents::deviceOf(std::string_view device) {
    return m_devices.try_emplace({m_deviceNames.numberOf(device), m_process}, m_devices.size()).first->second;
}

std::uint32_t DeviceEvents::streamOf(std::uint32_t device, std::string_view stream) {
    return m_streams.try_emplace({device, m_streamNames.numberOf(stream)}, m_streams.size()).first->second;
}

std::uint32_t DeviceEvents::threadOf(std::string_view thread) {
    return m_threads.try_emplace({m_threadNames.numberOf(thread), m_process}, m_threads.size()).first->second;
}

/// A process is named only where that tells two devices apart.
std::vector<std::string> DeviceEvents::deviceNames() const {
    const std::vector<std::string> plain = m_deviceNames.all();
    const std::vector<std::string> processes = m_processes.all();
    std::vector<int> uses(plain.size());
    for (const auto& each : m_devices)
        ++uses[each.first.first];
    std::vector<std::string> names(m_devices.size());
    for (const auto& [key, number] : m_devices)
        names[number] = plain[key.first] + (uses[key.first] > 1 ? " of process " + processes[key.second] : "");
    return names;
}

void DeviceEvents::addEvent(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view device,
                            std::string_view stream, std::int64_t correlation) {
    if (end < start)
        fail("'{}' ends before it starts", name.substr(0, 100));
    m_log.events.push_back(
        {start, end, m_names.numberOf(name), streamOf(deviceOf(device), stream), none, deviceOf(device)});
    m_correlations.emplace_back(correlation, m_process);
}

void DeviceEvents::addCall(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread,
                           std::int64_t correlation) {
    m_callsForWaits = m_callsForWaits || contains(name, "StreamWaitEvent");
    if (correlation != unrelated)
        m_calls.push_back({{correlation, m_process}, {start, end, m_names.numberOf(name), threadOf(thread)}});
}

void DeviceEvents::addAnnotation(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread) {
    m_log.annotations.push_back({start, end, m_names.numberOf(name), threadOf(thread)});
    if (!thread.empty())
        addFrame({Frame::Kind::Annotation, name}, start, end, thread);
}

void DeviceEvents::addFrame(const FrameFacts& facts, Nanoseconds start, Nanoseconds end, std::string_view thread) {
    m_frames.add(facts, start, end, threadOf(thread));
}

void DeviceEvents::addWait(std::string_view device, std::string_view stream, std::string_view other,
                           std::int64_t waiting, std::int64_t recorded) {
    m_waits.push_back({streamOf(deviceOf(device), stream), streamOf(deviceOf(device), other), waiting, recorded});
}

/// Correlation numbers rise with each call, so they tell what was given to a stream before a record and after a wait.
void DeviceEvents::tieWaits() {
    using Key = std::tuple<std::uint32_t, std::int64_t, Nanoseconds, EventId>;
    std::vector<Key> given;
    for (EventId id = 0; id < m_log.events.size() && !m_waits.empty(); ++id)
        if (m_correlations[id].first != unrelated)
            given.emplace_back(m_log.events[id].stream, m_correlations[id].first, m_log.events[id].start, id);
    std::ranges::sort(given);
    for (const StreamWait& wait : m_waits) {
        const auto after = std::ranges::lower_bound(given, Key(wait.stream, wait.waiting, INT64_MIN, 0));
        const auto later = std::ranges::lower_bound(given, Key(wait.other, wait.recorded, INT64_MIN, 0));
        if (wait.stream != wait.other && after != given.end() && std::get<0>(*after) == wait.stream &&
            later != given.begin() && std::get<0>(*std::prev(later)) == wait.other)
            m_log.waits.push_back({std::get<3>(*std::prev(later)), std::get<3>(*after)});
    }
}

/// PyTorch gives a device a process number of its own, so a call of another process counts if it is the only one, and
/// the event's own process makes no calls.
void DeviceEvents::tieLaunches() {
    std::ranges::sort(m_calls, {}, [](const auto& call) { return std::pair(call.first, call.second.start); });
    std::vector<std::uint32_t> launches(m_calls.size(), none);
    std::set<std::uint32_t> callers;
    for (const auto& call : m_calls)
        callers.insert(call.first.second);
    for (EventId id = 0; id < m_log.events.size(); ++id) {
        const auto alike = std::ranges::equal_range(m_calls, m_correlations[id].first, {},
                                                    [](const auto& each) { return each.first.first; });
        const bool ofOneProcess =
            !alike.empty() && alike.front().first == alike.back().first && !callers.contains(m_correlations[id].second);
        const auto call = ofOneProcess ? alike.begin()
                                       : std::ranges::lower_bound(alike, m_correlations[id], {},
                                                                  [](const auto& each) { return each.first; });
        if (!ofOneProcess && (call == alike.end() || call->first != m_correlations[id]))
            continue;
        std::uint32_t& launch = launches[call - m_calls.begin()];
        if (launch == none) {
            launch = static_cast<std::uint32_t>(m_log.launches.size());
            m_log.launches.push_back(call->second);
        }
        m_log.events[id].launch = launch;
    }
    // A long call that launches nothing may be what a gap waited for, and one that synchronises holds the host up.
    const std::vector<std::string> names = m_names.all();
    constexpr Nanoseconds longCall = 50000;
    for (std::size_t i = 0; i < m_calls.size(); ++i)
        if (const HostSpan& call = m_calls[i].second;
            launches[i] == none && (call.end - call.start >= longCall || names[call.name].ends_with("Synchronize") ||
                                    contains(names[call.name], "Synchronize_")))
            m_log.launches.push_back(call);
}

void DeviceEvents::tieFrames() {
    std::vector<std::uint32_t> processes(m_threads.size());
    for (const auto& [key, number] : m_threads)
        processes[number] = key.second;
    std::map<std::uint32_t, CollectiveFacts> byLaunch = m_frames.finish(m_log, m_names, processes);
    for (auto& [event, facts] : m_collectives)
        if (m_log.events[event].launch != none)
            byLaunch[m_log.events[event].launch] = std::move(facts);
    for (const auto& [launch, facts] : byLaunch)
        m_log.collectiveCalls.push_back({launch, m_names.numberOf(facts.name),
                                         facts.group.empty() ? none : m_names.numberOf(facts.group), facts.bytes});
}

EventLog DeviceEvents::finish() {
    tieLaunches();
    tieFrames();
    tieWaits();
    m_log.names = m_names.all();
    // Collectives run on a stream of their own, which always waits for another.
    if (m_waits.empty() && (m_callsForWaits || std::ranges::count(kindsOfNames(m_log), Work::Communication) > 0))
        m_log.lacksWaits = true;
    const std::vector<std::string> devices = deviceNames();
    const std::vector<std::string> streams = m_streamNames.all();
    m_log.streams.resize(m_streams.size());
    for (const auto& [key, number] : m_streams)
        m_log.streams[number] = devices[key.first] + ", " + streams[key.second];
    arrange(m_log, devices);
    cutOverruns(m_log);
    return std::move(m_log);
}

} // namespace heddle::order
