#pragma once

#include "engine/dispatch/chain.h"

#include <llvm/IR/Module.h>

namespace heddle::lower {

/// Whether the optimiser removed an LDS array. It removes one that is never written, and with it all that reads it, so
/// no run can find that mistake.
bool lostSharedArray(const llvm::Module& optimised);

/// By the symbol of each kernel that can reach such a read. The module must not have been optimised.
std::multimap<std::string, UnwrittenArray> findUnwrittenArrays(const llvm::Module& plain);

} // namespace heddle::lower
