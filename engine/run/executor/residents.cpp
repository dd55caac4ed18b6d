#include "engine/run/executor/residents.h"

namespace heddle::executor {

std::optional<std::uint64_t> Dispatcher::admit(bool oneWaits) {
    std::optional<std::uint64_t> index;
    const bool hasRoom = ++m_resident <= m_capacity;
    if (hasRoom && !m_sampler) {
        index = m_next++;
    } else if (hasRoom) {
        const std::scoped_lock lock(m_mutex);
        do
            index = oneWaits ? m_next++ : m_sampler();
        while (index && *index < m_count && !m_sampled.insert(*index).second);
    }
    if (index && *index < m_count)
        return index;
    retire();
    return std::nullopt;
}

void Dispatcher::endAt(std::uint64_t index) {
    const std::scoped_lock lock(m_mutex);
    m_count = std::min(m_count.load(), index);
}

void runResidents(Dispatcher& dispatcher, const std::function<std::unique_ptr<Workgroup>()>& make,
                  const std::function<bool(Workgroup& workgroup, bool isNew)>& advance) {
    std::deque<std::unique_ptr<Workgroup>> waiting;
    std::vector<std::unique_ptr<Workgroup>> spare;
    for (bool lastWaits = false;;) {
        const std::optional<std::uint64_t> index =
            waiting.empty() || lastWaits ? dispatcher.admit(lastWaits) : std::nullopt;
        if (!index && waiting.empty())
            return;
        std::unique_ptr<Workgroup> workgroup;
        if (index) {
            if (spare.empty())
                spare.push_back(make());
            workgroup = std::move(spare.back());
            spare.pop_back();
            workgroup->begin(*index);
        } else {
            workgroup = std::move(waiting.front());
            waiting.pop_front();
        }
        lastWaits = advance(*workgroup, index.has_value());
        if (lastWaits) {
            waiting.push_back(std::move(workgroup));
        } else {
            dispatcher.retire();
            spare.push_back(std::move(workgroup));
        }
    }
}

} // namespace heddle::executor
