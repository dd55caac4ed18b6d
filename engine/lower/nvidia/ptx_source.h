#pragma once

#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/compile/compiler.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// Its parameters are named as in the PTX, and it has no name yet.
KernelSignature signatureOfPtx(const ptx::Function& kernel);

/// The module of a source that is PTX itself. Its lines are those of the PTX.
KernelModule describePtxSource(const CompileRequest& request);

} // namespace heddle
