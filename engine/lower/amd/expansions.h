#pragma once

#include "engine/lower/module/kernel_module.h"
#include "engine/code/report/report.h"

namespace heddle {

/// Whether a report of that target can have them. NVIDIA's machine code cannot be read.
inline bool hasExpansions(const Target& target) {
    return target.vendor == Vendor::Amd;
}

/// What each kind of IR operation became, and the code that this was read from.
struct TracedFunction {
    std::vector<Expansion> expansions;
    std::vector<std::string> code;
};

/// By symbol. It runs the back end, with a line number for each IR instruction.
std::map<std::string, TracedFunction> traceExpansions(const KernelModule& module, const std::stop_token& stop);

/// Takes those of the functions whose code is that of the report. The others stay unknown.
void addExpansions(CompileReport& report, const std::map<std::string, TracedFunction>& traced);

} // namespace heddle
