#include "engine/compile/compile_database.h"

#include "engine/compile/cache_folder.h"
#include "engine/io/json.h"
#include "engine/io/strings.h"
#include "engine/io/text_file.h"

#include <algorithm>

namespace heddle {
namespace {

namespace fs = std::filesystem;

Path realPath(const Path& path) {
    std::error_code failure;
    const Path resolved = fs::weakly_canonical(path, failure);
    return failure ? path.lexically_normal() : resolved;
}

bool compilesForGpu(const Path& file, const std::string& command) {
    return file.extension() == ".cu" || file.extension() == ".hip" || contains(command, "hipcc") ||
           contains(command, "nvcc") || contains(command, "--offload-arch");
}

/// Greater for an entry that is more likely to have the flags that `source` needs.
std::pair<std::ptrdiff_t, bool> closeness(const Path& file, const Path& source) {
    return {std::distance(file.begin(), std::ranges::mismatch(file, source).in1), file.stem() == source.stem()};
}

/// The entry for `source`, as JSON text, with absolute paths and a list of words. `null` if none will do.
std::string entryFor(const Path& database, const Path& source) {
    const std::optional<DecodedText> decoded = decodeText(readFile(database));
    if (!decoded)
        fail("is not text");
    const Json json = parseJson(decoded->text);
    Json best;
    std::pair<std::ptrdiff_t, bool> bestCloseness{-1, false};
    for (const JsonCursor& entry : JsonCursor(json).items()) {
        const Path folder = database.parent_path() / entry["directory"].optionalText().value_or("");
        Path file = (folder / entry["file"].text()).lexically_normal();
        if (file.filename() == source.filename())
            file = realPath(file);
        const bool listed = entry["arguments"].hasValue();
        const std::string command = listed ? join(entry["arguments"].texts(), " ") : entry["command"].text();
        if ((file != source && !compilesForGpu(file, command)) || closeness(file, source) <= bestCloseness)
            continue;
        bestCloseness = closeness(file, source);
        best = {{"folder", folder.native()},
                {"file", file.native()},
                {"words", listed ? entry["arguments"].texts() : splitCommand(command)}};
    }
    return dumpJson(best);
}

std::optional<Project> projectIn(const Path& database, const Path& source) {
    const Json json = parseJson(
        remembered({"project", database, fileStamp(database), source}, [&] { return entryFor(database, source); }));
    if (json.is_null())
        return std::nullopt;
    const JsonCursor entry(json);
    Project project{readCompileFlags(entry["words"].texts(), entry["folder"].text()),
                    {.severity = Diagnostic::Severity::Note}};
    const Path file = entry["file"].text();
    project.remark.message =
        fmt::format("compiled with the flags {}in {}",
                    file == source ? "" : fmt::format("of {} ", file.filename().native()), database.native());
    if (!project.flags.ignored.empty())
        project.remark.message += ", except " + join(project.flags.ignored, " ");
    return project;
}

} // namespace

std::optional<Project> findProject(const Path& source) {
    const Path file = realPath(fs::absolute(source));
    for (Path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const Path& database : {folder / "compile_commands.json", folder / "build/compile_commands.json"}) {
            if (std::error_code ignored; !fs::is_regular_file(database, ignored))
                continue;
            try {
                if (std::optional<Project> project = projectIn(database, file))
                    return project;
            } catch (const Error& error) {
                return Project{
                    {.options = {.target = ""}},
                    {.severity = Diagnostic::Severity::Warning,
                     .message = fmt::format("compiled without the flags in {}: {}", database.native(), error.what())}};
            }
        }
    }
    return std::nullopt;
}

CompileOptions withProjectFlags(const CompileOptions& given, const CompileOptions& project) {
    CompileOptions options = given;
    options.defines = project.defines;
    for (const std::string& define : given.defines)
        setMacro(options.defines, define);
    options.includeFolders.insert(options.includeFolders.end(), project.includeFolders.begin(),
                                  project.includeFolders.end());
    options.forcedIncludes = project.forcedIncludes;
    options.flags = project.flags;
    if (options.optimisation.empty())
        options.optimisation = project.optimisation;
    if (const Target& target = requireTarget(options.target); target.hasWorkgroupProcessors) {
        options.waveSize = given.waveSize ? given.waveSize : project.waveSize;
        if (given.processorMode == ProcessorMode::Default)
            options.processorMode = project.processorMode;
    }
    return options;
}

void takeProjectsTarget(CompileOptions& options, const Path& source) {
    // NVIDIA's would leave those who have no toolkit without a report.
    if (const std::optional<Project> project = findProject(source);
        project && project->flags.options.target.starts_with("gfx"))
        options.target = project->flags.options.target;
}

} // namespace heddle
