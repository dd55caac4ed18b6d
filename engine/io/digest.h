#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heddle {

/// SHA-256 in lower-case hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// BLAKE3 in hexadecimal, for large inputs and for keys. Where the parts divide is part of the digest.
std::string digestOf(const std::vector<std::string>& parts);

} // namespace heddle
