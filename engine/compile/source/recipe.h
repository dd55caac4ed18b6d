#pragma once

#include "engine/compile/source/dialect.h"


namespace heddle {

/// What Heddle decided for a compile, where neither the user nor the project said. It follows from the source, its
/// headers and the compiler alone, and never from an earlier compile.
struct Recipe {
    Dialect runtime = Dialect::Hip;         ///< Whose runtime headers the source gets.
    bool needsCpp20 = false;                ///< It is not valid C++17.
    std::vector<std::string> foundFolders;  ///< Folders near the source that hold headers which were not found.
    std::vector<std::string> missingHeaders;   ///< Those that were found nowhere, and were left empty.
};

} // namespace heddle
