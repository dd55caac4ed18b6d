#include "engine/launch/bundled_kernels.h"

#include "engine/base/error.h"
#include "engine/compile/toolchain/support_files.h"
#include "engine/launch/devices.h"

#include <algorithm>

namespace heddle {

void BundledWork::addInput(const std::string& name, ElementType type, std::span<const std::byte> bytes) {
    Buffer& buffer =
        inputs.emplace_back(Buffer{name, type, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}});
    // No device has a buffer of nothing.
    buffer.bytes.resize(std::max(buffer.bytes.size(), sizeOf(type)));
    setNamed(experiment.buffers, {name, fmt::format("{}[{}]", nameOf(type), buffer.count())});
}

Message describeDevice(const std::string& recorded) {
    if (recorded == "cpu")
        return phrase("the CPU");
    return recorded == "cpu_executor" ? phrase("the CPU executor") : recorded;
}

std::string bundledSource(std::string_view name) {
    for (const EmbeddedFile& file : embeddedKernels())
        if (file.name == name)
            return std::string(file.text);
    fail("the bundled kernel {} is missing", name);
}

Job jobWithoutData(const BundledWork& work, const Target& target, RunSettings settings,
                   const CompilerSettings& compiler, const std::stop_token& stop) {
    Experiment experiment = work.experiment;
    experiment.options.target = target.name;
    CompileRequest request{{supportFolder() / experiment.source, bundledSource(experiment.source)},
                           experiment.resolvedOptions(),
                           compiler};
    request.settings.usesProject = false;
    settings.profiledWorkgroups = 0;
    settings.checkWithCpu = false;
    settings.timed = work.timed;
    settings.returnedBuffers = {work.output};
    settings.returnedBytes = settings.excerptElements = 0;
    return makeJob(compileExperiment(request, experiment, settings.device, stop), std::nullopt, settings, stop);
}

RunResult runWithData(Job job, BundledWork work, const Launcher& launcher, const std::stop_token& stop) {
    for (BufferRecipe& recipe : job.chain.buffers)
        if (const auto input = std::ranges::find(work.inputs, recipe.name, &Buffer::name); input != work.inputs.end())
            recipe.pattern = std::move(input->bytes);
    RunResult result = dispatchJob(job, launcher, stop);
    if (!result.faults.empty())
        fail("{} faulted: {}", result.faults.front().kernel, result.faults.front().message);
    if (!result.buffer(work.output).contents)
        fail("the runner sent no result");
    return result;
}

KernelRunner runnerOn(const RunOptions& options, const CompilerSettings& compiler) {
    return [options, compiler, target = static_cast<const Target*>(nullptr)](BundledWork work,
                                                                             const std::stop_token& stop) mutable {
        if (target == nullptr)
            target = options.settings.device == DeviceKind::Cpu
                         ? &requireTarget(defaultTargetName)
                         : &targetOf(requireGpu(options.settings, options.launcher, stop));
        Job job = jobWithoutData(work, *target, options.settings, compiler, stop);
        return runWithData(std::move(job), std::move(work), options.launcher, stop);
    };
}

} // namespace heddle
