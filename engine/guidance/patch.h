#pragma once

#include <string>

namespace heddle {

/// A unified diff, as `patch -p1` and `git apply` take it. Empty if the texts are equal.
std::string patchOf(std::string_view name, std::string_view before, std::string_view after);

} // namespace heddle
