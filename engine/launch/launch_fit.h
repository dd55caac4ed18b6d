#pragma once

#include "engine/launch/run.h"

namespace heddle {

/// The experiment with a guessed launch for `kernel`, which is fitted by running it on the CPU executor for a few
/// seconds at most. Buffers, dynamic LDS, the block and N are changed until it runs without a fault, and the grid until
/// it fills its output. What the experiment had stays as it was, so a kernel that has a launch is not run.
Experiment withFittedLaunch(const CompiledExperiment& subject, const KernelSignature& kernel,
                            const std::stop_token& stop);

} // namespace heddle
