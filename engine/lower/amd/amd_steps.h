#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/run/profile/machine_code.h"

namespace heddle::lower {

/// One for each instruction.
std::vector<MachineStep> stepsOfAmd(const std::vector<Instruction>& code, const ControlFlow& flow, const Target& target,
                                    std::uint32_t waveSize);

} // namespace heddle::lower
