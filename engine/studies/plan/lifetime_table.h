#pragma once

#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

/// Reads minimalloc's CSV. Nothing if the text has no such header. A number before the extension of `fileName`, as in
/// `A.1048576.csv`, is the capacity if the live bytes are within it.
std::optional<Graph> readLifetimeTable(std::string_view text, const std::string& fileName);

} // namespace heddle::plan
