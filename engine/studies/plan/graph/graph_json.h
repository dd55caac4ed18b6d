#pragma once

#include "engine/base/json.h"
#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

/// A number, an expression, or null.
Json toJson(const Size& size);
Json toJson(const Graph& graph);
Json toJson(const Bindings& bindings);

Graph readGraph(const JsonCursor& root);
Bindings readBindings(const JsonCursor& json);

} // namespace heddle::plan
