#include "app/cli/launch_flags.h"

#include "engine/compile/source/dialect.h"
#include "engine/launch/devices.h"
#include "engine/launch/launch_selection.h"

#include <cmath>

namespace heddle::commands {
namespace {

void applyRunFlags(Experiment& experiment, const RunArguments& arguments) {
    for (const std::string& constant : arguments.constants)
        setNamed(experiment.constants, requireNamed(constant, "--constant"));
    for (const std::string& expectation : arguments.expectations)
        setNamed(experiment.expectations, requireNamed(expectation, "--expect"));
    for (const auto& [given, field] : {std::pair(&arguments.relativeTolerance, &experiment.tolerance.relative),
                                       std::pair(&arguments.absoluteTolerance, &experiment.tolerance.absolute)}) {
        if (const double value = given->value_or(0); value < 0 || !std::isfinite(value))
            fail("--rtol and --atol must be finite and not negative");
        if (*given)
            *field = *given;
    }
    experiment.seed = arguments.seed.value_or(experiment.seed);
    if (arguments.timeLimit)
        experiment.timeLimitSeconds = arguments.timeLimit;
}

/// With an experiment, `--arg NAME=SPEC` replaces that buffer or argument, and arguments with no name replace them all.
void applyArguments(Experiment& experiment, const KernelModule& module, const std::vector<std::string>& texts) {
    std::vector<NamedText> given;
    std::ranges::transform(texts, std::back_inserter(given), splitNamed);
    if (findNamed(given, "") != nullptr && experiment.launches.size() == 1) {
        experiment.launches.front().arguments = given;
        return;
    }
    if (const KernelSignature* kernel = kernelOf(experiment.launches.front(), experiment, module);
        kernel != nullptr && !given.empty())
        nameArguments(experiment.launches.front(), *kernel);
    for (const NamedText& argument : given) {
        if (findNamed(experiment.buffers, argument.name) != nullptr)
            setNamed(experiment.buffers, argument);
        else if (experiment.launches.size() == 1)
            setNamed(experiment.launches.front().arguments, argument);
        else
            fail("--arg {}: in a chain of launches, only a buffer can be replaced, as NAME=SPEC", argument.text);
    }
}

} // namespace

void applyShape(Experiment& experiment, const ShapeArguments& shape) {
    if (shape.grid.empty() && shape.block.empty() && shape.shared.empty())
        return;
    if (experiment.launches.size() != 1)
        fail("--grid, --block and --shared need an experiment with one launch; for a chain, change its parameters with "
             "--set");
    Launch& launch = experiment.launches.front();
    for (const auto& [given, field] : {std::pair(&shape.grid, &launch.grid), std::pair(&shape.block, &launch.block),
                                       std::pair(&shape.shared, &launch.shared)})
        if (!given->empty())
            *field = *given;
}

std::string targetFor(const CompileArguments& compile, const DeviceArguments& flags, const RunOptions& options,
                      const OpenedFile& file) {
    const DeviceKind device = options.settings.device;
    if (device == DeviceKind::Cpu)
        return compile.target;
    // Through a queue, asking costs a turn of its own, which --target spares.
    if (flags.pack.empty() && (options.launcher.prefix.empty() || compile.target.empty())) {
        const GpuInfo gpu = requireGpu(options.settings, options.launcher);
        return compile.target.empty() ? std::string(targetOf(gpu).name) : compile.target;
    }
    const auto& experiment = file.experiment;
    if (!compile.target.empty() || (experiment != nullptr && canRun(device, requireTarget(experiment->options.target))))
        return compile.target;
    return std::string(device == DeviceKind::Cuda ? "sm_90" : defaultTargetName);
}

void requireLaunch(const Version& version, const RunArguments& arguments) {
    const Experiment& experiment = version.experiment;
    if (version.source && isTriton(*version.source)) {
        if (experiment.launches.empty() && arguments.shape.grid.empty() && version.source->triton)
            fail("{}: give the launch with --grid and an --arg for each parameter, or run an experiment file",
                 arguments.file);
    } else if (experiment.launches.empty() && (arguments.shape.grid.empty() || arguments.shape.block.empty())) {
        fail("{}: give the launch with --grid, --block and an --arg for each parameter, or run an experiment file",
             arguments.file);
    }
}

void applyLaunchFlags(Experiment& experiment, const KernelModule& module, const std::string& kernel,
                      const RunArguments& arguments) {
    if (experiment.launches.empty()) {
        const KernelSignature& chosen = module.kernel(kernel);
        experiment.launches = {
            {.kernel = kernel.empty() ? chosen.name.name : kernel, .block = chosen.triton ? "" : "1"}};
    } else if (!kernel.empty()) {
        experiment = selectKernel(experiment, module, module.kernel(kernel));
    }
    applyShape(experiment, arguments.shape);
    applyArguments(experiment, module, arguments.arguments);
    applyRunFlags(experiment, arguments);
}

} // namespace heddle::commands
