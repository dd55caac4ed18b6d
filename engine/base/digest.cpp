#include "engine/base/digest.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>

namespace heddle {

std::string digestOf(const std::vector<std::string>& parts) {
    llvm::BLAKE3 hasher;
    for (const std::string& part : parts) {
        hasher.update(std::to_string(part.size()) + ':');
        hasher.update(part);
    }
    return llvm::toHex(hasher.final(), true);
}

} // namespace heddle
