#pragma once

#include "engine/base/json.h"
#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

/// Reads oa's execution graph or rlx's LIR. Nothing if the document is neither.
std::optional<Graph> readForeignGraph(const JsonCursor& root);

} // namespace heddle::plan
