#pragma once

#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

namespace heddle {

/// Adds the kernels of a cubin to `report`, each with its PTX as its listing. Waits are not collected.
void addNvidiaKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled);

} // namespace heddle
