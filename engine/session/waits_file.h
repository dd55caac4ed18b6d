#pragma once

#include "engine/session/opened_file.h"
#include "engine/studies/stalls/measured_waits.h"

namespace heddle {

/// Each of these throws an Error for a file of another kind.
stalls::MeasuredWaits waitsIn(const OpenedFile& file);
void takeBaseline(stalls::MeasuredWaits& measured, const OpenedFile& file);
/// From a saved prediction, or a run result that has one.
void takePrediction(stalls::MeasuredWaits& measured, const OpenedFile& file);

} // namespace heddle
