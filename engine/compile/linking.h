#pragma once

#include <string_view>

namespace heddle {

/// Whether linking an object file could change its code or fail: its functions lie in several sections, or they have
/// relocations, or a symbol is undefined.
bool needsLinking(std::string_view objectFile);

} // namespace heddle
