#pragma once

#include <string>

namespace heddle {

/// Rewrites each small copy between addresses that are aligned to 16 bytes as 128-bit loads and stores.
///
/// clang copies a float4 with memcpy, and its NVPTX back end makes two 64-bit accesses of that. nvcc makes one of 128
/// bits, which is why people use float4, so without this their timings would be of other code than they ship.
/// It also gives kernels the sizes of their clusters.
std::string preparedForPtx(const std::string& bitcode);

/// The same IR with no debug information but its lines.
std::string withLinesOnly(const std::string& bitcode);

} // namespace heddle
