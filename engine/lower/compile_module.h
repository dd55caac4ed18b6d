#pragma once

#include "engine/lower/module/lowering.h"

namespace heddle {

/// Compiles a source for the executor, and chooses the lowering for its target. If the toolchain's IR is too new to
/// read, this compiles again with the distribution's LLVM and adds a note.
KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop = {});
/// The same without the checking build, for callers that only read the module and never run it.
KernelModule compileModuleToRead(const CompileRequest& request, const std::stop_token& stop = {});
/// The module of a request whose executor bitcode has been compiled already.
KernelModule describeModule(const CompileRequest& request, const Compiled& compiled);

struct ExecutorCode {
    Compiled compiled;
    std::string plainBitcode; ///< For the checking build. Empty if it was not asked for, or if there is PTX.
};

/// Code for the executor that needs nothing of a CUDA toolkit: AMD's IR, or PTX if that has more of the kernels.
ExecutorCode compileWithOwnHeaders(const CompileRequest& request, bool withPlainBitcode, const std::stop_token& stop);

} // namespace heddle
