#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// Whether a kernel's registers could keep one of the launches from starting or from finishing.
bool dependsOnRegisters(const KernelModule& module, const Experiment& experiment);

/// Gives each launch the reasons why the GPU would refuse it, and the number of workgroups that the GPU holds at once.
/// With no machine code, registers are taken to limit nothing.
void applyLaunchLimits(Chain& chain, const KernelModule& module, const Compiled* code, const std::stop_token& stop);

} // namespace heddle
