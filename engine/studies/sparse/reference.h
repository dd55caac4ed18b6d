#pragma once

#include "engine/base/message.h"
#include "engine/studies/sparse/stored_matrix.h"

namespace heddle::sparse {

/// Eigen's product of a matrix and vectorFor's vector, in double precision.
class Reference {
public:
    explicit Reference(const Matrix& matrix);

    /// Empty if each row is as near to Eigen's as rounding allows, in any order of summing. Else it names one that is
    /// not.
    Message check(std::span<const std::byte> result) const;

    const std::vector<double>& product() const { return m_product; }

    double largestAllowance() const;

private:
    Scalar m_scalar;
    std::vector<double> m_product;
    std::vector<double> m_allowances; ///< For each row.
};

} // namespace heddle::sparse
