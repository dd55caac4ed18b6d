#pragma once

#include "engine/launch/bundled_kernels.h"
#include "engine/studies/sparse/stored_matrix.h"

namespace heddle::sparse {

/// One of resources/kernels/spmv.hip.
struct DeviceKernel {
    std::string_view name;
    Format format;
};

constexpr std::array<DeviceKernel, 9> deviceKernels{{{"spmv_coo", Format::Coo},
                                                     {"spmv_csr_thread", Format::Csr},
                                                     {"spmv_csr_group", Format::Csr},
                                                     {"spmv_csr_wave", Format::Csr},
                                                     {"spmv_csr_balanced", Format::Csr},
                                                     {"spmv_csc", Format::Csc},
                                                     {"spmv_ell", Format::Ell},
                                                     {"spmv_dia", Format::Dia},
                                                     {"spmv_bsr", Format::Bsr}}};

BundledWork workOf(const StoredMatrix& layout, const Values& vector, std::string_view kernel);

/// A name for the folder of a matrix file's experiments, which changes when the file does.
std::string experimentFolderOf(const Path& file);

/// Writes the kernel's source, the matrix's arrays and Eigen's product into a folder, and gives the experiment that
/// runs them. A source or an experiment that is there already is kept, since the user may have changed it.
Path writeExperiment(const Matrix& matrix, const Structure& structure, const DeviceKernel& kernel, const Path& folder);

} // namespace heddle::sparse
