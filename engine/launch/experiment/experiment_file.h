#pragma once

#include "engine/launch/experiment/experiment.h"

namespace heddle {

constexpr std::int64_t experimentFormatVersion = 1;
constexpr std::size_t maxExperimentBytes = 4 * MiB;

/// `path` names the file in errors and anchors relative paths. An unknown key is an error, so that a typo is noticed.
Experiment parseExperiment(std::string_view text, const Path& path);

std::string toToml(const Experiment& experiment);

} // namespace heddle
