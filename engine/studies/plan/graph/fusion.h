#pragma once

#include "engine/base/message.h"
#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

constexpr auto fusionCaveat = FixedPhrase("This is Heddle's plan, not what any runtime will do.");

/// Fills in the steps and the missed fusions of a graph of ONNX operators.
void fuse(Graph& graph);

/// Attention, and normalisation with its residual. They take their nodes before any other pattern does.
class Grouping;
void fuseAttention(Grouping& grouping);
void fuseNormalisations(Grouping& grouping);

/// The fewest elementwise nodes that take all uses of `input` and of each other into one result, with nothing else but
/// constants of up to `mostRank`. Empty if there are none.
std::vector<NodeId> closedRegionOf(const Grouping& grouping, TensorId input, std::size_t mostRank);

} // namespace heddle::plan
