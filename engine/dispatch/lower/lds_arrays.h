#pragma once

#include "engine/dispatch/chain.h"

#include <llvm/IR/Module.h>
#include <set>

namespace heddle::lower {

/// Whether the optimiser removed an LDS array. It removes one that is never written, and with it all that reads it, so
/// no run can find that mistake.
bool lostSharedArray(const llvm::Module& optimised);

/// By the symbol of each kernel that can reach such a read. The module must not have been optimised.
std::multimap<std::string, UnwrittenArray> findUnwrittenArrays(const llvm::Module& plain);

/// The symbols of the kernels that use an `extern __shared__` array.
std::set<std::string> usersOfDynamicLds(const llvm::Module& module);

} // namespace heddle::lower
