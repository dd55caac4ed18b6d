#pragma once

#include "engine/base/error.h"

#include <llvm/IR/Module.h>

#include <memory>
#include <string>

namespace heddle {

/// The IR is damaged, or comes from a newer LLVM.
class UnreadableIr : public Error {
public:
    using Error::Error;
};

/// The module refers to `bitcode`, which must outlive it.
std::unique_ptr<llvm::Module> parseBitcode(const std::string& bitcode, llvm::LLVMContext& context);
std::string writeBitcode(llvm::Module& module);

} // namespace heddle
