#pragma once

#include "engine/run/job/run_result.h"

class QComboBox;

namespace heddle::widgets {

/// Lists a run's launches, and hides the box unless it is a chain. The choice is kept where it can be.
void offerLaunches(QComboBox& box, const RunResult* run);

/// The chosen launch, or its counterpart in the baseline's run. Null if there is none.
const LaunchResult* chosenLaunch(const QComboBox& box, const RunResult* run, bool ofBaseline);

} // namespace heddle::widgets
