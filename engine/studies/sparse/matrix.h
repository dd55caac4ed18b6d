#pragma once

#include "engine/base/enum_names.h"
#include <cstdint>
#include <string>
#include <vector>

namespace heddle::sparse {

using Index = std::uint32_t;

/// Of rows, of columns and of entries, so that each fits the 32-bit indices that GPU libraries take.
constexpr std::uint64_t largestCount = INT32_MAX;

/// What products are computed in.
enum class Scalar : std::uint8_t { Float, Double, Complex };

constexpr auto namesOf(Scalar /*scalar*/) {
    return std::to_array<std::string_view>({"f32", "f64", "c128"});
}

constexpr std::size_t sizeOf(Scalar scalar) {
    return std::size_t{4} << static_cast<int>(scalar);
}

/// What a file says of its matrix.
struct Header {
    std::string name;
    std::string field; ///< Such as `real`, `pattern` or `float32`.
    std::string symmetry = "general";
    Index rows = 0;
    Index columns = 0;
    std::uint32_t valueBytes = 8;
    Scalar scalar = Scalar::Double;
};

/// Coordinates, so that its size depends on its entries alone.
struct Matrix {
    Header header;
    std::vector<Index> rows;
    std::vector<Index> columns;
    std::vector<double> values; ///< Two for each entry if they are complex.
    std::uint64_t duplicates = 0;

    std::size_t nnz() const { return rows.size(); }

    std::size_t parts() const { return header.scalar == Scalar::Complex ? 2 : 1; }

    void reserve(std::size_t count);
    /// Throws an Error past the limit.
    void add(Index row, Index column, double real, double imaginary = 0);
    /// Sorts by row and column, and sums duplicates. All that takes a matrix needs this done.
    void finish();
};

} // namespace heddle::sparse
