#pragma once

#include "engine/studies/sparse/structure.h"

#include <span>

namespace heddle::sparse {

/// Scalars of the matrix's own type.
using Values = std::vector<std::byte>;

Values valuesOf(std::span<const double> parts, Scalar scalar);

/// A matrix built in one format. The CPU and the GPU take the same arrays.
struct StoredMatrix {
    Format format{};
    Scalar scalar{};
    Index rows = 0;
    Index columns = 0;
    Index width = 0;
    /// Where each row, column or row of blocks starts. For COO, the row of each entry.
    std::vector<Index> starts;
    /// Columns; for CSC, rows; for DIA, each diagonal's column less its row, as an int.
    std::vector<Index> indices;
    /// ELL and DIA hold one slot of all rows and then the next. A block holds one column and then the next.
    Values values;
};

StoredMatrix layoutOf(const Matrix& matrix, const FormatSize& size);

/// The vector to multiply by. It and the product have room for a last block that sticks out.
std::vector<double> vectorFor(const Header& header);

} // namespace heddle::sparse
