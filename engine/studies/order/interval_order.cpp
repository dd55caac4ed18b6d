#include "engine/studies/order/interval_order.h"

#include "engine/run/data/buffer.h"

#include <algorithm>

namespace heddle::order {

IntervalOrder::IntervalOrder(std::span<const Event> events)
    : m_events(events), m_firstSuccessor(events.size()),
      m_earliestFrom(events.size() + 1, static_cast<std::uint32_t>(events.size())) {
    for (std::size_t i = events.size(); i-- > 0;) {
        m_firstSuccessor[i] = static_cast<std::uint32_t>(
            std::ranges::lower_bound(events.subspan(i + 1), events[i].end, {}, &Event::start) - events.begin());
        m_earliestFrom[i] = std::min(m_earliestFrom[i + 1], m_firstSuccessor[i]);
    }
}

OrderFigures IntervalOrder::figures() const {
    const auto count = static_cast<std::uint32_t>(m_events.size());
    OrderFigures figures;
    std::vector<std::uint32_t> endingAt(count + 1);
    std::uint32_t predecessors = 0;
    Nanoseconds reached = m_events.front().start;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Event& event = m_events[i];
        ++endingAt[m_firstSuccessor[i]];
        predecessors += endingAt[i];
        figures.width = std::max(figures.width, i + 1 - predecessors);
        figures.coveringEdges += endOfCover(i) - m_firstSuccessor[i];
        figures.busy += std::max(event.end, reached) - std::max(event.start, reached);
        reached = std::max(reached, event.end);
        // The sets of predecessors are nested, and so are those of successors: their sizes settle the order.
        figures.variant +=
            scramble(scramble((std::uint64_t{predecessors} << 32) + count - m_firstSuccessor[i] + 1) + event.name);
    }
    for (std::uint32_t next = 0; next < count; next = m_earliestFrom[next])
        ++figures.depth;
    figures.span = reached - m_events.front().start;
    return figures;
}

} // namespace heddle::order
