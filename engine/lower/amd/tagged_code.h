#pragma once

#include "engine/code/isa/instruction.h"
#include "engine/lower/module/kernel_module.h"

#include <llvm/IR/Module.h>

#include "engine/run/profile/machine_code.h"
#include <map>

namespace heddle::lower {

/// A function's machine code, with the IR instruction that each instruction was made from.
struct TaggedFunction {
    std::vector<Instruction> code;
    std::vector<const llvm::Instruction*> origins; ///< Null where the back end names none.
    std::optional<MachineKernel> kernel;
};

/// Runs the back end on a copy of the module in which each instruction has a line number of its own, and reads the
/// line table back. `module` is `bitcode`, parsed. Of its kernels, only those named are compiled.
std::map<std::string, TaggedFunction> compileTagged(const llvm::Module& module, const std::string& bitcode,
                                                    const KernelModule& origin,
                                                    const std::vector<std::string>& kernelSymbols,
                                                    const std::stop_token& stop);

} // namespace heddle::lower
