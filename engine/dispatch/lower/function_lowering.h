#pragma once

#include "engine/dispatch/lower/program_builder.h"

namespace heddle::lower {

cpu::Function lowerFunction(ProgramBuilder& program, const llvm::Function& function);

} // namespace heddle::lower
