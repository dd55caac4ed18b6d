#pragma once

#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

namespace heddle {

/// What was compiled and by what, with no kernels yet.
CompileReport emptyReport(const CompileRequest& request, const Compiled& compiled);
/// Analyses the code object that `request` was compiled to.
CompileReport buildReport(const CompileRequest& request, const Compiled& compiled, const std::stop_token& stop = {});
/// The same for a caller that needs only resources and occupancy. It saves the second that nvdisasm takes.
CompileReport buildReportOfResources(const CompileRequest& request, const Compiled& compiled,
                                     const std::stop_token& stop = {});

/// Compiles and analyses.
CompileReport compileReport(const CompileRequest& request, const std::stop_token& stop = {});

/// The toolchain with which source compares best with `saved`: `chosen`, or if that is empty, the report's own.
std::string toolchainToMatch(const CompileReport& saved, const std::string& chosen);

} // namespace heddle
