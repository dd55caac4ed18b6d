#pragma once

#include "engine/compile/syntax_tree.h"
#include "engine/kernel/guidance/remedy.h"

namespace heddle {

struct EditedSource {
    std::string text;
    Message hazard; ///< Why the edit may change what the kernel does, even where a run agrees.
};

/// `kernel` is the bare name of the function. Throws an Error if the place cannot be found, or lies in a macro.
EditedSource editSource(const SyntaxTree& tree, const std::string& kernel, const Remedy& remedy);

} // namespace heddle
