#include "engine/studies/sparse/stored_matrix.h"

#include "engine/run/data/buffer.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace heddle::sparse {
namespace {

void store(std::byte* to, const double* parts, Scalar scalar) {
    if (scalar == Scalar::Float) {
        const auto narrow = static_cast<float>(*parts);
        std::memcpy(to, &narrow, sizeof narrow);
    } else if (scalar == Scalar::Double) {
        std::memcpy(to, parts, sizeof(double));
    } else {
        std::memcpy(to, parts, 2 * sizeof(double));
    }
}

std::vector<Index> startsOf(const std::vector<Index>& lines, Index count) {
    std::vector<Index> starts(std::size_t{count} + 1);
    for (const Index line : lines)
        ++starts[line + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    return starts;
}

class Builder {
public:
    Builder(const Matrix& matrix, StoredMatrix& layout) : m_matrix(matrix), m_layout(layout) {}

    void byColumns() {
        m_layout.starts = startsOf(m_matrix.columns, m_layout.columns);
        std::vector<Index> next = m_layout.starts;
        m_layout.indices.resize(m_matrix.nnz());
        makeRoom(m_matrix.nnz());
        for (std::size_t i = 0; i < m_matrix.nnz(); ++i) {
            const Index place = next[m_matrix.columns[i]]++;
            m_layout.indices[place] = m_matrix.rows[i];
            put(i, place);
        }
    }

    void bySlots() {
        m_layout.indices.resize(std::size_t{m_layout.rows} * m_layout.width);
        makeRoom(m_layout.indices.size());
        for (std::size_t i = 0, slot = 0; i < m_matrix.nnz(); ++i) {
            slot = i > 0 && m_matrix.rows[i] == m_matrix.rows[i - 1] ? slot + 1 : 0;
            const std::size_t place = (slot * m_layout.rows) + m_matrix.rows[i];
            m_layout.indices[place] = m_matrix.columns[i];
            put(i, place);
        }
    }

    void byDiagonals() {
        std::vector<Index> slotOf(std::size_t{m_layout.rows} + m_layout.columns);
        const auto keyOf = [&](std::size_t i) { return m_layout.rows - m_matrix.rows[i] + m_matrix.columns[i]; };
        for (std::size_t i = 0; i < m_matrix.nnz(); ++i)
            slotOf[keyOf(i)] = 1;
        for (Index key = 0; key < slotOf.size(); ++key)
            if (std::exchange(slotOf[key], static_cast<Index>(m_layout.indices.size())) != 0)
                m_layout.indices.push_back(key - m_layout.rows);
        makeRoom(std::size_t{m_layout.rows} * m_layout.width);
        for (std::size_t i = 0; i < m_matrix.nnz(); ++i)
            put(i, (std::size_t{slotOf[keyOf(i)]} * m_layout.rows) + m_matrix.rows[i]);
    }

    void byBlocks(std::size_t slotCount) {
        const Index side = m_layout.width;
        std::vector<Index>& indices = m_layout.indices;
        std::vector<Index> after((m_layout.columns / side) + 1); // One past the place of each column's latest block.
        makeRoom(slotCount);
        m_layout.starts = {0};
        for (std::size_t top = 0, end = 0; top < m_layout.rows; top += side) {
            const std::size_t begin = end;
            const Index first = m_layout.starts.back();
            for (; end < m_matrix.nnz() && m_matrix.rows[end] < top + side; ++end)
                if (std::exchange(after[m_matrix.columns[end] / side], first + 1) <= first)
                    indices.push_back(m_matrix.columns[end] / side);
            std::sort(indices.begin() + first, indices.end());
            for (Index block = first; block < indices.size(); ++block)
                after[indices[block]] = block + 1;
            for (std::size_t i = begin; i < end; ++i) {
                const std::size_t block = after[m_matrix.columns[i] / side] - 1;
                put(i, (((block * side) + (m_matrix.columns[i] % side)) * side) + m_matrix.rows[i] - top);
            }
            m_layout.starts.push_back(static_cast<Index>(indices.size()));
        }
    }

private:
    void makeRoom(std::size_t count) { m_layout.values.resize(count * sizeOf(m_layout.scalar)); }

    void put(std::size_t entry, std::size_t place) {
        store(&m_layout.values[place * sizeOf(m_layout.scalar)], &m_matrix.values[entry * m_matrix.parts()],
              m_layout.scalar);
    }

    const Matrix& m_matrix;
    StoredMatrix& m_layout;
};

} // namespace

Values valuesOf(std::span<const double> parts, Scalar scalar) {
    if (scalar != Scalar::Float)
        return {std::as_bytes(parts).begin(), std::as_bytes(parts).end()};
    Values values(parts.size() * sizeof(float));
    for (std::size_t i = 0; i < parts.size(); ++i)
        store(&values[i * sizeof(float)], &parts[i], scalar);
    return values;
}

StoredMatrix layoutOf(const Matrix& matrix, const FormatSize& size) {
    const Header& header = matrix.header;
    StoredMatrix layout{size.format, header.scalar, header.rows, header.columns, static_cast<Index>(size.width)};
    Builder builder(matrix, layout);
    switch (size.format) {
    case Format::Csc: builder.byColumns(); break;
    case Format::Ell: builder.bySlots(); break;
    case Format::Dia: builder.byDiagonals(); break;
    case Format::Bsr: builder.byBlocks(static_cast<std::size_t>(size.valueBytes / header.valueBytes)); break;
    default:
        layout.starts = size.format == Format::Coo ? matrix.rows : startsOf(matrix.rows, header.rows);
        layout.indices = matrix.columns;
        layout.values = valuesOf(matrix.values, header.scalar);
    }
    return layout;
}

std::vector<double> vectorFor(const Header& header) {
    std::vector<double> parts((std::size_t{header.columns} + largestBlock) *
                              (header.scalar == Scalar::Complex ? 2 : 1));
    // From 0.5 to 1.5, and exact as floats.
    for (std::size_t i = 0; i < parts.size(); ++i)
        parts[i] = 0.5 + (static_cast<double>(scramble(i + 1) >> 44) * 0x1p-20);
    return parts;
}

} // namespace heddle::sparse
