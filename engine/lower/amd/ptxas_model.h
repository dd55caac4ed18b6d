#pragma once

#include "engine/lower/amd/ir_accesses.h"

namespace heddle::lower {

/// The memory instructions that nvcc and ptxas would make of a function's accesses. docs/memory-profile.md has the
/// rules.
std::vector<Placement> modelNvidiaAccesses(const llvm::Function& function, const std::vector<IrAccess>& accesses);

} // namespace heddle::lower
