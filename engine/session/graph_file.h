#pragma once

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/studies/plan/graph/graph.h"

namespace heddle {

/// A graph as its file has it. One of ONNX operators is not fused yet.
using OpenedGraph = std::shared_ptr<const plan::Graph>;

bool isModelFile(const Path& path, std::string_view start);

OpenedGraph openModel(const Path& path, std::string_view bytes);
/// These give null for a file of another kind.
OpenedGraph openForeignGraph(const Path& path, const JsonCursor& root);
OpenedGraph openLifetimeTable(const Path& path, std::string_view text);

/// With the tensors named `kept` as outputs, fused unless it is already, and with its backward pass if that is wanted.
/// It is made the `variant` as far as it is not that already. Throws an Error if it is too late for that.
std::shared_ptr<const plan::Graph> readyToPlan(const OpenedGraph& opened, bool training,
                                               const std::vector<std::string>& kept = {},
                                               const plan::Variant& variant = {});

} // namespace heddle
