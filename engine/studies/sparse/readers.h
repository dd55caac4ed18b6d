#pragma once

#include "engine/base/byte_stream.h"
#include "engine/studies/sparse/matrix.h"

namespace heddle::sparse {

/// Whether a file is a matrix by its start, or claims to be by its name. It never throws.
bool holdsMatrix(const Path& path);

/// Matrix Market, plain or gzipped, or SciPy's .npz.
Matrix readMatrix(const Path& path, const Progress& progress = {}, const std::stop_token& stop = {});

// One for each format. What they give is not finished.
Matrix readMatrixMarket(ByteStream& bytes, std::string start);
Matrix readNpz(const Path& path, const std::stop_token& stop);

} // namespace heddle::sparse
