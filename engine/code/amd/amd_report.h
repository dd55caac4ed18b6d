#pragma once

#include "engine/code/amd/code_object.h"
#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

namespace heddle {

/// Gives each instruction the innermost line of the file with this name that it came from.
void addSourceLines(std::vector<Instruction>& code, const CodeObject& object, const FunctionCode& function,
                    const std::string& fileName);

/// Adds the kernels of a compiled code object to `report`, with their listings and waits.
void addAmdKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled,
                   const std::stop_token& stop);

/// Without a target, it has no occupancy.
Entry entryOf(const KernelMetadata& kernel, const FunctionCode& code, const Target* target);

/// Of machine code that has not been decoded. Like a listing's, it leaves out addresses.
std::string digestOfCode(std::string_view bytes);

} // namespace heddle
