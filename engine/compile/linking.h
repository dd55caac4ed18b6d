#pragma once

#include <string_view>

namespace heddle {

/// Whether linking an object file could change its code or fail: it has several sections of code, or they have
/// relocations, or a symbol is undefined.
bool needsLinking(std::string_view objectFile);

} // namespace heddle
