#pragma once

#include "engine/studies/sparse/matrix.h"

#include <array>
#include <stop_token>

namespace heddle::sparse {

enum class Format : std::uint8_t { Coo, Csr, Csc, Ell, Dia, Bsr };

/// In capitals, as people write it.
constexpr auto namesOf(Format /*format*/) {
    return std::to_array<std::string_view>({"COO", "CSR", "CSC", "ELL", "DIA", "BSR"});
}

constexpr Index largestBlock = 8;

/// Bytes are doubles, since a format that is only sized may need more than 64 bits. Up to 2^53 they are exact.
struct FormatSize {
    Format format{};
    std::uint64_t width = 0; ///< ELL's longest row, DIA's diagonals, or the side of BSR's blocks.
    double valueBytes = 0;
    double indexBytes = 0;

    double bytes() const { return valueBytes + indexBytes; }

    /// Such as `CSR` or `BSR 4×4`.
    std::string label() const;
};

/// How many entries lie in each cell of a grid over a part of the matrix.
struct Pattern {
    struct Range {
        Index first = 0;
        Index end = 0;
        Index cells = 0;

        Index cellOf(Index index) const {
            return static_cast<Index>(std::uint64_t{index - first} * cells / (end - first));
        }
    };

    Range rows;
    Range columns;
    std::vector<Index> counts; ///< Row by row.
};

/// The ranges are cut to the matrix, and to a cell for each row or column.
Pattern patternOf(const Matrix& matrix, Pattern::Range rows, Pattern::Range columns);

struct Structure {
    Header header;
    std::uint64_t nnz = 0;
    std::uint64_t explicitZeros = 0;
    std::uint64_t duplicates = 0;
    std::vector<std::pair<Index, Index>> rowLengths; ///< Each length with how many rows have it, the shortest first.
    std::array<FormatSize, 6> sizes;
    Pattern pattern;

    const FormatSize& operator[](Format format) const { return sizes.at(static_cast<std::size_t>(format)); }

    double denseBytes() const { return static_cast<double>(header.rows) * header.columns * header.valueBytes; }

    /// A quantile of the rows' lengths.
    Index quantile(double share) const;
    /// Rows by their lengths, in ranges that double: 0, 1, 2–3, 4–7 and so on.
    std::vector<std::pair<std::string, std::uint64_t>> histogram() const;
};

Structure structureOf(const Matrix& matrix, const std::stop_token& stop = {});

} // namespace heddle::sparse
