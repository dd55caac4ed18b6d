#pragma once

#include "engine/compile/compiler.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// The module of a source that is PTX itself. Its lines are those of the PTX.
KernelModule describePtxSource(const CompileRequest& request);

} // namespace heddle
