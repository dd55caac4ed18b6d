#pragma once

#include "engine/run/job/run_result.h"

namespace heddle::commands {

/// Empty if the launch has neither a profile nor counters.
std::string profileText(const LaunchResult& launch, bool everything);

std::string profileChangesText(const std::string& kernel, const MemoryProfile& before, const MemoryProfile& after);

} // namespace heddle::commands
