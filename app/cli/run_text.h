#pragma once

#include "engine/run/job/run_result.h"

namespace heddle::commands {

/// With `everything`, no table of the profile is cut to its top rows, and the sums by line and array are added.
/// `product` is the one that was chosen, if that is known. A result itself names one only in its predictions.
std::string runText(const RunResult& result, bool everything, const std::string& product);

/// As compilers print a message: the place first. `source` is the file of a fault that names none.
std::string faultText(const std::string& source, const Fault& fault);

} // namespace heddle::commands
