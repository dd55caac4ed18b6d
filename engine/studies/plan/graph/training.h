#pragma once

#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

/// Adds a backward step for each fused step between a floating weight and a floating output, in reverse order.
/// Throws an Error for a graph that is not of ONNX operators.
void addBackwardPass(Graph& graph);

} // namespace heddle::plan
