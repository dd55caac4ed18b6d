#pragma once

#include "engine/studies/order/event_log.h"

namespace heddle::order {

/// What the clock alone says of a trace.
struct OrderFigures {
    std::uint32_t width = 0;
    std::uint32_t depth = 0;
    std::uint64_t coveringEdges = 0;
    Nanoseconds busy = 0;
    Nanoseconds span = 0;
    std::uint64_t variant = 0; ///< Equal for traces with the same names in the same order.

    bool operator==(const OrderFigures&) const = default;
};

/// The observed order of a trace's events: one precedes another that comes later in the trace and starts at or after
/// its end. So the events that follow one are all those from some place on, and nothing needs a matrix.
class IntervalOrder {
public:
    explicit IntervalOrder(std::span<const Event> events);

    /// The number of events if there is none.
    std::uint32_t firstSuccessor(std::uint32_t event) const { return m_firstSuccessor[event]; }

    /// Those from the first successor up to here follow it with nothing in between.
    std::uint32_t endOfCover(std::uint32_t event) const { return m_earliestFrom[m_firstSuccessor[event]]; }

    OrderFigures figures() const;

private:
    std::span<const Event> m_events;
    std::vector<std::uint32_t> m_firstSuccessor;
    std::vector<std::uint32_t> m_earliestFrom; ///< The least first successor of the events from here on.
};

} // namespace heddle::order
