#pragma once

#include <cstdint>
#include <string>

namespace heddle::test {

/// Each block of a random kernel writes only its own stretch of `out`, of this many words. `in` is as long.
constexpr unsigned wordsOfRandomBlock = 4096;

/// A source with the kernels `k0` to `k{count - 1}`, whose parameters are `in`, `out`, `edge` and a number. They have
/// no undefined behaviour but accesses out of bounds and barriers that some threads miss. Only block 0 writes `edge`.
std::string randomKernels(std::uint32_t seed, unsigned count);

} // namespace heddle::test
