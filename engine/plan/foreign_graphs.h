#pragma once

#include "engine/io/json.h"
#include "engine/plan/graph.h"

namespace heddle::plan {

/// Reads oa's execution graph or rlx's LIR. Nothing if the document is neither.
std::optional<Graph> readForeignGraph(const JsonCursor& root);

} // namespace heddle::plan
