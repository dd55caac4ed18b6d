#include "engine/sparse/matrix.h"

#include "engine/io/error.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <sys/mman.h>

namespace heddle::sparse {
namespace {

/// Sorting writes all over these arrays, and with small pages most of its time goes to faults and to the TLB.
template <typename Value> void reserveInLargePages(std::vector<Value>& values, std::size_t count) {
    constexpr std::size_t page = std::size_t{2} << 20;
    values.reserve(count);
    void* start = values.data();
    if (std::size_t bytes = count * sizeof(Value); std::align(page, page, start, bytes) != nullptr)
        ::madvise(start, bytes / page * page, MADV_HUGEPAGE);
}

template <typename Value> std::vector<Value> largeArray(std::size_t count) {
    std::vector<Value> values;
    reserveInLargePages(values, count);
    values.resize(count);
    return values;
}

/// For each entry its column and its place, by row and then by those.
std::vector<std::uint64_t> sortedKeys(const Matrix& matrix, std::vector<Index>& rows) {
    // Neighbouring rows share a bucket where there are far more rows than entries.
    int shift = 0;
    while ((matrix.header.rows >> shift) > (2 * matrix.nnz()) + 1024)
        ++shift;
    std::vector<Index> ends((matrix.header.rows >> shift) + 2);
    for (const Index row : matrix.rows)
        ++ends[(row >> shift) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<std::uint64_t> keys = largeArray<std::uint64_t>(matrix.nnz());
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[ends[matrix.rows[i] >> shift]++] = (std::uint64_t{matrix.columns[i]} << 32) | i;
    rows = largeArray<Index>(keys.size());
    for (Index bucket = 0, begin = 0; bucket < ends.size(); begin = ends[bucket++]) {
        const auto rowOf = [&](std::uint64_t key) {
            return shift == 0 ? bucket : matrix.rows[static_cast<Index>(key)];
        };
        const auto first = keys.begin() + begin;
        const auto last = keys.begin() + ends[bucket];
        if (shift != 0)
            std::ranges::sort(first, last, {}, [&](std::uint64_t key) { return std::pair(rowOf(key), key); });
        else if (!std::is_sorted(first, last))
            std::sort(first, last);
        std::transform(first, last, rows.begin() + begin, rowOf);
    }
    return keys;
}

bool isFinished(const Matrix& matrix) {
    for (std::size_t i = 1; i < matrix.nnz(); ++i)
        if (std::pair(matrix.rows[i - 1], matrix.columns[i - 1]) >= std::pair(matrix.rows[i], matrix.columns[i]))
            return false;
    return true;
}

} // namespace

void Matrix::reserve(std::size_t count) {
    reserveInLargePages(rows, count);
    reserveInLargePages(columns, count);
    reserveInLargePages(values, count * parts());
}

void Matrix::add(Index row, Index column, double real, double imaginary) {
    if (nnz() >= largestCount)
        fail("it has more than the limit of {} entries", largestCount);
    rows.push_back(row);
    columns.push_back(column);
    values.push_back(real);
    if (parts() == 2)
        values.push_back(imaginary);
}

void Matrix::finish() {
    if (isFinished(*this))
        return;
    std::vector<Index> sortedRows;
    const std::vector<std::uint64_t> keys = sortedKeys(*this, sortedRows);
    std::vector<double> sums = largeArray<double>(values.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        __builtin_prefetch(&values[static_cast<Index>(keys[std::min(i + 24, keys.size() - 1)]) * parts()]);
        const auto column = static_cast<Index>(keys[i] >> 32);
        if (count == 0 || rows[count - 1] != sortedRows[i] || columns[count - 1] != column) {
            rows[count] = sortedRows[i];
            columns[count++] = column;
        }
        for (std::size_t part = 0; part < parts(); ++part)
            sums[((count - 1) * parts()) + part] += values[(static_cast<Index>(keys[i]) * parts()) + part];
    }
    duplicates += keys.size() - count;
    rows.resize(count);
    columns.resize(count);
    sums.resize(count * parts());
    values = std::move(sums);
}

} // namespace heddle::sparse
