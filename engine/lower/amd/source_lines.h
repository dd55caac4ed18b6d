#pragma once

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Function.h>

namespace heddle::lower {

/// The innermost line that it was inlined from, in the file that has `function`. 0 if none.
inline std::uint32_t lineOf(const llvm::DILocation* location, const llvm::Function& function) {
    const llvm::DISubprogram* home = function.getSubprogram();
    for (; location != nullptr && home != nullptr; location = location->getInlinedAt())
        if (location->getLine() != 0 && location->getFilename() == home->getFilename())
            return location->getLine();
    return 0;
}

inline std::uint32_t lineOf(const llvm::Instruction& instruction) {
    return lineOf(instruction.getDebugLoc().get(), *instruction.getFunction());
}

} // namespace heddle::lower
