#pragma once

#include "engine/base/team.h"
#include "engine/studies/sparse/stored_matrix.h"

namespace heddle::sparse {

/// The product of a matrix and a vector on the CPU, with the work shared out once. Its arguments must outlive it.
class CpuProduct {
public:
    CpuProduct(const StoredMatrix& layout, const Values& vector, Team& team);

    void run();

    const Values& result() const { return m_results.front(); }

    /// Where each member's lines start, and the last one's end: rows, rows of blocks, CSC's columns or COO's entries.
    const std::vector<Index>& bounds() const { return m_bounds; }

private:
    const StoredMatrix& m_layout;
    const Values& m_vector;
    Team& m_team;
    std::vector<Index> m_bounds;
    std::vector<Values> m_results; ///< With CSC, each member has its own.
};

} // namespace heddle::sparse
