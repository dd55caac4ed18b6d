#include "engine/session/graph_file.h"

#include "engine/base/strings.h"
#include "engine/studies/plan/graph/foreign_graphs.h"
#include "engine/studies/plan/graph/fusion.h"
#include "engine/studies/plan/graph/training.h"
#include "engine/studies/plan/graph/variants.h"
#include "engine/studies/plan/lifetime_table.h"
#include "engine/studies/plan/onnx/model.h"
#include "engine/studies/plan/onnx/onnx_import.h"

namespace heddle {
namespace {

OpenedGraph named(const Path& path, std::optional<plan::Graph> graph) {
    if (!graph)
        return nullptr;
    graph->name = path.filename().string();
    plan::gatherSymbols(*graph);
    return std::make_shared<const plan::Graph>(std::move(*graph));
}

void applyVariant(plan::Graph& graph, bool training, const plan::Variant& wanted) {
    const bool narrows = wanted.precision != plan::Precision::AsGiven && wanted.precision != graph.variant.precision;
    const bool unfuses = wanted.isUnfused && !graph.variant.isUnfused;
    const bool recomputes = wanted.recomputes && !graph.variant.recomputes;
    const bool hasOptimiser = wanted.optimiser != plan::Optimiser::Sgd;
    if ((narrows || unfuses) && graph.origin != plan::Origin::Onnx)
        fail("only an ONNX model can be planned in another precision or without fusion");
    if ((graph.training && (narrows || unfuses || recomputes)) ||
        (narrows && graph.variant.precision != plan::Precision::AsGiven))
        fail(
            "the precision, fusion or recomputation of this saved plan can no longer be changed; plan its model again");
    if (wanted.keepsCache && (training || recomputes || hasOptimiser || wanted.isUnfused))
        fail("a key-value cache is planned only for inference, with its attention fused");
    if (narrows)
        plan::narrowTypes(graph, wanted.precision);
    if (unfuses)
        plan::unfuse(graph);
    const std::size_t forwardSteps = graph.steps.size();
    if (training || recomputes || hasOptimiser)
        plan::addBackwardPass(graph);
    if (recomputes)
        plan::recomputeActivations(graph, forwardSteps);
    graph.variant.keepsCache = graph.variant.keepsCache || wanted.keepsCache;
    graph.variant.optimiser = hasOptimiser ? wanted.optimiser : graph.variant.optimiser;
}

} // namespace

bool isModelFile(const Path& path, std::string_view start) {
    return plan::onnx::looksLikeModel(start) || toLower(path.extension().string()) == ".onnx";
}

OpenedGraph openModel(const Path& path, std::string_view bytes) {
    if (bytes.empty())
        fail("is empty");
    if (bytes.starts_with("version https://git-lfs"))
        fail("is a pointer of Git LFS, and not the model; fetch the model with `git lfs pull`");
    return named(path, plan::importOnnx(bytes));
}

OpenedGraph openForeignGraph(const Path& path, const JsonCursor& root) {
    return named(path, plan::readForeignGraph(root));
}

OpenedGraph openLifetimeTable(const Path& path, std::string_view text) {
    return named(path, plan::readLifetimeTable(text, path.filename().string()));
}

std::shared_ptr<const plan::Graph> readyToPlan(const OpenedGraph& opened, bool training,
                                               const std::vector<std::string>& kept, const plan::Variant& variant) {
    const bool unfused = opened->origin == plan::Origin::Onnx && opened->steps.empty();
    if (!unfused && !training && kept.empty() && variant == plan::Variant())
        return opened;
    if (!kept.empty() && (opened->origin == plan::Origin::Table || (opened->origin == plan::Origin::Onnx && !unfused)))
        fail("the lifetimes in a table or a saved plan are fixed, so no further tensor can be kept");
    plan::Graph graph = *opened;
    plan::keepTensors(graph, kept);
    if (unfused)
        plan::fuse(graph);
    applyVariant(graph, training, variant);
    return std::make_shared<const plan::Graph>(std::move(graph));
}

} // namespace heddle
