#pragma once

#include <string>
#include <string_view>

namespace heddle {

/// Rewrites two common things that nvcc lets pass and clang refuses, and leaves every line where it was: a `__shared__`
/// barrier or pipeline state, whose constructor nvcc never runs; and a single `%` before a special register in `asm`.
std::string asClangAcceptsIt(std::string_view text);

} // namespace heddle
