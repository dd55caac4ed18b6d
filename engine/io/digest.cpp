#include "engine/io/digest.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/SHA256.h>

namespace heddle {

std::string sha256(std::string_view bytes) {
    return llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(llvm::StringRef(bytes))), true);
}

std::string digestOf(const std::vector<std::string>& parts) {
    llvm::BLAKE3 hasher;
    for (const std::string& part : parts) {
        hasher.update(std::to_string(part.size()) + ':');
        hasher.update(part);
    }
    return llvm::toHex(hasher.final(), true);
}

} // namespace heddle
