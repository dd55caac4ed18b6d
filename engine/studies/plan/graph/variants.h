#pragma once

#include "engine/studies/plan/graph/graph.h"

// Other ways to run a fused graph of ONNX operators.
namespace heddle::plan {

/// Narrows its floating tensors. It must have no backward pass yet.
void narrowTypes(Graph& graph, Precision precision);

/// Makes a step of each node. It must have no backward pass yet.
void unfuse(Graph& graph);

/// Cuts the forward pass into parts where few bytes cross. The backward pass then keeps only what crosses, and runs
/// each part again when it reaches it.
void recomputeActivations(Graph& graph, std::size_t forwardSteps);

} // namespace heddle::plan
