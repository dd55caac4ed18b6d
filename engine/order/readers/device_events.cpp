#include "engine/order/readers/device_events.h"

#include "engine/io/error.h"

#include <algorithm>

namespace heddle::order {

std::uint32_t DeviceEvents::streamOf(std::string_view device, std::string_view stream) {
    return m_streams.numberOf(m_key.assign(device).append(", ").append(stream));
}

void DeviceEvents::addEvent(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view device,
                            std::string_view stream, std::int64_t correlation) {
    if (end < start)
        fail("'{}' ends before it starts", name.substr(0, 100));
    m_log.events.push_back(
        {start, end, m_names.numberOf(name), streamOf(device, stream), none, m_devices.numberOf(device)});
    m_correlations.push_back(correlation);
}

void DeviceEvents::addCall(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread,
                           std::int64_t correlation) {
    if (correlation != unrelated)
        m_calls.push_back({correlation, {start, end, m_names.numberOf(name), m_threads.numberOf(thread)}});
}

void DeviceEvents::addAnnotation(std::string_view name, Nanoseconds start, Nanoseconds end) {
    m_log.annotations.push_back({start, end, m_names.numberOf(name)});
}

void DeviceEvents::addWait(std::string_view device, std::string_view stream, std::string_view other,
                           std::int64_t waiting, std::int64_t recorded) {
    m_waits.push_back({streamOf(device, stream), streamOf(device, other), waiting, recorded});
}

/// Correlation numbers rise with each call, so they tell what was given to a stream before a record and after a wait.
void DeviceEvents::tieWaits() {
    using Key = std::tuple<std::uint32_t, std::int64_t, Nanoseconds, EventId>;
    std::vector<Key> given;
    for (EventId id = 0; id < m_log.events.size() && !m_waits.empty(); ++id)
        if (m_correlations[id] != unrelated)
            given.emplace_back(m_log.events[id].stream, m_correlations[id], m_log.events[id].start, id);
    std::ranges::sort(given);
    for (const StreamWait& wait : m_waits) {
        const auto after = std::ranges::lower_bound(given, Key(wait.stream, wait.waiting, INT64_MIN, 0));
        const auto later = std::ranges::lower_bound(given, Key(wait.other, wait.recorded, INT64_MIN, 0));
        if (wait.stream != wait.other && after != given.end() && std::get<0>(*after) == wait.stream &&
            later != given.begin() && std::get<0>(*std::prev(later)) == wait.other)
            m_log.waits.push_back({std::get<3>(*std::prev(later)), std::get<3>(*after)});
    }
}

EventLog DeviceEvents::finish() {
    std::ranges::sort(m_calls, {}, [](const auto& call) { return std::pair(call.first, call.second.start); });
    std::vector<std::uint32_t> launches(m_calls.size(), none);
    for (EventId id = 0; id < m_log.events.size(); ++id) {
        const auto call =
            std::ranges::lower_bound(m_calls, m_correlations[id], {}, [](const auto& each) { return each.first; });
        if (call == m_calls.end() || call->first != m_correlations[id])
            continue;
        std::uint32_t& launch = launches[call - m_calls.begin()];
        if (launch == none) {
            launch = static_cast<std::uint32_t>(m_log.launches.size());
            m_log.launches.push_back(call->second);
        }
        m_log.events[id].launch = launch;
    }
    // A long call that launches nothing may be what a gap waited for.
    constexpr Nanoseconds longCall = 50000;
    for (std::size_t i = 0; i < m_calls.size(); ++i)
        if (launches[i] == none && m_calls[i].second.end - m_calls[i].second.start >= longCall)
            m_log.launches.push_back(m_calls[i].second);
    tieWaits();
    m_log.names = m_names.all();
    m_log.streams = m_streams.all();
    arrange(m_log, m_devices.all());
    return std::move(m_log);
}

} // namespace heddle::order
