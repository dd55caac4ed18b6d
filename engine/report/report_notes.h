#pragma once

#include "engine/report/report.h"

namespace heddle {

/// What had to be assumed to give this occupancy, and whether the launch is impossible. A sentence each.
std::vector<std::string> assumptionsOf(const Residency& residency);

/// Cautions about the report as a whole.
std::vector<std::string> notesOf(const CompileReport& report);

} // namespace heddle
