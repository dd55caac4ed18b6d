#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace heddle::bench {

/// A launch of one kernel of kernels.hip, which the executor and its peers all make.
struct PeerLaunch {
    std::string_view name;
    const char* kernel;
    std::size_t n;
    std::array<std::size_t, 2> grid;
    std::array<std::size_t, 2> block;
    std::size_t inputs; ///< The elements of `a`, and of `b`.
    std::size_t outputs;
    bool counts = false; ///< The outputs are integers.
};

constexpr std::size_t mebi = std::size_t{1} << 20;

constexpr std::array peerLaunches{
    PeerLaunch{"tiled GEMM", "gemm", 2048, {128, 128}, {16, 16}, 4 * mebi, 4 * mebi},
    PeerLaunch{"stencil", "stencil", 8192, {128, 2048}, {64, 4}, 64 * mebi, 64 * mebi},
    PeerLaunch{"reduction", "reduction", 64 * mebi, {mebi / 4, 1}, {256, 1}, 64 * mebi, mebi / 4},
    PeerLaunch{"n-body", "nbody", 65536, {256, 1}, {256, 1}, mebi / 4, 65536},
    PeerLaunch{"histogram", "histogram", 64 * mebi, {mebi / 64, 1}, {256, 1}, 64 * mebi, 256, true},
};

/// Oclgrind needs one that is small.
constexpr PeerLaunch smallGemm{"small GEMM", "gemm", 256, {16, 16}, {16, 16}, 65536, 65536};

// The same sums in plain C++, which the compiler vectorises for this processor.
void multiplyPlainly(const float* a, const float* b, float* c, std::size_t n);
void pullPlainly(const float* a, const float* b, float* c, std::size_t n);

} // namespace heddle::bench
