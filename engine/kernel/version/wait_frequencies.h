#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// About how often each wait of the selected kernel ran, in either version. Empty for a version that did not run.
struct WaitFrequencies {
    struct Reason {
        WaitReasonChange change;
        Figure before;
        Figure after;
    };

    std::vector<Figure> before;
    std::vector<Figure> after;
    /// Those whose frequency changed most come first, and then the most frequent. With no run they keep their order.
    std::vector<Reason> reasons;
};

/// `run` may be null.
WaitFrequencies waitFrequenciesOf(const SideBySide& view, const RunResult* run);

} // namespace heddle
