// Built with -O3 for this processor. It includes little, so that no such code is shared with the rest of the program.

#include "tests/bench/peer_kernels.h"

#include <cmath>

namespace heddle::bench {

/// In tiles that fit the registers, as the kernel's do.
void multiplyPlainly(const float* a, const float* b, float* c, std::size_t n) {
    constexpr std::size_t rows = 4;
    constexpr std::size_t columns = 64;
    for (std::size_t left = 0; left < n; left += columns) {
        for (std::size_t top = 0; top < n; top += rows) {
            std::array<std::array<float, columns>, rows> sums{};
            for (std::size_t k = 0; k < n; ++k)
                for (std::size_t i = 0; i < rows; ++i)
                    for (std::size_t j = 0; j < columns; ++j)
                        sums[i][j] += a[((top + i) * n) + k] * b[(k * n) + left + j];
            for (std::size_t i = 0; i < rows * columns; ++i)
                c[((top + (i / columns)) * n) + left + (i % columns)] = sums[i / columns][i % columns];
        }
    }
}

void pullPlainly(const float* a, const float* b, float* c, std::size_t n) {
    constexpr std::size_t together = 64;
    for (std::size_t first = 0; first < n; first += together) {
        std::array<std::array<float, together>, 3> sums{};
        for (std::size_t other = 0; other < n; ++other) {
            for (std::size_t i = 0; i < together; ++i) {
                const float dx = a[other] - a[first + i];
                const float dy = a[n + other] - a[n + first + i];
                const float dz = a[(2 * n) + other] - a[(2 * n) + first + i];
                const float inverse = 1 / std::sqrt((dx * dx) + (dy * dy) + (dz * dz) + 0.01F);
                const float pull = b[other] * inverse * inverse * inverse;
                sums[0][i] += dx * pull;
                sums[1][i] += dy * pull;
                sums[2][i] += dz * pull;
            }
        }
        for (std::size_t i = 0; i < together; ++i)
            c[first + i] = (sums[0][i] * sums[0][i]) + (sums[1][i] * sums[1][i]) + (sums[2][i] * sums[2][i]);
    }
}

} // namespace heddle::bench
