#include "engine/compile/triton/triton_cache.h"

#include "engine/base/json.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/triton/ttgir.h"

namespace heddle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view groupPrefix = "__grp__";
constexpr std::uint32_t oldestMinorVersion = 3;
constexpr std::uint64_t mostMetadataBytes = MiB;
constexpr std::uint64_t mostStageBytes = 256 * MiB;

std::string textOfStage(const Path& file, std::uint64_t limit) {
    std::optional<DecodedText> decoded = decodeText(readFile(file, limit));
    if (!decoded)
        fail("{}: is damaged: it should be text", file.native());
    return std::move(decoded->text);
}

/// Whether these are the first part of the names of a kernel's files.
bool isKernelStem(const Path& folder, const std::string& stem) {
    const auto has = [&](const char* ending) { return isOrdinaryFile(folder / (stem + ending)); };
    if (isOrdinaryFile(folder / fmt::format("{}{}.json", groupPrefix, stem)) || (has(".ttgir") && has(".ttir")))
        return true;
    return has(".json") && (has(".ttgir") || has(".cubin") || has(".hsaco")) &&
           contains(readFile(folder / (stem + ".json")), "\"num_warps\"");
}

/// Empty unless it is named as one of a kernel's files.
std::string stemOfStage(const Path& file) {
    if (!isAmong(file.extension().native(), ".json .source .ttir .ttgir .llir .ptx .cubin .amdgcn .hsaco"))
        return {};
    const std::string stem = file.stem();
    return stem.starts_with(groupPrefix) ? stem.substr(groupPrefix.size()) : stem;
}

/// Empty if the folder has no kernel.
std::string kernelStemIn(const Path& folder) {
    std::set<std::string> stems;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        stems.insert(stemOfStage(entry.path()));
    stems.erase("");
    std::erase_if(stems, [&](const std::string& stem) { return !isKernelStem(folder, stem); });
    if (stems.size() > 1)
        fail("{}: has the files of several Triton kernels, {} and {}; give each a folder of its own", folder.native(),
             *stems.begin(), *stems.rbegin());
    return stems.empty() ? "" : *stems.begin();
}

/// The files of one kernel.
struct Stages {
    Path folder;
    std::string stem = kernelStemIn(folder);

    Path require(std::string_view ending) const {
        if (stem.empty())
            fail("{}: is not a folder of a Triton kernel", folder.native());
        Path file = folder / (stem + std::string(ending));
        if (!isOrdinaryFile(file))
            fail("{}: the folder of this Triton kernel lacks {}; let Triton compile it again, with "
                 "TRITON_STORE_BINARY_ONLY unset",
                 folder.native(), file.filename().native());
        return file;
    }
};

std::uint32_t countWithin(const JsonCursor& value, std::uint32_t least, std::uint32_t most) {
    if (value.count32() < least || value.count32() > most)
        value.reject(phrase("must be from {} to {}", least, most));
    return value.count32();
}

void readTritonVersion(const JsonCursor& metadata, TritonKernel& kernel) {
    kernel.version = metadata["triton_version"].optionalText().value_or("");
    const std::vector<std::string_view> parts = split(kernel.version, '.');
    if (parts.size() < 2 || parts[0] != "3" || parseNumber<std::uint32_t>(parts[1]) < oldestMinorVersion)
        fail("is from {}; Heddle reads Triton 3.{} and later 3.x versions",
             kernel.version.empty() ? phrase("a Triton that does not record its version") : kernel.compilerName(),
             oldestMinorVersion);
}

void readTritonMetadata(const JsonCursor& metadata, TritonKernel& kernel) {
    constexpr std::uint32_t mostBytes = 1U << 24;
    readTritonVersion(metadata.requireObject(), kernel);
    const JsonCursor target = metadata["target"];
    const std::string backEnd = target["backend"].text();
    if (backEnd != "cuda" && backEnd != "hip")
        fail("is for Triton's back end '{}'; Heddle reads cuda and hip", backEnd);
    kernel.target = backEnd == "cuda" ? fmt::format("sm_{}", target["arch"].count32()) : target["arch"].text();
    kernel.waveSize = countWithin(target["warp_size"], 32, 64);
    kernel.name = metadata["name"].text();
    kernel.warps = countWithin(metadata["num_warps"], 1, 64);
    kernel.stages = metadata["num_stages"].optionalCount32().value_or(0);
    kernel.blocksInCluster = metadata["num_ctas"].optionalCount32().value_or(1);
    kernel.sharedBytes = countWithin(metadata["shared"], 0, mostBytes);
    if (const JsonCursor scratch = metadata["global_scratch_size"]; scratch.hasValue())
        kernel.scratchBytes = countWithin(scratch, 0, mostBytes);
    kernel.fusesFloats = !metadata["enable_fp_fusion"].hasValue() || metadata["enable_fp_fusion"].flag();
}

TritonKernel readMachineCode(const Stages& stages) {
    TritonKernel kernel{.folder = stages.folder};
    const Path metadata = stages.require(".json");
    const std::string text = textOfStage(metadata, mostMetadataBytes);
    withPlace(metadata.native(), [&] { readTritonMetadata(JsonCursor(parseJson(text)), kernel); });
    const Path binary = stages.require(kernel.isForNvidia() ? ".cubin" : ".hsaco");
    kernel.binary = readFile(binary, mostStageBytes);
    if (!kernel.binary.starts_with("\177ELF"))
        fail("{}: is damaged: it should be an ELF binary", binary.native());
    return kernel;
}

bool definesKernelAt(std::string_view text, const TritonKernel& kernel) {
    const std::vector<std::string_view> lines = splitLines(text);
    return kernel.line - 1 < lines.size() && trim(lines[kernel.line - 1]).starts_with("def ") &&
           contains(kernel.name, trim(split(trim(lines[kernel.line - 1]).substr(4), '(').front()));
}

} // namespace

std::optional<Path> tritonFolderOf(const Path& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        return kernelStemIn(path).empty() ? std::nullopt : std::optional(path);
    const Path folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::string stem = stemOfStage(path);
    if (stem.empty() || !isOrdinaryFile(path) || !isKernelStem(folder, stem))
        return std::nullopt;
    // Machine code and PTX can be read without the rest, so a folder that is not whole does not keep them from opening.
    const bool opensAlone = isAmong(path.extension().native(), ".ptx .cubin .hsaco");
    return opensAlone && !(isOrdinaryFile(folder / (stem + ".json")) && isOrdinaryFile(folder / (stem + ".ttgir")))
               ? std::nullopt
               : std::optional(folder);
}

TritonKernel readTritonKernel(const Path& folder) {
    const Stages stages{folder};
    TritonKernel kernel = readMachineCode(stages);
    kernel.codeFile = stages.require(kernel.isForNvidia() ? ".ptx" : ".llir");
    kernel.code = textOfStage(kernel.codeFile, mostStageBytes);
    if (const std::string named = kernel.isForNvidia() ? targetOfPtx(kernel.code) : "";
        named.starts_with(kernel.target))
        kernel.target = named;
    const Path ttgir = stages.require(".ttgir");
    const std::string text = textOfStage(ttgir, mostStageBytes);
    withPlace(ttgir.native(), [&] { readTtgir(text, kernel); });
    std::erase_if(kernel.otherSources, std::not_fn(isOrdinaryFile));
    return kernel;
}

SourceFile sourceOfTritonFolder(const Path& folder) {
    const auto kernel = std::make_shared<const TritonKernel>(readTritonKernel(folder));
    const Path name = kernel->source.has_filename() ? kernel->source.filename() : Path(kernel->name + ".py");
    // A cache that was copied from another machine may have its source beside it.
    for (const Path& candidate : {kernel->source, folder / name, folder / ".." / name, folder / "../.." / name}) {
        if (candidate.extension() != ".py" || !isOrdinaryFile(candidate))
            continue;
        if (const auto decoded = decodeText(readFile(candidate, maxSourceBytes));
            decoded && definesKernelAt(decoded->text, *kernel))
            return {.path = candidate.lexically_normal(), .text = decoded->text, .triton = kernel};
    }
    return {.path = folder / name, .triton = kernel};
}

TritonCache readTritonCache(const Path& root) {
    // torch.compile has its kernels three folders down.
    constexpr int deepestFolder = 3;
    constexpr std::size_t mostEntries = 500'000;
    TritonCache cache;
    std::size_t entries = 0;
    std::error_code failure;
    for (fs::recursive_directory_iterator each(root, fs::directory_options::skip_permission_denied, failure), end;
         each != end && !failure; each.increment(failure)) {
        if (++entries > mostEntries)
            fail("{}: has more than {} files and folders; open a folder within it", root.native(), mostEntries);
        if (each.depth() >= deepestFolder)
            each.disable_recursion_pending();
        try {
            if (std::error_code ignored; each->is_directory(ignored))
                if (const Stages stages{each->path()}; !stages.stem.empty())
                    cache.kernels.push_back(readMachineCode(stages));
        } catch (const Error& error) {
            cache.failures.push_back(error.message());
        }
    }
    stableSort(cache.kernels, std::less(),
               [](const TritonKernel& each) { return std::tuple(each.name, changeTime(each.folder), each.folder); });
    return cache;
}

} // namespace heddle
