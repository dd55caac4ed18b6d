#pragma once

#include "engine/run/job/run_result.h"
#include "engine/base/files.h"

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
RunResult dispatchJob(const Job& job, const Launcher& launcher, const std::stop_token& stop = {});

/// The GPUs of one kind that a runner finds.
struct GpuListing {
    DeviceKind kind = DeviceKind::Hip;
    std::vector<GpuInfo> gpus;
    std::string problem; ///< Why there are none.
};

std::vector<GpuListing> askForGpus(const Launcher& launcher, const std::stop_token& stop = {});

} // namespace heddle
