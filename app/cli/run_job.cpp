#include "app/cli/run_job.h"

#include "app/cli/launch_flags.h"
#include "app/cli/output.h"
#include "engine/base/input_guard.h"
#include "engine/launch/chain_builder.h"
#include "engine/launch/launch_selection.h"

namespace heddle::commands {
namespace {

/// Arguments that the command line gave go to the other side too, where its kernel has such a parameter.
void shareArguments(const CompiledExperiment& subject, CompiledExperiment& other,
                    const std::vector<std::string>& texts) {
    const auto kernelIn = [](const CompiledExperiment& side) {
        return kernelOf(side.experiment.launches.front(), side.experiment, *side.module);
    };
    const KernelSignature* from = kernelIn(subject);
    const KernelSignature* to = kernelIn(other);
    if (from == nullptr || to == nullptr)
        return;
    std::vector<NamedText> given;
    std::ranges::transform(texts, std::back_inserter(given), splitNamed);
    const std::vector<const NamedText*> bound = bindArguments(from->parameters, given);
    for (const NamedText& argument : given)
        if (findNamed(other.experiment.buffers, argument.name) != nullptr)
            setNamed(other.experiment.buffers, argument);
    if (other.experiment.launches.size() != 1 || given.empty())
        return;
    Launch& launch = other.experiment.launches.front();
    nameArguments(launch, *to);
    for (std::size_t i = 0; i < bound.size(); ++i)
        if (bound[i] != nullptr && findNamed(launch.arguments, from->parameters[i].name) != nullptr &&
            findNamed(subject.experiment.buffers, bound[i]->name) == nullptr)
            setNamed(launch.arguments, {from->parameters[i].name, bound[i]->text});
}

/// `kernels.after` is empty unless a pair was asked for.
CompiledExperiment otherSide(const RunArguments& arguments, const Version& first, const CompiledExperiment& subject,
                             const KernelPair& kernels, const RunSettings& settings) {
    CompiledExperiment other = subject;
    // The first kernel's own launch may have replaced the chain, which is where the other one's could be.
    BaselineRequest baseline{
        .kernel = kernels.after, .rival = kernels.before, .spareLaunches = first.experiment.launches};
    if (!arguments.against.empty()) {
        Version second = versionOf(openFile(arguments.against), arguments.compile, arguments.revision);
        baseline.experiment = second.experiment;
        const bool ownLaunches = !second.experiment.launches.empty();
        second.experiment = ownLaunches ? withInputsOf(second.experiment, subject.experiment) : subject.experiment;
        CompileRequest request = requestOf(second, settingsOf(arguments.compile), {kernels.after});
        if (!ownLaunches) {
            // The other source need only have the kernel that it will run.
            request.options.instantiations = first.experiment.options.instantiations;
            Evaluator evaluator(subject.experiment.parameters);
            for (const Launch& launch : subject.experiment.launches)
                request.options.instantiate(kernels.after.empty() ? evaluator.substitute(launch.kernel)
                                                                  : kernels.after);
        }
        other = compileExperiment(request, second.experiment, settings);
        if (ownLaunches && kernels.after.empty() && other.module->findKernel(kernels.before) != nullptr)
            baseline.kernel = kernels.before;
    }
    baseline.module = other.module.get();
    other.experiment = baselineExperiment(subject.experiment, *subject.module, baseline);
    applyShape(other.experiment, arguments.againstShape);
    shareArguments(subject, other, arguments.arguments);
    return other;
}

} // namespace

Job jobOfRun(RunArguments arguments, const OpenedFile& opened, const RunOptions& options) {
    const OpenedFile file = openKernelOfCache(opened, arguments.kernel, arguments.compile.target);
    // In a whole cache, its name may have had a number.
    if (file.path != opened.path)
        arguments.kernel.clear();
    arguments.compile.target = targetFor(arguments.compile, arguments.device, options, file);
    if (!arguments.revision.empty() && arguments.against.empty())
        arguments.against = arguments.file;
    const KernelPair kernels =
        arguments.pair.empty() ? KernelPair{arguments.kernel, ""} : parseKernelPair(arguments.pair);
    const Version version = versionOf(file, arguments.compile);
    requireLaunch(version, arguments);
    CompiledExperiment subject =
        compileExperiment(requestOf(version, settingsOf(arguments.compile),
                                    {kernels.before, arguments.against.empty() ? kernels.after : ""}),
                          version.experiment, options.settings);
    applyLaunchFlags(subject.experiment, *subject.module, kernels.before, arguments);

    std::optional<CompiledExperiment> other;
    if (!arguments.against.empty() || !kernels.after.empty())
        other = otherSide(arguments, version, subject, kernels, options.settings);
    return withPlace(arguments.file, [&] { return makeJob(subject, other, options.settings); });
}

ExitStatus packJob(const Job& job, const std::string& path, const OutputArguments& output,
                   std::string_view afterwards) {
    const std::string bytes = encodeJob(job);
    writeOutput(path, bytes);
    const auto json = [&] {
        return Json{
            {"kind", "heddle.packed_job"},      {"schema_version", 1},   {"job", path},
            {"job_format", jobFormatVersion},   {"bytes", bytes.size()}, {"device", nameOf(job.settings.device)},
            {"target", job.chain.origin.target}};
    };
    deliver(output, json, [&] {
        return fmt::format("Wrote {} ({} KiB), for the device {} and the target {}. Run it on that device's machine "
                           "with\n  heddle-runner {} -o RESULT.json\nand {}.\n",
                           path, (bytes.size() + 1023) / 1024, nameOf(job.settings.device), job.chain.origin.target,
                           Path(path).filename().string(), afterwards);
    });
    return ExitStatus::Done;
}

} // namespace heddle::commands
