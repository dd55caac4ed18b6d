#pragma once

#include "engine/base/files.h"
#include "engine/base/progress.h"
#include "engine/run/job/result_format.h"

#include <stop_token>

namespace heddle {

/// How to reach a runner. It comes from the user's command line or settings, never from an opened file.
struct Launcher {
    std::string prefix; ///< Such as `ssh HOST`, quoted as for a shell. Empty for this machine.
    std::string runner; ///< Its path there. If empty, the path that it has here is tried, and then the PATH.

    bool operator==(const Launcher&) const = default;
};

/// `heddle-runner`, beside this program.
Path runnerPath();

/// Has a runner run the job. A runner that cannot be reached, goes silent or fails is an Error.
RunResult dispatchJob(const Job& job, const Launcher& launcher, const std::stop_token& stop = {},
                      const Progress& progress = {});

std::vector<GpuListing> askForGpus(const Launcher& launcher, const std::stop_token& stop = {});

} // namespace heddle
