#pragma once

#include "engine/base/message.h"
#include "engine/studies/order/readers/host_frames.h"

#include <map>

namespace heddle::order {

/// Gathers a GPU trace from records in any order, and ties launches and waits to its events.
class DeviceEvents {
public:
    /// A correlation number that the file does not give.
    static constexpr std::int64_t unrelated = -1;

    /// What is added from now on is of that process. Several in one file may number their devices and calls alike.
    void setProcess(std::string_view process) { m_process = m_processes.numberOf(process); }

    /// For a format that records the waits between streams, where the profiler was asked to.
    void expectWaits() { m_log.lacksWaits = false; }

    void warn(Message warning) { m_log.warnings.push_back(std::move(warning)); }

    /// Throws an Error if it ends before it starts.
    void addEvent(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view device,
                  std::string_view stream, std::int64_t correlation);
    void addCall(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread,
                 std::int64_t correlation);
    /// With no `thread` it holds for the whole process, and is no frame.
    void addAnnotation(std::string_view name, Nanoseconds start, Nanoseconds end, std::string_view thread = {});
    void addFrame(const FrameFacts& facts, Nanoseconds start, Nanoseconds end, std::string_view thread);

    /// Of the event that was added last.
    void describeCollective(CollectiveFacts facts) { m_collectives[m_log.events.size() - 1] = std::move(facts); }

    void setRank(std::optional<std::uint32_t> rank) { m_log.rank = rank; }

    void setEpoch(Nanoseconds epoch) { m_log.epoch = epoch; }

    /// The call `waiting` makes a stream wait for what `other` had been given before the call `recorded`.
    void addWait(std::string_view device, std::string_view stream, std::string_view other, std::int64_t waiting,
                 std::int64_t recorded);

    bool isEmpty() const { return m_log.events.empty(); }

    /// A trace for each device of each process.
    EventLog finish();

private:
    struct StreamWait {
        std::uint32_t stream = 0;
        std::uint32_t other = 0;
        std::int64_t waiting = 0;
        std::int64_t recorded = 0;
    };

    /// A correlation number, and the process that gave it.
    using Correlation = std::pair<std::int64_t, std::uint32_t>;

    std::uint32_t deviceOf(std::string_view device);
    std::uint32_t streamOf(std::uint32_t device, std::string_view stream);
    std::vector<std::string> deviceNames() const;
    std::uint32_t threadOf(std::string_view thread);
    void tieLaunches();
    void tieFrames();
    void tieWaits();

    EventLog m_log{.lacksWaits = true};
    Names m_names;
    Names m_processes;
    Names m_deviceNames;
    Names m_streamNames;
    Names m_threadNames;
    HostFrames m_frames;
    std::map<std::size_t, CollectiveFacts> m_collectives;                       ///< By event.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> m_threads; ///< By name and process.
    std::uint32_t m_process = m_processes.numberOf("");
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> m_devices; ///< By name and process.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> m_streams; ///< By device and name.
    std::vector<Correlation> m_correlations;                                    ///< Of each event.
    std::vector<std::pair<Correlation, HostSpan>> m_calls;
    std::vector<StreamWait> m_waits;
    bool m_callsForWaits = false;
};

} // namespace heddle::order
