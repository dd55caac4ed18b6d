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

/// Nothing unless the target is NVIDIA's. With no toolkit, also nothing if the source needs more than Heddle's headers
/// have.
std::optional<Compiled> compileForPtx(const CompileRequest& request, const std::stop_token& stop);

} // namespace heddle
