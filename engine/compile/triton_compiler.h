#pragma once

#include "engine/compile/compiler.h"

namespace heddle {

/// The machine code and the intermediate code of a Triton kernel. They come from its cache folder if the source is one,
/// else from the user's Triton, else from the compile that a capture saved.
Compiled compileWithTriton(const CompileRequest& request, const std::stop_token& stop);

/// Copies a kernel's cache folder to the place that `request` names for it, so that this very request needs no Python.
void saveTritonCompile(const Path& folder, const CompileRequest& request);

/// Triton's own nvdisasm if it is known, else the user's. `kernel` may be null.
std::optional<Path> disassemblerFor(const TritonKernel* kernel, const std::stop_token& stop);
/// A toolchain with Triton's own ptxas if that is known, else the toolkit's. Nothing if there is neither.
std::optional<Toolchain> assemblerFor(const TritonKernel* kernel, const Target& target, const std::string& choice,
                                      const std::stop_token& stop);

} // namespace heddle
