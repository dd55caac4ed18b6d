#pragma once

#include "engine/code/amd/disassembler.h"
#include "engine/code/report/report.h"

namespace heddle {

/// Gives each instruction the innermost line of the file with this name that it came from.
void addSourceLines(std::vector<Instruction>& code, const CodeObject& object, const FunctionCode& function,
                    const std::string& fileName);

/// Its control flow, waits and live registers.
Listing analyseCode(const KernelName& name, const std::vector<Instruction>& code, const Disassembler& disassembler,
                    bool isKernel);

/// Without a target, it has no occupancy.
Entry entryOf(const KernelMetadata& kernel, const FunctionCode& code, const Target* target);

/// Of machine code that has not been decoded. Like a listing's, it leaves out addresses.
std::string digestOfCode(std::string_view bytes);

} // namespace heddle
