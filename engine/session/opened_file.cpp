#include "engine/session/opened_file.h"

#include "engine/analysis/analysis_format.h"
#include "engine/base/strings.h"
#include "engine/code/comparison_format.h"
#include "engine/kernel/guidance/advice_format.h"
#include "engine/kernel/tune/sweep_format.h"
#include "engine/kernel/version/profiled_results.h"
#include "engine/kernel/version/target_survey.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/measured_counters.h"
#include "engine/program/program_result.h"
#include "engine/session/device_listing.h"
#include "engine/session/graph_file.h"
#include "engine/session/unsaved_work.h"
#include "engine/session/workspace.h"
#include "engine/studies/order/order_format.h"
#include "engine/studies/order/readers/readers.h"
#include "engine/studies/plan/onnx/onnx_import.h"
#include "engine/studies/plan/plan_format.h"
#include "engine/studies/sparse/readers.h"

#include "engine/code/binary/binary_report.h"
#include "engine/compile/source/dialect.h"
#include "engine/predict/prediction_report.h"
#include "engine/studies/stalls/readers.h"
#include "engine/target/performance.h"
#include <fstream>

namespace heddle {
namespace {

constexpr auto whatOpens = FixedPhrase(
    "Heddle opens HIP and CUDA source, PTX, Triton's kernels and caches, binaries with GPU code, experiment files, "
    "Loom's compile reports, counters and measured waits from rocprofv3 or Nsight Compute, ONNX models, tables of "
    "lifetimes, graphs of oa and rlx, GPU traces, event "
    "logs, sparse matrices, and its own saved results");

DecodedText textOf(const Path& path, std::string_view bytes) {
    if (bytes.starts_with(jobMark))
        fail("{}: is a packed job; run it with `heddle-runner {} -o RESULT.json`, and open the result", path.string(),
             path.filename().string());
    auto decoded = decodeText(bytes);
    if (!decoded)
        fail("{}: is {}, not text; {}", path.string(),
             bytes.starts_with("\177ELF") ? phrase("an ELF binary") : phrase("a binary file"), whatOpens);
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
    constexpr std::array extensions{".hip", ".ptx", ".cu", ".cuh", ".cpp", ".cc",  ".cxx",
                                    ".c",   ".h",   ".hh", ".hpp", ".hxx", ".inl", ".py"};
    return std::ranges::count(extensions, extension) > 0 ||
           (contains(text, "__global__") && !contains(text, "\n```")) || contains(text, "#include <hip/") ||
           contains(text, "#include <cuda");
}

/// Reads as much of a file as the kinds ask for while they are tried, and each part only once.
class Contents {
public:
    explicit Contents(Path path) : m_path(std::move(path)), m_extension(toLower(m_path.extension().string())) {}

    const Path& path() const { return m_path; }

    bool isNamedAsSource() const { return looksLikeSource("", m_extension); }

    std::string& bytes() {
        return m_bytes ? *m_bytes : m_bytes.emplace(readFile(m_path, limitFor(m_path, isNamedAsSource())));
    }

    DecodedText& decoded() {
        if (!m_decoded && trim(m_decoded.emplace(textOf(m_path, std::exchange(bytes(), {}))).text).empty())
            fail("{}: is empty", m_path.string());
        return *m_decoded;
    }

    bool isJson() { return trim(decoded().text).starts_with('{') || m_extension == ".json"; }

    bool isExperiment() {
        return (!isPython(m_path) && looksLikeExperiment(trim(decoded().text))) || m_extension == ".toml";
    }

    bool isSource() { return looksLikeSource(decoded().text, m_extension); }

    /// Null unless the file is JSON.
    const Json& json() {
        if (!m_json)
            m_json = isJson() ? named([&] { return parseJson(decoded().text); }) : Json();
        return *m_json;
    }

    /// Runs `read`, and puts the file's name in front of any Error.
    template <typename Read> std::invoke_result_t<Read> named(const Read& read) const {
        return withPlace(m_path.native(), read);
    }

private:
    Path m_path;
    std::string m_extension;
    std::optional<std::string> m_bytes;
    std::optional<DecodedText> m_decoded;
    std::optional<Json> m_json;
};

struct FileKind {
    FixedPhrase description;
    Topic topic{};
    /// False if the file is of another kind.
    std::function<bool(Contents&, OpenedFile&)> open;
    Json (*schema)() = nullptr;
};

template <typename Value> bool keep(std::shared_ptr<const Value>& member, Value value) {
    member = std::make_shared<const Value>(std::move(value));
    return true;
}

/// A kind of JSON file that Heddle writes itself.
template <typename Value>
FileKind savedKind(std::string_view kind, FixedPhrase description, Topic topic,
                   std::shared_ptr<const Value> OpenedFile::* member) {
    const auto open = [kind, member](Contents& contents, OpenedFile& file) {
        const JsonCursor root(contents.json());
        return root["kind"].json() == kind &&
               keep(file.*member, contents.named([&] { return fromJson<Value>(root, file.path.parent_path()); }));
    };
    return {description, topic, open, schemaOf<Value>};
}

/// The same, for a kind that may hold a run.
template <typename Value>
FileKind profiledKind(std::string_view kind, FixedPhrase description,
                      std::shared_ptr<const Value> OpenedFile::* member) {
    const auto open = [kind, member](Contents& contents, OpenedFile& file) {
        const JsonCursor root(contents.json());
        if (root["kind"].json() != kind)
            return false;
        auto saved = contents.named([&] { return fromJson<Profiled<Value>>(root); });
        file.profile = std::move(saved.run);
        return keep(file.*member, std::move(saved.result));
    };
    return {description, Topic::Kernels, open, schemaOf<Profiled<Value>>};
}

bool openTritonKernel(Contents& /*contents*/, OpenedFile& file) {
    const std::optional<Path> folder = tritonFolderOf(file.path);
    return folder && keep(file.source, {sourceOfTritonFolder(*folder)});
}

/// This is the last kind of folder to be tried, so it refuses any other.
bool openTritonCache(Contents& /*contents*/, OpenedFile& file) {
    if (std::error_code ignored; !std::filesystem::is_directory(file.path, ignored))
        return false;
    TritonCache cache = readTritonCache(file.path);
    if (cache.kernels.empty() && !cache.failures.empty())
        throw Error(cache.failures.front());
    if (cache.kernels.empty())
        fail("{}: is a folder, and holds no trace of a GPU and no kernel that Triton has compiled", file.path.native());
    file.binary = std::make_shared<const BinaryFile>((file.path / "").parent_path().filename(), std::move(cache));
    return true;
}

bool openMatrix(Contents& contents, OpenedFile& /*file*/) {
    return !contents.isNamedAsSource() && sparse::holdsMatrix(contents.path());
}

bool openEvents(Contents& contents, OpenedFile& /*file*/) {
    return !contents.isNamedAsSource() && order::holdsEvents(contents.path());
}

bool openBinary(Contents& contents, OpenedFile& file) {
    if (looksLikeBinary(contents.bytes()))
        file.binary = contents.named(
            [&] { return std::make_shared<const BinaryFile>(file.path.filename(), std::move(contents.bytes())); });
    return file.binary != nullptr;
}

bool openOnnx(Contents& contents, OpenedFile& file) {
    if (isModelFile(file.path, contents.bytes()))
        file.graph = contents.named([&] { return openModel(file.path, contents.bytes()); });
    return file.graph != nullptr;
}

bool openJsonGraph(Contents& contents, OpenedFile& file) {
    if (contents.isJson())
        file.graph = contents.named([&] { return openForeignGraph(file.path, JsonCursor(contents.json())); });
    return file.graph != nullptr;
}

/// This is the last kind of JSON to be tried, so it refuses any other.
bool openLoomReport(Contents& contents, OpenedFile& file) {
    return contents.isJson() && contents.named([&] {
        if (isLoomContainer(contents.json()))
            return keep(file.report, readLoomReport(contents.json()));
        if (const Json& kind = JsonCursor(contents.json())["kind"].json(); kind.is_string())
            fail("unknown schema: kind {}; {}", kind.dump().substr(0, 100), whatOpens);
        fail("is JSON, but of no kind that Heddle knows; {}", whatOpens);
    });
}

bool openExperiment(Contents& contents, OpenedFile& file) {
    return contents.isExperiment() && keep(file.experiment, parseExperiment(contents.decoded().text, file.path));
}

bool openSource(Contents& contents, OpenedFile& file) {
    DecodedText& decoded = contents.decoded();
    if (contents.isSource() && decoded.text.size() > maxSourceBytes)
        fail("{}: is larger than the limit of {} MiB for source", file.path.string(), maxSourceBytes / MiB);
    return contents.isSource() && keep(file.source, {{file.path, std::move(decoded.text)}, decoded.encoding});
}

bool openLifetimes(Contents& contents, OpenedFile& file) {
    file.graph = contents.named([&] { return openLifetimeTable(file.path, contents.decoded().text); });
    return file.graph != nullptr;
}

bool openCounters(Contents& contents, OpenedFile& file) {
    std::optional<MeasuredCounters> counters = contents.named([&] { return readCounters(contents.decoded().text); });
    if (counters)
        counters->fileName = file.path.filename().string();
    return counters && keep(file.counters, std::move(*counters));
}

/// A file of decoded code is always named code.json, so its folder names it.
bool keepWaits(OpenedFile& file, std::optional<stalls::MeasuredWaits> waits) {
    const Path path = absolute(file.path).lexically_normal();
    if (waits)
        waits->name = (path.has_filename() && path.filename() != "code.json" ? path : path.parent_path()).filename();
    return waits && keep(file.waits, std::move(*waits));
}

bool openDecodedCode(Contents& contents, OpenedFile& file) {
    const JsonCursor root(contents.json());
    return keepWaits(file, contents.named([&] { return stalls::readDecodedCode(root); }));
}

bool openDecodedFolder(Contents& /*contents*/, OpenedFile& file) {
    Contents code(file.path / "code.json");
    std::error_code ignored;
    return is_regular_file(code.path(), ignored) && openDecodedCode(code, file);
}

bool openSourcePage(Contents& contents, OpenedFile& file) {
    const std::string& text = contents.decoded().text;
    return !contents.isNamedAsSource() && keepWaits(file, contents.named([&] { return stalls::readSourcePage(text); }));
}

constexpr auto measuredWaits = FixedPhrase("a profiler's measured waits");
constexpr auto traceOrLog = FixedPhrase("a trace or a log");

/// Every kind of file that Heddle opens, in the order in which they are tried.
const std::vector<FileKind>& fileKinds() {
    using enum Topic;
    static const std::vector<FileKind> kinds{
        {FixedPhrase("a Triton kernel"), Kernels, openTritonKernel},
        {measuredWaits, Waits, openDecodedFolder},
        {FixedPhrase("a sparse matrix"), Matrix, openMatrix},
        {traceOrLog, Trace, openEvents},
        {FixedPhrase("a cache of Triton kernels"), Kernels, openTritonCache},
        {FixedPhrase("a binary"), Kernels, openBinary},
        {FixedPhrase("a graph to plan"), Plan, openOnnx},
        profiledKind("heddle.compile_report", FixedPhrase("a saved report"), &OpenedFile::report),
        profiledKind("heddle.comparison", FixedPhrase("a saved comparison"), &OpenedFile::comparison),
        savedKind("heddle.run_result", FixedPhrase("a run result"), Kernels, &OpenedFile::run),
        savedKind("heddle.target_survey", FixedPhrase("a saved table of targets"), Kernels, &OpenedFile::survey),
        savedKind("heddle.advice", FixedPhrase("saved advice"), Kernels, &OpenedFile::advice),
        savedKind("heddle.sweep", FixedPhrase("a saved sweep"), Kernels, &OpenedFile::sweep),
        savedKind("heddle.prediction", FixedPhrase("a saved prediction"), Timings, &OpenedFile::prediction),
        savedKind("heddle.gpu", FixedPhrase("a GPU's calibration"), Timings, &OpenedFile::performance),
        savedKind("heddle.plan", FixedPhrase("a saved plan"), Plan, &OpenedFile::plan),
        savedKind("heddle.plan_comparison", FixedPhrase("a saved comparison of plans"), Plan,
                  &OpenedFile::planComparison),
        savedKind("heddle.partial_orders", FixedPhrase("saved partial orders"), Trace, &OpenedFile::orders),
        savedKind("heddle.order_comparison", FixedPhrase("a saved comparison of traces"), Trace,
                  &OpenedFile::orderComparison),
        savedKind("heddle.analysis", FixedPhrase("a saved analysis"), Analysis, &OpenedFile::analysis),
        savedKind("heddle.program_result", FixedPhrase("a program's result"), Program, &OpenedFile::programResult),
        savedKind("heddle.workspace", FixedPhrase("a workspace"), Workspace, &OpenedFile::workspace),
        savedKind("heddle.measured_waits", measuredWaits, Waits, &OpenedFile::waits),
        {measuredWaits, Waits, openDecodedCode},
        {FixedPhrase("a graph to plan"), Plan, openJsonGraph},
        {FixedPhrase("a saved report"), Kernels, openLoomReport},
        {measuredWaits, Waits, openSourcePage},
        {FixedPhrase("an experiment"), Kernels, openExperiment},
        {FixedPhrase("source"), Kernels, openSource},
        {FixedPhrase("a graph to plan"), Plan, openLifetimes},
        {FixedPhrase("a file of measured counters"), Kernels, openCounters},
    };
    return kinds;
}

} // namespace

OpenedSource readSource(const Path& path) {
    if (const std::optional<Path> folder = tritonFolderOf(path))
        return {sourceOfTritonFolder(*folder)};
    DecodedText decoded = textOf(path, readFile(path, maxSourceBytes));
    return {{path, std::move(decoded.text)}, decoded.encoding};
}

OpenedFile openFile(const Path& path) {
    Contents contents(path);
    for (const FileKind& kind : fileKinds())
        if (OpenedFile file{path, kind.topic, kind.description}; kind.open(contents, file))
            return file;
    fail("{}: is of no kind that Heddle knows; {}", path.string(), whatOpens);
}

OpenedFile openKernelOfCache(const OpenedFile& file, const std::string& kernel, const std::string& target) {
    if (!file.binary || file.binary->tritonCache().kernels.empty())
        return file;
    return openFile(withPlace(file.path.native(), [&] {
        const CompileReport listed = listKernels(*file.binary, target);
        return listed.entries[findKernel(listed.kernelNames(), kernel)].triton->folder;
    }));
}

OpenedFile openAsEvents(const Path& path) {
    return {path, Topic::Trace, traceOrLog};
}

std::vector<Json> allSchemas() {
    std::vector<Json> schemas{schemaOf<DeviceListing>(), schemaOf<UnsavedWork>()};
    for (const FileKind& kind : fileKinds())
        if (kind.schema != nullptr)
            schemas.push_back(kind.schema());
    return schemas;
}

} // namespace heddle
