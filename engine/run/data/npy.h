#pragma once

#include "engine/base/files.h"
#include "engine/run/data/buffer.h"

#include <vector>

namespace heddle {

/// Reads a NumPy array of numbers, flattened in C order whatever its own order and byte order.
Buffer readNpy(const Path& path);
Buffer parseNpy(std::string_view bytes);

struct NpyArray {
    Buffer buffer; ///< A complex number is two elements, and text is bytes.
    std::vector<std::uint64_t> shape;
    bool isComplex = false;
    bool isText = false;
};

NpyArray parseNpyArray(std::string_view bytes);

/// A one-dimensional array. NumPy has no bfloat16, so that is widened to float32.
std::string toNpy(const Buffer& buffer);

/// The same values in another type. Throws an Error if one does not fit.
Buffer convertBuffer(const Buffer& buffer, ElementType type);

} // namespace heddle
