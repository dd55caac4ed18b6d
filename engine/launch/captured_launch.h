#pragma once

#include "engine/launch/experiment/experiment.h"

namespace heddle {

/// The first line of an experiment that a run of a whole program wrote.
constexpr std::string_view capturedMark = "# Captured from a run of the whole program.";

/// Whether a captured launch may no longer be the one that the program makes, because HIP or CUDA source was edited
/// outside its kernels and device functions. The host may work out the grid from a constant that has changed.
bool mayBeOutdated(const Experiment& experiment, std::string_view before, std::string_view after);

} // namespace heddle
