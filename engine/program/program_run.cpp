#include "engine/program/program_run.h"

#include "engine/base/strings.h"
#include "engine/compile/project/compile_database.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/triton/python_support.h"
#include "engine/program/build/build.h"
#include "engine/program/build/linker.h"
#include "engine/program/journal_reader.h"
#include "engine/program/protocol/encoding.h"

namespace heddle::program {
namespace {

constexpr std::size_t mostKeptOutput = MiB;
constexpr int statusOfSignals = 128;

Path programNamed(const std::string& name) {
    const std::optional<Path> found = contains(name, "/") ? std::filesystem::absolute(name) : findOnPath(name);
    if (!found || !isExecutable(*found))
        fail("{}: no such program", name);
    return *found;
}

std::string nameOfProgram(const ProgramRequest& request) {
    if (const auto script = std::ranges::find_if(request.arguments, isPython); !request.build)
        return Path(script != request.arguments.end() ? *script : request.arguments.at(0)).filename();
    const auto file =
        std::ranges::find_if(request.build->inputs, [](const auto& each) { return !each.word.starts_with('-'); });
    return file == request.build->inputs.end() ? "" : Path(file->word).filename();
}

/// Passes on what a program prints, and keeps the end of it.
class OutputFollower {
public:
    explicit OutputFollower(const Path& path) : m_file(path, std::ios::binary) {}

    void read(const ProgramWatchers& watchers) {
        m_file.clear();
        const std::string added(std::istreambuf_iterator<char>(m_file), {});
        if (watchers.output && !added.empty())
            watchers.output(std::string_view(added).substr(added.size() - std::min(added.size(), mostKeptOutput)));
        kept += added;
        kept.erase(0, kept.size() - std::min(kept.size(), mostKeptOutput));
    }

    std::string kept;

private:
    std::ifstream m_file;
};

/// With these, any Python that the program starts finds Heddle's driver once it imports Triton or PyTorch.
std::vector<std::string> variablesForPython(const RuntimeSettings& settings) {
    Json setup = pythonSetupFor(settings.product.empty() ? productOf(requireTarget(defaultNvidiaTargetName), "")
                                                         : requireProduct(settings.product));
    setup["library"] = runtimeLibrary();
    setup["captures"] = !settings.captureFolder.empty();
    const std::string earlier = environmentValue("PYTHONPATH");
    return {"HEDDLE_TRITON=" + setup.dump(),
            fmt::format("PYTHONPATH={}{}{}", pythonFolder().native(), earlier.empty() ? "" : ":", earlier)};
}

bool runsPython(const std::vector<std::string>& command) {
    return std::ranges::any_of(command, [](const Path& word) {
        return isPython(word) || word.filename().native().starts_with("python") || word.filename() == "pytest";
    });
}

Message whyDeviceWasNotUsed(const std::vector<std::string>& command, const std::string& name) {
    return runsPython(command) ? phrase("{} never imported Triton", name)
                               : phrase("{} never used the stand-in runtime; build it with heddle cc", name);
}

void describeEnding(ProgramResult& result, const ProcessResult& process, const std::stop_token& stop) {
    using enum ProcessResult::Ending;
    result.ending = process.describeEnding();
    if (result.wasStoppedAsAsked)
        result.ending = phrase("was stopped early, as requested");
    else if (process.ending == TimedOut && stop.stop_requested())
        result.ending = phrase("was stopped");
    else if (process.ending != TimedOut)
        result.exitStatus = process.code + (process.ending == Crashed ? statusOfSignals : 0);
}

} // namespace

ProgramResult runWholeProgram(ProgramRequest request, const ProgramWatchers& watchers, const std::stop_token& stop) {
    const TemporaryFolder scratch = scratchFolder();
    const Path folder = std::filesystem::canonical(scratch.path());
    const std::string name = nameOfProgram(request);
    std::vector<std::string> command = request.arguments;
    if (request.build) {
        if (watchers.status)
            watchers.status(phrase("Building {}", name));
        request.build->output = folder / "program" / Path(name).stem();
        request.build->isForRealGpu = request.runtime.device != DeviceKind::Cpu;
        std::filesystem::create_directory(folder / "program");
        build(*request.build, watchers.output ? watchers.output : [](std::string_view) {}, stop);
        command.insert(command.begin(), request.build->output);
    } else {
        command.front() = programNamed(command.front());
    }
    std::optional<TemporaryFolder> captures;
    if (std::string& wanted = request.runtime.captureFolder; !wanted.empty())
        wanted = captures.emplace(std::filesystem::absolute(wanted)).path();
    for (const auto& [file, contents] :
         {std::pair(settingsFile, encoded(request.runtime)), {journalFile, ""}, {"output", ""}})
        writeFileAtomically(folder / file, contents, Durability::Disposable);

    JournalReader journal(folder / journalFile, request.runtime.captureFolder, request.origin);
    OutputFollower output(folder / "output");
    std::size_t faultsShown = 0;
    const auto watch = [&] {
        output.read(watchers);
        journal.read();
        for (const ProgramResult& soFar = journal.soFar(); watchers.fault && faultsShown < soFar.faults.size();
             ++faultsShown)
            watchers.fault(soFar, soFar.faults[faultsShown]);
        if (watchers.status)
            watchers.status(journal.status());
    };
    const ProcessResult process =
        runProgram(command,
                   {fmt::format("{}={}", folderVariable, folder.native()), request.workingFolder,
                    request.keepsOutput ? folder / "output" : Path(), watch,
                    request.build ? std::vector<std::string>() : variablesForPython(request.runtime)},
                   request.timeLimit.value_or(Seconds::max()), stop);
    watch();
    ProgramResult result = journal.finish();
    result.program = name;
    result.arguments.assign(command.begin() + 1, command.end());
    result.device = request.runtime.device;
    result.output = std::move(output.kept);
    describeEnding(result, process, stop);
    // A script that fails by itself says why, and Heddle's Python says so if Triton is missing.
    if (!request.build && result.target.empty() && result.faults.empty() && (!runsPython(command) || process.code == 0))
        result.faults.push_back({.kind = std::string(fault_kind::unsupported),
                                 .message = whyDeviceWasNotUsed(command, name),
                                 .located = false});
    if (watchers.fault && faultsShown < result.faults.size())
        watchers.fault(result, result.faults.back());
    return result;
}

ProgramOrigin originOfCommand(const std::vector<std::string>& files, const std::vector<std::string>& flags,
                              const std::vector<std::string>& command) {
    const auto whole = [](const Path& file) { return (std::filesystem::current_path() / file).lexically_normal(); };
    if (files.empty()) {
        const auto script = std::ranges::find_if(command, [](const std::string& word) {
            return isPython(word) || (!runsPython({word}) && !isAmong(word, "-u -m"));
        });
        if (script == command.end() || !isPython(*script))
            return {};
        return {whole(*script), {}, std::vector<std::string>(script + 1, command.end())};
    }
    ProgramOrigin origin{whole(files.front()), {}, command};
    for (std::size_t i = 1; i < files.size(); ++i)
        origin.flags.push_back(whole(files[i]).lexically_proximate(origin.source.parent_path()).string());
    origin.flags.insert(origin.flags.end(), flags.begin(), flags.end());
    return origin;
}

void startWithScript(ProgramRequest& request, const Path& script, const std::string& python,
                     const CompileOptions& options) {
    std::vector<std::string> command{findPython(python), "-u"};
    if (const std::string name = script.stem(); name.starts_with("test_") || name.ends_with("_test"))
        command.insert(command.end(), {"-m", "pytest"});
    command.push_back(script);
    request.arguments.insert(request.arguments.begin(), command.begin(), command.end());
    if (!options.target.empty())
        request.runtime.product = productOf(requireTarget(options.target), options.gpu).name;
}

BuildCommand commandToBuild(const std::vector<std::string>& files, const std::vector<std::string>& flags,
                            const CompileOptions& options, const CompilerSettings& settings, const Path& folder) {
    BuildCommand command = parseBuildCommand(flags, folder);
    std::vector<BuildCommand::Input> inputs;
    for (const std::string& file : files) {
        const std::string language = languageOfFile(file);
        if (language.empty() && !isAmong(Path(file).extension().native(), ".o .a .so"))
            fail(
                "{}: is not a source, object or library; to run a program that is already built, put -- in front of it",
                file);
        inputs.push_back({folder / file, language});
    }
    command.inputs.insert(command.inputs.begin(), inputs.begin(), inputs.end());
    CompileOptions given = options;
    for (std::string& each : given.includeFolders)
        each = (folder / each).lexically_normal();
    if (given.target.empty())
        std::tie(given.target, given.features) = std::tie(command.options.target, command.options.features);
    command.options = withProjectFlags(given, command.options);
    command.settings = settings;
    command.settings.timeLimit = std::max(settings.timeLimit, BuildCommand().settings.timeLimit);
    command.hostFlags.insert(command.hostFlags.begin(), {"-O2", "-w"});
    // Whether one file's kernels call another's functions is not known beforehand.
    command.isRelocatable =
        command.isRelocatable || std::ranges::count(command.inputs, "gpu", &BuildCommand::Input::language) > 1;
    return command;
}

} // namespace heddle::program
