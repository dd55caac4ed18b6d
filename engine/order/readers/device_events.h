#pragma once

#include "engine/order/event_log.h"

namespace heddle::order {

/// Gathers a GPU trace from records in any order, and ties launches and waits to its events.
class DeviceEvents {
public:
    /// A correlation number that the file does not give.
    static constexpr std::int64_t unrelated = -1;

    /// Throws an Error if it ends before it starts.
    void addEvent(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view device,
                  std::string_view stream, std::int64_t correlation);
    void addCall(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread,
                 std::int64_t correlation);
    void addAnnotation(std::string_view name, Nanoseconds start, Nanoseconds end);
    /// The call `waiting` makes a stream wait for what `other` had been given before the call `recorded`.
    void addWait(std::string_view device, std::string_view stream, std::string_view other, std::int64_t waiting,
                 std::int64_t recorded);

    bool isEmpty() const { return m_log.events.empty(); }

    /// A trace for each device.
    EventLog finish();

private:
    struct StreamWait {
        std::uint32_t stream = 0;
        std::uint32_t other = 0;
        std::int64_t waiting = 0;
        std::int64_t recorded = 0;
    };

    std::uint32_t streamOf(std::string_view device, std::string_view stream);
    void tieWaits();

    EventLog m_log;
    Names m_names;
    Names m_devices;
    Names m_streams;
    Names m_threads;
    std::string m_key;
    std::vector<std::int64_t> m_correlations; ///< Of each event.
    std::vector<std::pair<std::int64_t, HostSpan>> m_calls;
    std::vector<StreamWait> m_waits;
};

} // namespace heddle::order
