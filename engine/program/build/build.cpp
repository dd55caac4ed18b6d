#include "engine/program/build/build.h"

#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/compile/project/compile_database.h"
#include "engine/compile/toolchain/bundle.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/program/build/linker.h"
#include "engine/program/build/objects.h"
#include "engine/program/build/source_survey.h"

#include <future>

namespace heddle::program {
namespace {

Path outputOfSource(const BuildCommand& command, const Path& source) {
    using enum BuildCommand::Product;
    if (!command.output.empty())
        return std::filesystem::absolute(command.output);
    const char* ending = command.product == Image ? ".fatbin" : ".o";
    return std::filesystem::absolute(source.filename().replace_extension(command.product == Ptx ? ".ptx" : ending));
}

bool makesOneOfAll(const BuildCommand& command) {
    using enum BuildCommand::Product;
    return command.product == Program || command.product == Archive;
}

/// A build names the folder of its own runtime's headers, which cannot be mixed with those in use.
bool holdsRuntime(const std::string& folder) {
    return pathExists(Path(folder) / "crt/host_defines.h") || pathExists(Path(folder) / "hip/hip_version.h");
}

std::vector<SourceJob> planSources(BuildCommand& command, const Path& scratch) {
    std::vector<SourceJob> jobs;
    std::optional<Dialect> common = command.dialect;
    for (BuildCommand::Input& input : command.inputs) {
        if (input.language.empty())
            continue;
        SourceJob& job =
            jobs.emplace_back(SourceJob{std::filesystem::absolute(input.word).lexically_normal(), input.language});
        const std::optional<Project> project = command.settings.usesProject ? findProject(job.source) : std::nullopt;
        job.options = project ? withProjectFlags(command.options, project->flags.options) : command.options;
        std::erase_if(job.options.includeFolders, holdsRuntime);
        const SourceSurvey survey = surveySource(job.source, job.options.includeFolders);
        job.dialect = survey.dialect;
        job.namesRuntime = survey.namesRuntime;
        job.hasDeviceCode = survey.hasDeviceCode && input.language != "c";
        common = common ? common : survey.dialect;
        if (survey.usesOpenMp && command.settings.usesProject)
            command.hostFlags.emplace_back("-fopenmp");
        job.scratch = scratch / std::to_string(jobs.size());
        std::filesystem::create_directory(job.scratch);
        job.output = makesOneOfAll(command) ? job.scratch / job.source.filename().replace_extension(".o")
                                            : outputOfSource(command, job.source);
        input.word = job.output;
    }
    for (SourceJob& job : jobs) {
        if (!job.dialect && (job.hasDeviceCode || job.namesRuntime || job.language == "gpu"))
            job.dialect = common.value_or(job.source.extension() == ".cu" ? Dialect::Cuda : Dialect::Hip);
        if (job.options.target.empty())
            job.options.target = common.value_or(job.dialect.value_or(Dialect::Hip)) == Dialect::Cuda
                                     ? defaultNvidiaTargetName
                                     : defaultTargetName;
    }
    return jobs;
}

/// HIP source needs nvcc only to run on NVIDIA's real GPUs.
std::optional<Toolchain::Nvcc> nvccFor(const BuildContext& context, const SourceJob& job) {
    const Target& target = requireTarget(job.options.target);
    const std::string& choice = context.command.settings.toolchain;
    const bool isWanted = target.vendor == Vendor::Nvidia &&
                          (job.dialect == Dialect::Cuda || (job.dialect && context.command.isForRealGpu));
    return isWanted && hasCudaToolkit(target, choice, context.stop) ? chooseToolchain(target, choice, context.stop).nvcc
                                                                    : std::nullopt;
}

void writeDependencies(const BuildCommand& command, const SourceJob& job, const std::vector<Path>& headers) {
    const auto escaped = [](const std::string& path) {
        std::string text;
        for (const char each : path)
            text += each == '$' ? "$$" : fmt::format("{}{}", each == ' ' || each == '#' ? "\\" : "", each);
        return text;
    };
    const Path output = command.output.empty() ? job.output.filename() : command.output;
    std::string rule =
        (command.dependencyTarget.empty() ? escaped(output) : command.dependencyTarget) + ": " + escaped(job.source);
    for (const Path& header : headers)
        rule += " \\\n " + escaped(header);
    writeFileAtomically(command.dependencyFile.empty() ? Path(output).replace_extension(".d") : command.dependencyFile,
                        rule + '\n', Durability::Disposable);
}

void buildSources(const BuildContext& context, const std::vector<SourceJob>& jobs) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < jobs.size(); index = next++) {
            const SourceJob& job = jobs[index];
            validate(job.options);
            const std::optional<Toolchain::Nvcc> nvcc = nvccFor(context, job);
            const std::vector<Path> headers = nvcc ? buildWithNvcc(context, job, *nvcc) : buildWithClang(context, job);
            if (context.command.listsDependencies)
                writeDependencies(context.command, job, headers);
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(jobs.size(), coreCount()))
        workers.push_back(std::async(std::launch::async, work));
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace

void build(BuildCommand command, const std::function<void(std::string_view)>& say, const std::stop_token& stop) {
    using enum BuildCommand::Product;
    const TemporaryFolder scratch = scratchFolder();
    const BuildContext context{command, std::filesystem::canonical(scratch.path()), say, stop};
    if (std::ranges::all_of(command.inputs, [](const BuildCommand::Input& each) { return each.word.starts_with('-'); }))
        fail("there are no input files");
    // The runtime links device code by itself, so this step only has to leave an object.
    if (command.product == DeviceLink) {
        writeFileAtomically(context.scratch / "empty.c", "", Durability::Disposable);
        command.inputs = {{context.scratch / "empty.c", "c"}};
        command.output = command.output.empty() ? "a_dlink.o" : command.output;
    }
    const std::vector<SourceJob> jobs = planSources(command, context.scratch);
    if (jobs.size() > 1 && !command.output.empty() && !makesOneOfAll(command))
        fail("-o names one file, but there are {} sources", jobs.size());
    buildSources(context, jobs);
    std::vector<std::string> inputs;
    for (const BuildCommand::Input& input : command.inputs)
        if (command.product == Program || !input.word.starts_with('-'))
            inputs.push_back(input.word);
    if (command.product == Program) {
        linkProgram(context, inputs, command.output.empty() ? "a.out" : command.output);
    } else if (command.product == Archive) {
        inputs.insert(inputs.begin(), {findOnPath("ar").value_or(ownClang().parent_path() / "llvm-ar"), "rcs", "--",
                                       command.output.empty() ? "a.a" : command.output});
        context.run(inputs);
    }
}

} // namespace heddle::program
