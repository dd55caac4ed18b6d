#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/program/protocol/code_service.h"

namespace heddle::program {

/// Makes a captured launch that of a Triton kernel. Its constants become parameters, its autotuner's values those to
/// tune, and its compile is saved in the folder `data`, which lies within the experiment's own `folder`.
void addTritonLaunch(Experiment& experiment, const std::string& script, const KernelOutline& kernel, const Path& folder,
                     const std::string& data);

} // namespace heddle::program
