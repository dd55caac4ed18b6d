#include "engine/studies/sparse/matrix.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <span>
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

/// A counting sort by row, and then a sort of each row. Each thread takes a range of the rows.
class EntrySorter {
public:
    explicit EntrySorter(const Matrix& matrix) : m_matrix(matrix) {
        // Neighbouring rows share a bucket where there are far more rows than entries.
        while ((matrix.header.rows >> m_shift) > (2 * matrix.nnz()) + 1024)
            ++m_shift;
        m_starts.resize((matrix.header.rows >> m_shift) + 2);
        for (const Index row : matrix.rows)
            ++m_starts[(row >> m_shift) + 1];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    }

    /// Duplicates keep their order.
    Matrix sorted() {
        const std::size_t count = m_matrix.nnz();
        // Each thread looks at every entry's row, so more of them would gain little.
        const std::size_t threads = std::min({coreCount(), std::size_t{8}, (count >> 16) + 1});
        std::vector<std::uint64_t> keys;
        Matrix result{.header = m_matrix.header, .duplicates = m_matrix.duplicates};
        forEachIndex(2, threads, [&](std::size_t half) {
            if (half == 0) {
                keys = largeArray<std::uint64_t>(count);
                result.rows = largeArray<Index>(count);
            } else {
                result.values = largeArray<double>(m_matrix.values.size());
                result.columns = largeArray<Index>(count);
            }
        });
        const auto firstBucketOf = [&](std::size_t share) {
            return static_cast<Index>(std::ranges::lower_bound(m_starts, count * share / threads) - m_starts.begin());
        };
        forEachIndex(threads, threads, [&](std::size_t share) {
            scatter(firstBucketOf(share), firstBucketOf(share + 1), keys);
            gather(firstBucketOf(share), firstBucketOf(share + 1), keys, result);
        });
        return result;
    }

private:
    /// A key is an entry's column and then its place.
    void scatter(Index firstBucket, Index endBucket, std::vector<std::uint64_t>& keys) const {
        std::vector<Index> next(m_starts.begin() + firstBucket, m_starts.begin() + endBucket);
        // Those of this range are picked out first with no branch, which would be mispredicted half the time.
        std::array<Index, 4096> own{};
        for (std::size_t begin = 0; begin < keys.size(); begin += own.size()) {
            std::size_t found = 0;
            for (std::size_t i = begin; i < std::min(begin + own.size(), keys.size()); ++i) {
                own[found] = static_cast<Index>(i);
                found += (m_matrix.rows[i] >> m_shift) - firstBucket < next.size() ? 1 : 0;
            }
            for (const Index i : std::span(own).first(found))
                keys[next[(m_matrix.rows[i] >> m_shift) - firstBucket]++] =
                    (std::uint64_t{m_matrix.columns[i]} << 32) | i;
        }
    }

    void gather(Index firstBucket, Index endBucket, std::vector<std::uint64_t>& keys, Matrix& result) const {
        for (Index bucket = firstBucket; bucket < endBucket; ++bucket) {
            const auto rowOf = [&](std::uint64_t key) {
                return m_shift == 0 ? bucket : m_matrix.rows[static_cast<Index>(key)];
            };
            const auto first = keys.begin() + m_starts[bucket];
            const auto last = keys.begin() + m_starts[bucket + 1];
            if (m_shift != 0)
                std::ranges::sort(first, last, {}, [&](std::uint64_t key) { return std::pair(rowOf(key), key); });
            else if (!std::is_sorted(first, last))
                std::sort(first, last);
            std::transform(first, last, result.rows.begin() + m_starts[bucket], rowOf);
        }
        const std::size_t parts = m_matrix.parts();
        for (std::size_t i = m_starts[firstBucket], end = m_starts[endBucket]; i < end; ++i) {
            __builtin_prefetch(&m_matrix.values[static_cast<Index>(keys[std::min(i + 24, end - 1)]) * parts]);
            result.columns[i] = static_cast<Index>(keys[i] >> 32);
            for (std::size_t part = 0; part < parts; ++part)
                result.values[(i * parts) + part] = m_matrix.values[(static_cast<Index>(keys[i]) * parts) + part];
        }
    }

    const Matrix& m_matrix;
    int m_shift = 0;
    std::vector<Index> m_starts; ///< Of each bucket, and then the number of entries.
};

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
    *this = EntrySorter(*this).sorted();
    std::size_t last = 0;
    for (std::size_t i = 1; i < nnz(); ++i) {
        const bool repeats = rows[last] == rows[i] && columns[last] == columns[i];
        if (!repeats && ++last == i)
            continue;
        rows[last] = rows[i];
        columns[last] = columns[i];
        for (std::size_t part = 0; part < parts(); ++part) {
            double& sum = values[(last * parts()) + part];
            sum = repeats ? sum + values[(i * parts()) + part] : values[(i * parts()) + part];
        }
    }
    duplicates += nnz() - (last + 1);
    rows.resize(last + 1);
    columns.resize(last + 1);
    values.resize((last + 1) * parts());
}

} // namespace heddle::sparse
