#include "engine/compile/project/compile_database.h"

#include "engine/base/json.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/compile/project/build_scripts.h"
#include "engine/compile/toolchain/cache_folder.h"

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

const Target& nearestTarget(std::string_view name) {
    return *std::ranges::max_element(allTargets(), {}, [&](const Target& each) {
        return std::ranges::mismatch(name, each.name).in1 - name.begin();
    });
}

Project projectThatFailed(const Path& file, const Error& error) {
    return {{.options = {.target = ""}},
            {.severity = Diagnostic::Severity::Warning,
             .message = phrase("compiled without the flags in {}: {}", file.native(), error.message())}};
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
        phrase("compiled with the flags {}in {}", file == source ? "" : phrase("of {} ", file.filename().native()),
               database.native());
    if (!project.flags.ignored.empty())
        project.remark.message += phrase(", except ") + join(project.flags.ignored, " ");
    return project;
}

/// Only what it takes to compile at all is read from these, since how they are meant to be run is not known.
std::optional<Project> projectBeside(const Path& source) {
    for (const char* name : {"GNUmakefile", "makefile", "Makefile", "CMakeLists.txt"}) {
        const Path script = source.parent_path() / name;
        if (!isOrdinaryFile(script))
            continue;
        try {
            const auto flagsIn = script.extension() == ".txt" ? flagsInCMakeLists : flagsInMakefile;
            const ProjectFlags read = readCompileFlags(flagsIn(script, source), script.parent_path());
            CompileOptions all = read.options;
            for (std::vector<std::string>* list : {&all.defines, &all.includeFolders, &all.forcedIncludes})
                std::erase_if(
                    *list, [](const std::string& each) { return contains(each, unknownValue) || contains(each, "`"); });
            Project project{{.options = {.target = "",
                                         .defines = all.defines,
                                         .includeFolders = all.includeFolders,
                                         .forcedIncludes = all.forcedIncludes}},
                            {.severity = Diagnostic::Severity::Note,
                             .message = phrase("compiled with the macros and header folders in {}", script.native())}};
            std::vector<std::string> unused = read.ignored;
            for (const std::string& flag : all.flags)
                if (!flag.starts_with("-std="))
                    unused.push_back(flag);
                else if (!flag.ends_with("17"))
                    project.flags.options.flags.push_back(flag);
            if (const std::vector<std::string> parts = fastMathFlags(Dialect::Cuda);
                !std::ranges::search(unused, parts).empty()) {
                std::erase_if(unused, [&](const std::string& flag) { return std::ranges::count(parts, flag) > 0; });
                unused.emplace_back("--use_fast_math");
            }
            if (!all.optimisation.empty() && all.optimisation != defaultOptimisation)
                unused.push_back("-O" + all.optimisation);
            if (!unused.empty())
                project.remark.message += phrase("; these flags in it are not used: {}", join(unused, " "));
            if (!unused.empty() || project.flags.options != CompileOptions{.target = ""})
                return project;
        } catch (const Error& error) {
            return projectThatFailed(script, error);
        }
    }
    return std::nullopt;
}

} // namespace

Diagnostic Project::remarkFor(const CompileOptions& options) const {
    Diagnostic said = remark;
    if (!flags.targets.empty() &&
        std::ranges::none_of(flags.targets, [&](const std::string& built) { return runsOn(built, options.target); }))
        said.message +=
            phrase("; that build is for {}, but the chosen target is {}", join(flags.targets, ", "), options.target);
    return said;
}

std::optional<Project> findProject(const Path& source) {
    const Path file = realPath(fs::absolute(source));
    for (Path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const Path& database : {folder / "compile_commands.json", folder / "build/compile_commands.json"}) {
            if (!isOrdinaryFile(database))
                continue;
            try {
                if (std::optional<Project> project = projectIn(database, file))
                    return project;
            } catch (const Error& error) {
                return projectThatFailed(database, error);
            }
        }
    }
    return projectBeside(file);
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
    const Target* target = options.target.empty() ? nullptr : &requireTarget(options.target);
    if (options.features.empty() &&
        (target == nullptr || (target->vendor == Vendor::Nvidia && target->isaVersion >= 900)))
        options.features = project.features;
    if (options.optimisation.empty())
        options.optimisation = project.optimisation;
    if (target == nullptr || target->hasWorkgroupProcessors) {
        options.waveSize = given.waveSize ? given.waveSize : project.waveSize;
        if (given.processorMode == ProcessorMode::Default)
            options.processorMode = project.processorMode;
    }
    return options;
}

void takeProjectsTarget(CompileOptions& options, const Path& source) {
    const std::optional<Project> project = findProject(source);
    if (!project)
        return;
    // NVIDIA's would leave those who have no toolkit without a report.
    const ProjectFlags& flags = project->flags;
    if (flags.options.target.starts_with("gfx"))
        options.target = flags.options.target;
    else if (!flags.targets.empty() && flags.targets.front().starts_with("gfx"))
        fail("{}: its build is for {}, which Heddle does not know; choose a target, such as {}", source.native(),
             join(flags.targets, ", "), nearestTarget(flags.targets.front()).name);
}

} // namespace heddle
