#pragma once

#include "engine/predict/prediction_report.h"

namespace heddle::commands {

/// The time, what bounds it, and the busiest resources, in a line or two. `measured` is a GPU's own time.
std::string predictionSummary(const Prediction& prediction, std::optional<double> measured = {});

std::string predictionText(const PredictionReport& report, bool everything);

} // namespace heddle::commands
