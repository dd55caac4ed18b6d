#pragma once

#include "engine/launch/experiment/experiment.h"

namespace heddle {

/// A line for each parameter, as in `TILE = 32, 64`, and one for each constraint.
std::string toText(const Tuning& tuning);

/// The experiment with the tuning of such a text. An Error names the line.
Experiment withTuningText(Experiment experiment, std::string_view text);

} // namespace heddle
