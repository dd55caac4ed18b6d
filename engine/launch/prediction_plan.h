#pragma once

#include "engine/launch/run.h"

namespace heddle {

/// Has the runner predict the times of a chain that was built with a profile. Where that cannot be done, a note says
/// why.
void planPrediction(Chain& chain, const CompiledExperiment& subject, const std::stop_token& stop);

} // namespace heddle
