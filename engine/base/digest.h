#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heddle {

/// BLAKE3 in hexadecimal, for large inputs and for keys. Where the parts divide is part of the digest.
std::string digestOf(const std::vector<std::string>& parts);

} // namespace heddle
