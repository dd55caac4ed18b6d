#pragma once

#include <llvm/IR/IRBuilder.h>

// Unoptimised IR keeps every variable in memory, so it does not show which accesses are of real memory. All are
// therefore pinned: made volatile, and their addresses hidden behind a call. One that turns out to be of a local
// variable gets a check of its bounds, and is released to become a register. The others stay volatile.
namespace heddle::lower {

void pinAccesses(llvm::Function& function);

/// Releases the accesses of local variables and puts those in registers, until no more can be found.
void promoteLocals(llvm::Function& function);

/// Shows all addresses again.
void releaseAllAccesses(llvm::Module& module);

/// Marks every access as one of real memory, in optimised IR that has no local variables left.
void markAllAccesses(llvm::Module& module);

/// In the checking build, whether the source itself made this access volatile.
bool wasVolatileInSource(const llvm::Instruction& access);

/// Calls a function of the executor's that may end the thread. All arguments have 64 bits.
void callCheck(llvm::IRBuilder<>& builder, std::string_view name, llvm::ArrayRef<llvm::Value*> arguments);

} // namespace heddle::lower
