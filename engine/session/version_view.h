#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// What the user has chosen to look at.
struct ViewChoice {
    KernelPair kernels;
    bool isForced = false; ///< Compares even reports of different compilers or targets.
    std::vector<LaunchShape>
        assumedLaunches;         ///< Sets the block and the dynamic LDS that a binary's occupancy is worked out for.
    std::size_t launchIndex = 0; ///< Which launch, where a chain has several of the kernel.
};

struct ComparedView {
    std::shared_ptr<const SideBySide> view;
    Messages failures;
};

/// A launch that cannot be evaluated, or a baseline that cannot be compared, costs a message and not the whole view.
ComparedView compareVersions(const Version& current, const std::optional<Version>& baseline, const ViewChoice& choice);

} // namespace heddle
