#pragma once

#include "engine/studies/order/breakdown.h"

namespace heddle::order {

/// One operation of communication, with the event that each device ran for it.
struct Collective {
    std::string name;
    std::string group;
    std::optional<std::int64_t> bytes;
    std::vector<EventId> events;
    /// The shortest of them. All end together, so its device came last, and the others waited for the difference. That
    /// holds whatever the devices' clocks say.
    EventId last = 0;
    Nanoseconds longestWait = 0;
};

struct RankDelays {
    std::string device;
    std::uint64_t timesLast = 0;
    Nanoseconds waited = 0; ///< For others.
    Nanoseconds caused = 0; ///< The longest wait of each collective to which it came last.
};

struct Collectives {
    std::vector<Collective> all; ///< By the start of their first events.
    /// Of the devices that share a collective with another. The straggler, which caused the most waiting, is first.
    std::vector<RankDelays> ranks;
};

/// Devices run the collectives of a process group in the same order, which is how they are matched.
Collectives matchCollectives(const EventLog& log, const std::vector<Work>& kinds);

/// Makes one log of those of several ranks, with their times on one clock as far as the files tell.
EventLog joinRanks(std::vector<EventLog> logs);

} // namespace heddle::order
