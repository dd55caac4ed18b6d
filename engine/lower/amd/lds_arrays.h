#pragma once

#include <llvm/IR/Module.h>
#include <set>

namespace heddle::lower {

/// The symbols of the kernels that use an `extern __shared__` array.
std::set<std::string> usersOfDynamicLds(const llvm::Module& module);

} // namespace heddle::lower
