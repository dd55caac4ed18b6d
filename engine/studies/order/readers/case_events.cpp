#include "engine/studies/order/readers/case_events.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle::order {

void CaseEvents::add(const Row& row) {
    if (row.start > row.end)
        fail("'{}' ends before it starts", row.activity);
    const std::string transition = toLower(row.transition);
    const bool aborts = isAmong(transition, "ate_abort pi_abort abort aborted");
    const bool completes = aborts || transition == "complete";
    if (!row.start && !transition.empty() && transition != "start" && !completes) {
        ++m_otherTransitions[transition];
        return;
    }
    const std::uint32_t name = m_names.numberOf(row.activity);
    if (!row.start && !transition.empty())
        m_marks.push_back({row.trace, name, m_instances.numberOf(row.instance), row.end, completes,
                           static_cast<EventId>(m_log.events.size()), aborts});
    m_log.events.push_back({row.start.value_or(row.end), row.end, name, none, none, row.trace});
}

EventLog CaseEvents::finish(const std::vector<std::string>& ids) {
    std::ranges::sort(m_marks);
    std::deque<const Mark*> open;
    std::size_t neverCompleted = 0;
    std::size_t aborted = 0;
    for (const Mark& mark : m_marks) {
        if (!open.empty() && std::tie(open[0]->trace, open[0]->name, open[0]->instance) !=
                                 std::tie(mark.trace, mark.name, mark.instance))
            neverCompleted += std::exchange(open, {}).size();
        if (!mark.completes) {
            open.push_back(&mark);
        } else if (!open.empty()) {
            m_log.events[mark.event].start = open.front()->time;
            m_log.events[open.front()->event].trace = none;
            open.pop_front();
            aborted += mark.aborts ? 1 : 0;
        } else if (mark.aborts) {
            m_log.events[mark.event].trace = none;
            ++m_otherTransitions["abort"];
        }
    }
    std::erase_if(m_log.events, [](const Event& event) { return event.trace == none; });
    if (neverCompleted + open.size() > 0)
        m_log.warnings.push_back(phrase("{} activities start and never complete. They are kept, with no length.",
                                        neverCompleted + open.size()));
    if (aborted > 0)
        m_log.warnings.push_back(phrase("{} activities were aborted. Each counts until its abort.", aborted));
    for (const auto& [transition, count] : m_otherTransitions)
        m_log.warnings.push_back(
            phrase("{} rows have the transition '{}', which is neither a start nor a completion, and are left out.",
                   count, transition));
    m_log.names = m_names.all();
    arrange(m_log, ids);
    if (m_log.traces.size() < ids.size())
        m_log.warnings.push_back(phrase("{} cases have no event, and are left out.", ids.size() - m_log.traces.size()));
    return std::move(m_log);
}

} // namespace heddle::order
