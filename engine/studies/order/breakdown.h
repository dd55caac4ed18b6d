#pragma once

#include "engine/studies/order/event_log.h"

#include <array>

namespace heddle::order {

/// What an event of a GPU does. Where events of several kinds run at once, the time counts for the first kind here.
enum class Work : std::uint8_t { Compute, Communication, Copy };

/// A fill counts as compute.
Work kindOfName(const std::string& name);

/// For each of the log's names.
std::vector<Work> kindsOfNames(const EventLog& log);

/// Where a device's time went, in one step or in all.
struct Breakdown {
    std::string device;
    std::string step; ///< Empty for the whole recording.
    Nanoseconds start = 0;
    std::array<Nanoseconds, 3> exposed{}; ///< By kind, the time in which it ran and no earlier kind did.
    std::array<Nanoseconds, 3> running{}; ///< By kind, all the time in which it ran.
    Nanoseconds idle = 0;

    Nanoseconds exposedOf(Work kind) const { return exposed.at(static_cast<std::size_t>(kind)); }

    Nanoseconds runningOf(Work kind) const { return running.at(static_cast<std::size_t>(kind)); }

    Nanoseconds total() const {
        return saturatedSum(saturatedSum(exposed[0], exposed[1]), saturatedSum(exposed[2], idle));
    }

    void add(const Breakdown& part);
};

struct Breakdowns {
    Breakdown whole; ///< Of all devices, added up.
    /// Each device's whole recording, and then its steps if it has several. A step lasts from the start of its first
    /// event to that of the next step's, so the steps add up to the whole.
    std::vector<Breakdown> parts;
};

/// The steps are the log's traces if a device has several, and otherwise the profiler's steps.
Breakdowns breakDown(const EventLog& log, const std::vector<Work>& kinds);

} // namespace heddle::order
