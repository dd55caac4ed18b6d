#pragma once

#include <string>

namespace heddle::program {

/// Answers an encoded CodeRequest with an encoded CodeReply. Answers are kept in the cache.
std::string serveCode(const std::string& request);

} // namespace heddle::program
