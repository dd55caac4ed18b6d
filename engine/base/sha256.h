#pragma once

#include <string>
#include <string_view>

namespace heddle {

/// In lower-case hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// The name that git gives a file with these bytes.
std::string gitBlobId(std::string_view bytes);

} // namespace heddle
