#include "engine/studies/sparse/reference.h"

#include <Eigen/SparseCore>
#include <fmt/format.h>

#include <cfloat>

namespace heddle::sparse {
namespace {

template <typename T> void multiply(const Matrix& matrix, const std::vector<double>& x, std::vector<double>& y) {
    using Vector = Eigen::Matrix<T, Eigen::Dynamic, 1>;
    const Header& header = matrix.header;
    std::vector<int> starts(std::size_t{header.rows} + 1);
    for (std::size_t row = 0, at = 0; row < header.rows; starts[++row] = static_cast<int>(at))
        while (at < matrix.nnz() && matrix.rows[at] == row)
            ++at;
    const Eigen::Map<const Eigen::SparseMatrix<T, Eigen::RowMajor>> theirs(
        header.rows, header.columns, starts.back(), starts.data(), reinterpret_cast<const int*>(matrix.columns.data()),
        reinterpret_cast<const T*>(matrix.values.data()));
    Eigen::Map<Vector>(reinterpret_cast<T*>(y.data()), header.rows).noalias() =
        theirs * Eigen::Map<const Vector>(reinterpret_cast<const T*>(x.data()), header.columns);
}

} // namespace

Reference::Reference(const Matrix& matrix)
    : m_scalar(matrix.header.scalar), m_product(matrix.header.rows * matrix.parts()), m_allowances(matrix.header.rows) {
    (m_scalar == Scalar::Complex ? multiply<std::complex<double>> : multiply<double>)(matrix, vectorFor(matrix.header),
                                                                                      m_product);
    std::vector<Index> lengths(matrix.header.rows);
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
        m_allowances[matrix.rows[i / matrix.parts()]] += std::abs(matrix.values[i]);
        ++lengths[matrix.rows[i / matrix.parts()]];
    }
    const bool narrow = m_scalar == Scalar::Float;
    for (std::size_t row = 0; row < lengths.size(); ++row)
        m_allowances[row] = (lengths[row] + 2) * ((2 * m_allowances[row] * (narrow ? FLT_EPSILON : DBL_EPSILON)) +
                                                  (narrow ? FLT_MIN : DBL_MIN));
}

double Reference::largestAllowance() const {
    double largest = 0;
    for (const double each : m_allowances)
        largest = std::isfinite(each) ? std::max(largest, each) : largest;
    return largest;
}

Message Reference::check(std::span<const std::byte> result) const {
    const std::size_t parts = m_scalar == Scalar::Complex ? 2 : 1;
    if (result.size() < m_allowances.size() * sizeOf(m_scalar))
        return phrase("the result is too short");
    for (std::size_t i = 0; i < m_product.size(); ++i) {
        const double value = m_scalar == Scalar::Float ? reinterpret_cast<const float*>(result.data())[i]
                                                       : reinterpret_cast<const double*>(result.data())[i];
        const bool agrees = std::isfinite(m_product[i]) ? std::abs(value - m_product[i]) <= m_allowances[i / parts]
                                                        : !std::isfinite(value);
        if (!agrees)
            return phrase("row {} of the result is {}, and Eigen's is {}", (i / parts) + 1, value, m_product[i]);
    }
    return {};
}

} // namespace heddle::sparse
