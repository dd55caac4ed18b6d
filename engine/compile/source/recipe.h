#pragma once

#include "engine/base/message.h"
#include "engine/base/strings.h"
#include "engine/compile/source/dialect.h"

namespace heddle {

/// What Heddle decided for a compile, where neither the user nor the project said. It follows from the source, its
/// headers and the compiler alone, and never from an earlier compile.
struct Recipe {
    Dialect runtime = Dialect::Hip;          ///< Whose runtime headers the source gets.
    bool needsCpp20 = false;                 ///< It is not valid C++17.
    std::vector<std::string> foundFolders;   ///< Folders near the source that hold headers which were not found.
    std::vector<std::string> missingHeaders; ///< Those that were found nowhere, and were left empty.

    Message describe() const {
        return phrase("Compiled with {}'s runtime headers{}.", std::string(runtime == Dialect::Hip ? "HIP" : "CUDA"),
                      needsCpp20 ? phrase(", as C++20") : "") +
               (foundFolders.empty() ? "" : phrase(" Headers were also found in {}.", join(foundFolders, ", "))) +
               (missingHeaders.empty()
                    ? ""
                    : phrase(" These headers were missing and treated as empty: {}.", join(missingHeaders, ", ")));
    }
};

} // namespace heddle
