#pragma once

#include "engine/run/data/number_format.h"

#include <vector>

namespace heddle::executor {

/// One matrix of a matrix instruction, by rows. Its arithmetic is done on the widest vectors that the CPU has.
struct Tile {
    /// The columns of a sum and of its right factor are a multiple of this.
    static constexpr unsigned columnsAtOnce = 8;

    /// Keeps its memory, so that an instruction allocates nothing.
    void reset(unsigned rowCount, unsigned columnCount, NumberFormat numbers);
    /// Gives `values` and `powers` what `codes` stand for.
    void decode();

    std::size_t rows = 0;
    std::size_t columns = 0;
    NumberFormat format{};
    std::vector<std::uint64_t> codes; ///< The bits of each element. Those above its format's are ignored.
    std::vector<double> values;
    std::vector<double> powers;    ///< The power of two that a tensor core sees in each element, or 0 in a zero.
    std::vector<double> unrounded; ///< Of sums, within one step of a tensor core.
};

/// Adds a b to the values of `sums`, by a fused multiply-add of doubles for each term.
void addProduct(const Tile& a, const Tile& b, Tile& sums);

/// Adds a b to the codes of `sums`, whose format is Half or Float, as NVIDIA's tensor cores do. They take `termsAtOnce`
/// products in one step, cut each off `fractionBits` below the largest, and round only their sum.
void addProductInSteps(const Tile& a, const Tile& b, Tile& sums, unsigned termsAtOnce, unsigned fractionBits);

} // namespace heddle::executor
