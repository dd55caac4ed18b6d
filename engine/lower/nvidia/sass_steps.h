#pragma once

#include "engine/code/nvidia/sass.h"
#include "engine/run/profile/machine_code.h"

namespace heddle {

/// One for each instruction. They have no lines yet.
std::vector<MachineStep> stepsOfSass(const SassFunction& function);

} // namespace heddle
