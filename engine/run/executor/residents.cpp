#include "engine/run/executor/residents.h"

namespace heddle::executor {

std::optional<std::uint64_t> Dispatcher::admit(bool oneWaits) {
    std::optional<std::uint64_t> index;
    const bool hasRoom = ++m_resident <= m_capacity;
    if (hasRoom && !m_sampler) {
        do
            index = m_next++;
        while (m_sampled.contains(*index));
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

std::pair<std::uint64_t, std::uint64_t> Dispatcher::takeBatch(std::uint64_t threads) {
    constexpr std::uint64_t largestBatch = 64;
    constexpr std::uint64_t batchesOfThread = 64;
    const std::uint64_t count = m_count;
    const std::uint64_t size = std::clamp<std::uint64_t>(
        (count - std::min(count, m_next.load())) / (threads * batchesOfThread), 1, largestBatch);
    const std::uint64_t first = m_next.fetch_add(size);
    return {std::min(first, count), std::min(first + size, count)};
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

void runInBatches(Dispatcher& dispatcher, std::uint64_t threads, Workgroup& workgroup,
                  const std::function<bool(Workgroup& workgroup, bool isNew)>& advance) {
    while (true) {
        const auto [first, end] = dispatcher.takeBatch(threads);
        if (first == end)
            return;
        for (std::uint64_t index = first; index < end; ++index) {
            if (dispatcher.isDue(index)) {
                workgroup.begin(index);
                advance(workgroup, true);
            }
        }
    }
}

} // namespace heddle::executor
