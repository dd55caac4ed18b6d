#pragma once

#include "engine/lower/module/signature.h"
#include "engine/run/job/program.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

namespace heddle::lower {

/// Where each of a kernel's arguments starts, followed by where the last one ends.
std::vector<std::uint32_t> argumentOffsets(const llvm::Function& kernel);

/// The parameters' names and types come from debug information, since IR keeps neither. The name is left empty.
KernelSignature signatureOf(const llvm::Function& kernel);

DeviceVariable describeVariable(const llvm::GlobalVariable& variable);

/// All that the executor keeps of it but its first contents.
executor::Variable describeStorage(const llvm::GlobalVariable& variable, std::string_view sourceName);

/// Empty for a temporary.
std::string variableNameOf(const llvm::AllocaInst& allocation);

} // namespace heddle::lower
