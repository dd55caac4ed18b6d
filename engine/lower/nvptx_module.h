#pragma once

#include "engine/compile/compiler.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// A module that runs the PTX of Artifact::Ptx. Its IR gives the names and types that PTX lacks.
KernelModule describeNvptxModule(const CompileRequest& request, const Compiled& compiled);

} // namespace heddle
