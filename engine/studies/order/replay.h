#pragma once

#include "engine/studies/order/collectives.h"

namespace heddle::order {

/// A change to the events that have a name.
struct Supposition {
    std::string name;          ///< Of a kernel or of its operator, or a part of a kernel's name.
    double speedUp = 1;        ///< For a collective, of the transfer and not of the wait for other ranks.
    bool removesWaits = false; ///< They no longer wait for other streams.

    bool operator==(const Supposition&) const = default;
};

/// What a recording would have been with some changes.
struct WhatIf {
    struct Length {
        Nanoseconds recorded = 0;
        Nanoseconds predicted = 0;
    };

    std::vector<Supposition> changes;
    std::uint64_t changedEvents = 0;
    Length whole;               ///< From the first start to the last end, on the device where that is longest.
    std::vector<Length> traces; ///< The same for each trace.
    bool assumesWaits = false;  ///< The file lacks the waits between streams.
};

/// A part of the chain of events that held up the end of the recording, for as long as it stays on one device.
struct PathLeg {
    EventId first = 0;
    EventId last = 0;
    std::uint64_t events = 0;
    Nanoseconds busy = 0; ///< Without what its collectives waited for other ranks.
};

/// All that each event waited for: its stream, other streams, its launch, and other ranks. A host is held up in turn by
/// the calls in which it waits for its device. Whatever else delayed an event is taken to stay as it was.
///
/// Where the file lacks the waits between streams, an event is taken to wait for all that was launched before it and
/// had ended when it started. So a prediction never counts on an overlap that was not seen.
class Replay {
public:
    Replay(const EventLog& log, const Collectives& collectives);

    /// Throws an Error if a change names no event, or if the dependencies make a cycle.
    WhatIf suppose(const std::vector<Supposition>& changes) const;

    /// In order of time. Empty if the dependencies make a cycle.
    std::vector<PathLeg> criticalPath() const;

    /// The waits between streams, declared or assumed, that decided when their events started.
    std::vector<Wait> bindingWaits() const;

private:
    using Moment = std::uint64_t;

    /// `to` moves with `from`, once that has used up the slack.
    struct Link {
        Moment from = 0;
        Moment to = 0;
        Nanoseconds slack = 0;
        bool isWait = false;
    };

    class Linker;

    static constexpr Moment origin = 0;

    static Moment startOf(EventId event) { return 1 + (Moment{2} * event); }

    static Moment endOf(EventId event) { return 2 + (Moment{2} * event); }

    /// `none` for a moment of the host or of a collective.
    EventId eventAt(Moment moment) const {
        return moment == origin || moment > 2 * m_log.events.size() ? none : static_cast<EventId>((moment - 1) / 2);
    }

    std::span<const Link> linksTo(Moment moment) const {
        return std::span(m_links).subspan(m_firstLinks[moment], m_firstLinks[moment + 1] - m_firstLinks[moment]);
    }

    void sortMoments(Moment count);
    std::vector<bool> eventsNamed(const std::string& name) const;
    /// How much later each moment comes, if each event is so many times as fast and those that are freed wait no more.
    std::vector<double> shiftsOfMoments(const std::vector<double>& speedUps, const std::vector<bool>& isFreed) const;

    const EventLog& m_log;
    std::vector<Link> m_links; ///< By `to`.
    std::vector<std::size_t> m_firstLinks;
    std::vector<Moment> m_order;         ///< Each after those that it waits for. Empty if there is no such order.
    std::vector<Nanoseconds> m_ownTimes; ///< By event, the part of its time that making it faster shortens.
};

} // namespace heddle::order
