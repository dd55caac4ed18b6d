#pragma once

#include "engine/compile/compiler.h"
#include "engine/code/report/report.h"

namespace heddle {

/// What was compiled and by what, with no kernels yet.
CompileReport emptyReport(const CompileRequest& request, const Compiled& compiled);
/// Analyses the code object that `request` was compiled to.
CompileReport buildReport(const CompileRequest& request, const Compiled& compiled, const std::stop_token& stop = {});

/// Compiles and analyses.
CompileReport compileReport(const CompileRequest& request, const std::stop_token& stop = {});

/// Groups waits by counter and reason. A wait counts once for each counter that it names.
std::vector<WaitReason> summariseWaits(const Listing& listing);

} // namespace heddle
