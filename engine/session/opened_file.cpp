#include "engine/session/opened_file.h"

#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/job/run_json.h"
#include "engine/kernel/guidance/advice_json.h"
#include "engine/base/strings.h"
#include "engine/code/comparison_json.h"
#include "engine/code/report/loom_reader.h"
#include "engine/code/report_json.h"
#include "engine/kernel/tune/sweep_json.h"

#include "engine/analysis/analysis_json.h"
#include "engine/session/graph_file.h"
#include "engine/session/workspace.h"
#include "engine/studies/order/order_json.h"
#include "engine/studies/order/readers/readers.h"
#include "engine/studies/plan/onnx/onnx_import.h"
#include "engine/studies/plan/plan_json.h"
#include "engine/studies/sparse/readers.h"
#include <algorithm>
#include <fstream>
#include <utility>

namespace heddle {
namespace {

constexpr std::string_view whatOpens =
    "Heddle opens HIP and CUDA source, binaries with AMD code, experiment files, Loom's compile reports, counters as "
    "CSV from rocprofv3 or Nsight Compute, ONNX models, tables of lifetimes, graphs of oa and rlx, GPU traces, event "
    "logs, sparse matrices, and its own saved results";

DecodedText textOf(const Path& path, std::string_view bytes) {
    if (bytes.starts_with(jobMark))
        fail("{}: is a packed job; run it with `heddle-runner {} -o RESULT.json`, and open the result", path.string(),
             path.filename().string());
    auto decoded = decodeText(bytes);
    if (!decoded)
        fail("{}: is {}, not text; {}", path.string(), bytes.starts_with("\177ELF") ? "an ELF binary" : "a binary file",
             whatOpens);
    return std::move(*decoded);
}

/// A pipe can be read only once, so it is held to the limit for text.
std::uint64_t limitFor(const Path& path, bool namedAsSource) {
    std::array<char, 32> bytes{};
    std::error_code ignored;
    const bool read = std::filesystem::is_regular_file(path, ignored) &&
                      std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size());
    const std::string_view start(bytes.data(), read ? bytes.size() : 0);
    if (looksLikeBinary(start))
        return maxBinaryBytes;
    if (namedAsSource && !trim(start).starts_with('{'))
        return maxSourceBytes;
    return isModelFile(path, start) ? plan::largestModelBytes : 512 * MiB;
}

OpenedFile readJsonDocument(std::string_view text, const Path& path) {
    const Json json = parseJson(text);
    const JsonCursor root(json);
    const Json& kind = root["kind"].json();
    if (kind == reportKind)
        return readHeddleReport(root);
    if (kind == comparisonKind)
        return readComparison(root);
    if (kind == runResultKind)
        return readRunResult(root);
    if (kind == surveyKind)
        return readTargetSurvey(root);
    if (kind == adviceKind)
        return readAdvice(root);
    if (kind == sweepKind)
        return readSweep(root, path.parent_path());
    if (kind == plan::planKind)
        return std::make_shared<const plan::Plan>(plan::readPlan(root));
    if (kind == plan::planComparisonKind)
        return std::make_shared<const plan::PlanComparison>(plan::readPlanComparison(root));
    if (kind == order::ordersKind)
        return std::make_shared<const order::Orders>(order::readOrders(root));
    if (kind == order::orderComparisonKind)
        return std::make_shared<const order::OrderComparison>(order::readOrderComparison(root));
    if (kind == analysis::analysisKind)
        return std::make_shared<const analysis::Analysis>(analysis::readAnalysis(root));
    if (kind == workspaceKind)
        return std::make_shared<const Workspace>(readWorkspace(root, path.parent_path()));
    if (OpenedGraph graph = openForeignGraph(path, root))
        return graph;
    if (isLoomContainer(json))
        return readLoomReport(json);
    if (kind.is_string())
        fail("unknown schema: kind {}; {}", kind.dump().substr(0, 100), whatOpens);
    fail("is JSON, but of no kind that Heddle knows; {}", whatOpens);
}

/// The first line that is neither blank nor a TOML comment.
std::string_view firstStatement(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!trim(line).empty() && !trim(line).starts_with('#'))
            return trim(line);
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return {};
}

bool looksLikeExperiment(std::string_view text) {
    constexpr std::array keys{"format", "title", "description", "source", "baseline"};
    return std::ranges::count(keys, splitNamed(firstStatement(text)).name) > 0;
}

bool looksLikeSource(std::string_view text, const std::string& extension) {
    constexpr std::array extensions{".hip", ".cu", ".cuh", ".cpp", ".cc",  ".cxx",
                                    ".c",   ".h",  ".hh",  ".hpp", ".hxx", ".inl"};
    return std::ranges::count(extensions, extension) > 0 ||
           (contains(text, "__global__") && !contains(text, "\n```")) || contains(text, "#include <hip/") ||
           contains(text, "#include <cuda");
}

} // namespace

OpenedSource readSource(const Path& path) {
    DecodedText decoded = textOf(path, readFile(path, maxSourceBytes));
    return {{path, std::move(decoded.text)}, decoded.encoding};
}

OpenedFile openFile(const Path& path) {
    const bool namedAsSource = looksLikeSource("", toLower(path.extension().string()));
    if (!namedAsSource && sparse::holdsMatrix(path))
        return OpenedMatrix{path};
    if (!namedAsSource && order::holdsEvents(path))
        return OpenedEvents{path};
    std::string bytes = readFile(path, limitFor(path, namedAsSource));
    if (looksLikeBinary(bytes))
        return withPlace(path.native(),
                         [&] { return std::make_shared<const BinaryFile>(path.filename(), std::move(bytes)); });
    if (isModelFile(path, bytes))
        return withPlace(path.native(), [&] { return openModel(path, bytes); });
    DecodedText decoded = textOf(path, std::exchange(bytes, {}));
    const std::string_view text = trim(decoded.text);
    const std::string extension = toLower(path.extension().string());
    if (text.empty())
        fail("{}: is empty", path.string());
    if (text.starts_with('{') || extension == ".json")
        return withPlace(path.native(), [&] { return readJsonDocument(decoded.text, path); });
    if (looksLikeExperiment(text) || extension == ".toml")
        return parseExperiment(decoded.text, path);
    if (!looksLikeSource(text, extension)) {
        if (OpenedGraph table = withPlace(path.native(), [&] { return openLifetimeTable(path, decoded.text); }))
            return table;
        std::optional<MeasuredCounters> counters = withPlace(path.native(), [&] { return readCounters(decoded.text); });
        if (!counters)
            fail("{}: is of no kind that Heddle knows; {}", path.string(), whatOpens);
        counters->fileName = path.filename().string();
        return std::move(*counters);
    }
    if (decoded.text.size() > maxSourceBytes)
        fail("{}: is larger than the limit of {} MiB for source", path.string(), maxSourceBytes / MiB);
    return OpenedSource{{path, std::move(decoded.text)}, decoded.encoding};
}

std::string_view describeKind(const OpenedFile& file) {
    constexpr std::array<std::string_view, std::variant_size_v<OpenedFile>> names{"source",
                                                                                  "an experiment",
                                                                                  "a saved report",
                                                                                  "a saved comparison",
                                                                                  "a run result",
                                                                                  "a file of measured counters",
                                                                                  "a binary",
                                                                                  "a saved table of targets",
                                                                                  "saved advice",
                                                                                  "a saved sweep",
                                                                                  "a graph to plan",
                                                                                  "a saved plan",
                                                                                  "a saved comparison of plans",
                                                                                  "a trace or a log",
                                                                                  "saved partial orders",
                                                                                  "a saved comparison of traces",
                                                                                  "a sparse matrix",
                                                                                  "a saved analysis",
                                                                                  "a workspace"};
    return names.at(file.index());
}

} // namespace heddle
