#pragma once

#include "engine/code/report/report.h"

namespace heddle::commands {

std::string waitListText(const std::string& label, const Listing& listing);
std::string isaText(const std::string& label, const Listing& listing);
/// Where registers peak, the loops, and the instruction mix.
std::string shapeText(const std::string& label, const Listing& listing);
/// A sentence, or nothing where it is not known.
/// Such as "4 of 8 waves per SIMD with 256 threads a block, limited by lds."
std::string occupancySentence(const Residency& residency);
std::string peakText(const Listing& listing);

} // namespace heddle::commands
