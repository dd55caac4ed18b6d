#pragma once

#include "engine/run/job/run_result.h"

namespace heddle::commands {

/// With `everything`, no table of the profile is cut to its top rows, and the sums by line and array are added.
std::string runText(const RunResult& result, bool everything);

/// As compilers print a message: the place first. `source` is the file of a fault that names none.
std::string faultText(const std::string& source, const Fault& fault);

} // namespace heddle::commands
