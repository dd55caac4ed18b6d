#pragma once

#include "engine/base/files.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Function.h>

namespace heddle::lower {

/// The path of the header that `file` is, or an empty text for the source itself.
inline std::string headerOf(const llvm::DIFile* file, std::string_view sourceName) {
    if (file == nullptr || std::string_view(file->getFilename()) == sourceName)
        return "";
    return (Path(file->getDirectory().str()) / file->getFilename().str()).lexically_normal();
}

inline std::string headerOf(const llvm::Function& function, std::string_view sourceName) {
    return function.getSubprogram() == nullptr ? "" : headerOf(function.getSubprogram()->getFile(), sourceName);
}

} // namespace heddle::lower
