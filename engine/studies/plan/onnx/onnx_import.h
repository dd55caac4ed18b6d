#pragma once

#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

constexpr std::uint64_t largestModelBytes = std::uint64_t{2} << 30;

/// The nodes and tensors of an ONNX model, with inferred shapes and no steps yet. It opens no other file.
Graph importOnnx(std::string_view bytes);

} // namespace heddle::plan
