#pragma once

#include "engine/run/executor/search.h"

#include <deque>
#include <future>

namespace heddle::executor {

/// A search on a thread of its own, while the launch itself runs on the others. The search must find memory as it was
/// before the launch, so it gets copies of what the launch is expected to write. Any other write waits for its end.
class SideSearch {
public:
    using Work = std::function<SearchOutcome(const std::vector<Region>& regions)>;

    /// Whether the launch is long enough, and writes little enough, to be worth the copies.
    static bool pays(const Program& program, const JobLaunch& launch, const std::vector<Region>& regions);

    SideSearch(const Program& program, const JobLaunch& launch, const std::vector<Region>& regions, Work work);

    /// What the launch must run on.
    const std::vector<Region>& regionsOfRun() const { return m_ofRun; }

    SearchOutcome finish() { return m_outcome.get(); }

private:
    std::vector<Region> m_ofRun;
    std::vector<Region> m_ofSearch;
    std::deque<std::string> m_copies;
    std::latch m_ended{1};
    std::future<SearchOutcome> m_outcome; ///< Last, so that its thread ends before the rest goes.
};

} // namespace heddle::executor
