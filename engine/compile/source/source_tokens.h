#pragma once

#include "engine/compile/source/source_outline.h"

namespace heddle {

/// Splits C++ into tokens with no preprocessing. Comments are dropped, and each directive is one token that starts
/// with `#`. Of the operators, only `::`, `->`, `<<<` and those that end in `=` have more than one character.
std::vector<TextSpan> tokenise(std::string_view text);

} // namespace heddle
