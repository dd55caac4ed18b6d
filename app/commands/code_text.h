#pragma once

#include "engine/report/report.h"

namespace heddle::commands {

std::string waitListText(const Listing& listing);
std::string isaText(const Listing& listing);
/// Where registers peak, the loops, and the instruction mix.
std::string shapeText(const Listing& listing);
/// A sentence, or nothing where it is not known.
std::string peakText(const Listing& listing);

} // namespace heddle::commands
