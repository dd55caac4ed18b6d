#pragma once

#include "engine/base/error.h"

#include <llvm/Support/Error.h>

namespace heddle {

/// The value that LLVM read from a code object. If LLVM failed to, this throws an Error.
template <typename Value> Value valueOrFail(llvm::Expected<Value> expected) {
    if (!expected)
        fail("the code object is damaged: {}", llvm::toString(expected.takeError()));
    return std::move(*expected);
}

} // namespace heddle
