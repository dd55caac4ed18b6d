#pragma once

#include "engine/lower/amd/program_builder.h"

namespace heddle::lower {

executor::Function lowerFunction(ProgramBuilder& program, const llvm::Function& function);

} // namespace heddle::lower
