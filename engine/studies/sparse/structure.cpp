#include "engine/studies/sparse/structure.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"

#include <bit>
#include <map>
#include <unordered_map>

namespace heddle::sparse {
namespace {

constexpr double indexBytes = sizeof(Index);
constexpr Index savedCells = 128;

/// Counts the entries whose key was not yet seen in their group. Groups must not come back.
template <typename Group, typename Key>
double countDistinct(const Matrix& matrix, std::uint64_t keys, const Group& groupOf, const Key& keyOf) {
    const auto count = [&](auto lastGroups) {
        std::uint64_t distinct = 0;
        for (std::size_t i = 0; i < matrix.nnz(); ++i) {
            const Index group = groupOf(i) + 1;
            distinct += std::exchange(lastGroups[keyOf(i)], group) != group ? 1 : 0;
        }
        return static_cast<double>(distinct);
    };
    return keys <= (8 * matrix.nnz()) + 65536 ? count(std::vector<Index>(keys))
                                              : count(std::unordered_map<Index, Index>());
}

FormatSize blockedSize(const Matrix& matrix, Index side) {
    const Header& header = matrix.header;
    const double blocks = countDistinct(
        matrix, (header.columns / side) + 1, [&](std::size_t i) { return matrix.rows[i] / side; },
        [&](std::size_t i) { return matrix.columns[i] / side; });
    const Index blockRows = (header.rows + side - 1) / side;
    return {Format::Bsr, side, blocks * side * side * header.valueBytes, (blocks + blockRows + 1) * indexBytes};
}

std::vector<std::pair<Index, Index>> rowLengthsOf(const Matrix& matrix) {
    std::map<Index, Index> rows;
    Index empty = matrix.header.rows;
    for (std::size_t begin = 0, end = 0; begin < matrix.nnz(); begin = end, --empty) {
        while (end < matrix.nnz() && matrix.rows[end] == matrix.rows[begin])
            ++end;
        ++rows[static_cast<Index>(end - begin)];
    }
    if (empty > 0)
        rows[0] = empty;
    return {rows.begin(), rows.end()};
}

} // namespace

std::string FormatSize::label() const {
    return format == Format::Bsr ? fmt::format("BSR {0}×{0}", width) : std::string(nameOf(format));
}

Pattern patternOf(const Matrix& matrix, Pattern::Range rows, Pattern::Range columns) {
    const auto cut = [](Pattern::Range range, Index count) {
        range.end = std::min(range.end, count);
        range.first = std::min(range.first, range.end);
        range.cells = std::min(range.cells, range.end - range.first);
        return range;
    };
    Pattern pattern{cut(rows, matrix.header.rows), cut(columns, matrix.header.columns)};
    pattern.counts.resize(std::size_t{pattern.rows.cells} * pattern.columns.cells);
    for (std::size_t i = std::ranges::lower_bound(matrix.rows, pattern.rows.first) - matrix.rows.begin();
         i < matrix.nnz() && matrix.rows[i] < pattern.rows.end && !pattern.counts.empty(); ++i)
        if (const Index column = matrix.columns[i]; column >= pattern.columns.first && column < pattern.columns.end)
            ++pattern.counts[(std::size_t{pattern.rows.cellOf(matrix.rows[i])} * pattern.columns.cells) +
                             pattern.columns.cellOf(column)];
    return pattern;
}

Index Structure::quantile(double share) const {
    double seen = 0;
    for (const auto& [length, rows] : rowLengths) {
        seen += rows;
        if (seen >= share * header.rows)
            return length;
    }
    return 0;
}

std::vector<std::pair<std::string, std::uint64_t>> Structure::histogram() const {
    std::vector<std::pair<std::string, std::uint64_t>> bins;
    for (const auto& [length, rows] : rowLengths) {
        const std::size_t bin = std::bit_width(length);
        while (bins.size() <= bin) {
            const std::uint64_t end = std::uint64_t{1} << bins.size();
            bins.emplace_back(end <= 2 ? std::to_string(end - 1) : fmt::format("{}–{}", end / 2, end - 1), 0);
        }
        bins[bin].second += rows;
    }
    return bins;
}

Structure structureOf(const Matrix& matrix, const std::stop_token& stop) {
    const Header& header = matrix.header;
    Structure structure{header, matrix.nnz(), 0, matrix.duplicates, rowLengthsOf(matrix)};
    for (std::size_t i = 0; i < matrix.values.size(); i += matrix.parts())
        structure.explicitZeros += matrix.values[i] == 0 && matrix.values[i + matrix.parts() - 1] == 0 ? 1 : 0;
    std::array<FormatSize, largestBlock - 1> blocked;
    forEachIndex(blocked.size(), coreCount(), [&](std::size_t i) {
        throwIfStopped(stop);
        blocked.at(i) = blockedSize(matrix, static_cast<Index>(i + 2));
    });
    const auto nnz = static_cast<double>(matrix.nnz());
    const double values = nnz * header.valueBytes;
    const Index longest = structure.quantile(1);
    const double padded = static_cast<double>(header.rows) * longest;
    const double diagonals = countDistinct(
        matrix, std::uint64_t{header.rows} + header.columns, [](std::size_t) { return 0U; },
        [&](std::size_t i) { return header.rows - matrix.rows[i] + matrix.columns[i]; });
    structure.sizes = {{{Format::Coo, 0, values, 2 * nnz * indexBytes},
                        {Format::Csr, 0, values, (nnz + header.rows + 1) * indexBytes},
                        {Format::Csc, 0, values, (nnz + header.columns + 1) * indexBytes},
                        {Format::Ell, longest, padded * header.valueBytes, padded * indexBytes},
                        {Format::Dia, static_cast<std::uint64_t>(diagonals),
                         diagonals * header.rows * header.valueBytes, diagonals * indexBytes},
                        std::ranges::min(blocked, {}, &FormatSize::bytes)}};
    structure.pattern = patternOf(matrix, {0, header.rows, savedCells}, {0, header.columns, savedCells});
    return structure;
}

} // namespace heddle::sparse
