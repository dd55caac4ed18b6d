#include "engine/run/executor/side_search.h"

namespace heddle::executor {

bool SideSearch::pays(const Program& program, const JobLaunch& launch, const std::vector<Region>& regions) {
    constexpr std::uint64_t fewestWorkgroups = 256;
    constexpr std::uint64_t mostCopiedBytes = std::uint64_t{64} << 20;
    const std::vector<bool> written = regionsToWatch(program, launch, regions.size());
    std::uint64_t bytes = 0;
    for (std::size_t i = 0; i < regions.size(); ++i)
        bytes += written[i] ? regions[i].size : 0;
    return volumeOf(launch.grid) >= fewestWorkgroups && !launch.pointers.empty() && bytes <= mostCopiedBytes;
}

SideSearch::SideSearch(const Program& program, const JobLaunch& launch, const std::vector<Region>& regions, Work work)
    : m_ofRun(regions), m_ofSearch(regions) {
    const std::vector<bool> written = regionsToWatch(program, launch, regions.size());
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (written[i] && regions[i].marks == nullptr)
            m_ofSearch[i].data = m_copies.emplace_back(regions[i].data, regions[i].size).data();
        else
            m_ofRun[i].heldUntil = &m_ended;
    }
    m_outcome = std::async(std::launch::async, [this, search = std::move(work)] {
        const auto countDown = [](std::latch* latch) { latch->count_down(); };
        const std::unique_ptr<std::latch, decltype(countDown)> release(&m_ended);
        return search(m_ofSearch);
    });
}

} // namespace heddle::executor
