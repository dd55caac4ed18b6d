#pragma once

#include "engine/compile/compiler.h"

namespace heddle {

/// Runs the distribution's back end alone on optimised IR, and gives an object file for an AMD target in which every
/// instruction keeps a line.
std::string compileAmdBitcode(std::string_view bitcode, const CompileOptions& options, Seconds timeLimit,
                              const std::stop_token& stop);

/// Optimises IR for an AMD processor with the distribution's LLVM, and keeps each access of memory on its own line.
std::string optimiseForChecking(std::string_view bitcode, const std::string& processor, Seconds timeLimit,
                                const std::stop_token& stop);

/// `frontEnd` is the command that made the optimised IR.
std::string compileToPtx(const std::string& bitcode, const Toolchain& toolchain, const CompileRequest& request,
                         const std::vector<std::string>& frontEnd, const std::stop_token& stop);

/// Makes the cubin of `compiled.ptx`. Throws CompileError.
void assemblePtx(Compiled& compiled, const CompileRequest& request, const std::stop_token& stop);

/// What a GPU's driver can load: the code object, linked if it was not.
std::string loadableCode(const Compiled& compiled, const std::stop_token& stop);

} // namespace heddle
