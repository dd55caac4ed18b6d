#pragma once

#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// The module of a kernel that Triton has compiled. The executor runs its PTX, or for AMD its LLVM IR.
KernelModule describeTritonModule(const CompileRequest& request, const Compiled& compiled);

} // namespace heddle
