#pragma once

#include "engine/program/build/build_command.h"

namespace heddle::program {

/// Carries out a command of hipcc or nvcc for the stand-in runtimes. `say` takes the compilers' warnings, and may be
/// called from any thread. Throws CompileError or BuildFailure for errors in the source.
void build(BuildCommand command, const std::function<void(std::string_view)>& say, const std::stop_token& stop = {});

} // namespace heddle::program
