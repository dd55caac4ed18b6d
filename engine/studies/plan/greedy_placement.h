#pragma once

#include "engine/studies/plan/graph/blocks.h"

namespace heddle::plan {

/// rlx's rule: the largest first, ties in order, each at the lowest offset where it meets no other. Nothing if more
/// than 20 million pairs of blocks are live together, since each pair is looked at.
std::optional<Offsets> placeLargestFirst(const Blocks& blocks);

/// As an allocator would: in order of time, each into the smallest gap. It takes n log n, whatever the lifetimes.
Offsets placeInOrder(const Blocks& blocks);

} // namespace heddle::plan
