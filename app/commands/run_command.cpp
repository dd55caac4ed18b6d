#include "app/commands/inputs.h"
#include "app/commands/output.h"
#include "engine/dispatch/devices.h"
#include "engine/dispatch/job_builder.h"
#include "engine/dispatch/launch_selection.h"
#include "engine/dispatch/npy.h"
#include "engine/dispatch/run_json.h"

#include <cmath>

namespace heddle::commands {
namespace {

std::string faultText(const RunResult& result, const Fault& fault) {
    const std::string line = fault.line == 0 ? "" : fmt::format(":{}", fault.line);
    return fmt::format("{}{}: {}: {}, thread {} of block {}{}: {}", result.source, line, fault.kind, fault.kernel,
                       toString(fault.thread), toString(fault.block),
                       fault.header.empty() ? "" : ", in " + fault.header, fault.message);
}

std::string checkText(const RunResult& result, const BufferCheck& check) {
    const std::string tolerance = fmt::format("rtol {:g}, atol {:g}", check.relative, check.absolute);
    if (!check.problem.empty())
        return fmt::format("  {}: cannot be compared: {}\n", check.name, check.problem);
    if (!check.first)
        return check.largestError == 0 ? fmt::format("  {}: equal\n", check.name)
                                       : fmt::format("  {}: agrees; largest difference {:g} ({})\n", check.name,
                                                     check.largestError, tolerance);
    const BufferResult& buffer = result.buffer(check.name);
    return fmt::format("  {}: differs in {} of {} elements, first at index {}: {} against {} ({})\n", check.name,
                       check.mismatches, buffer.count, check.first->index,
                       formatElement(buffer.type, check.first->actual),
                       formatElement(buffer.type, check.first->reference), tolerance);
}

std::string oneRunText(const RunResult& result) {
    std::string text = fmt::format("{} for {}, on the CPU executor\n", result.source, result.target);
    for (const LaunchResult& launch : result.launches)
        text += fmt::format("  {}: grid {}, block {}; {:.3f} s on the CPU, which says nothing of GPU time\n",
                            launch.kernel, toString(launch.grid), toString(launch.block), launch.cpuSeconds);
    for (const std::string& note : result.notes)
        text += fmt::format("  {}\n", note);
    if (!result.printed.empty())
        text += fmt::format("\n{}{}", result.printed, result.printed.ends_with('\n') ? "" : "\n");
    TextTable table({"buffer", "type", ">count", "written", ">sum", "sha256"});
    for (const BufferResult& buffer : result.buffers)
        table.add({buffer.name, std::string(nameOf(buffer.type)), std::to_string(buffer.count),
                   buffer.written ? "yes" : "no",
                   formatElement(isFloating(buffer.type) ? ElementType::F64 : ElementType::I64, buffer.sum),
                   buffer.sha256.substr(0, 16)});
    if (!table.isEmpty())
        text +=
            (result.completed ? "\n" : "\nThe run stopped early, so the buffers are incomplete.\n") + table.render();
    return text;
}

std::string runText(const RunResult& result) {
    std::string text = oneRunText(result);
    if (!result.expectations.empty())
        text += "\nAgainst the expected values\n";
    for (const BufferCheck& check : result.expectations)
        text += checkText(result, check);
    if (!result.against)
        return text;
    text += "\nAgainst " + oneRunText(*result.against);
    const std::optional<bool> agrees = result.agrees();
    if (!agrees)
        return text + "\nThe outputs were not compared, because a run stopped early.\n";
    text += *agrees ? "\nThe outputs agree.\n" : "\nThe outputs differ.\n";
    for (const BufferCheck& check : result.againstChecks)
        text += checkText(result, check);
    return text;
}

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
    experiment.timeLimitSeconds = arguments.timeLimit.value_or(experiment.timeLimitSeconds);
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

RunPlan planOf(const Workload& workload, const std::vector<std::string>& kernels) {
    return {std::make_shared<const KernelModule>(compileModule(workload.request(kernels))), workload.experiment};
}

/// Arguments that the command line gave go to the other side too, where its kernel has such a parameter.
void shareArguments(const RunPlan& plan, RunPlan& other, const std::vector<std::string>& texts) {
    const auto kernelIn = [](const RunPlan& side) {
        return kernelOf(side.experiment.launches.front(), side.experiment, *side.module);
    };
    const KernelSignature* from = kernelIn(plan);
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
            findNamed(plan.experiment.buffers, bound[i]->name) == nullptr)
            setNamed(launch.arguments, {from->parameters[i].name, bound[i]->text});
}

/// `kernels.after` is empty unless a pair was asked for.
RunPlan otherPlan(const RunArguments& arguments, const Workload& first, const RunPlan& plan,
                  const KernelPair& kernels) {
    RunPlan other = plan;
    std::string kernel = kernels.after;
    if (!arguments.against.empty()) {
        Workload second = workloadOf(openFile(arguments.against), arguments.against, arguments.compile);
        const bool ownLaunches = !second.experiment.launches.empty();
        second.experiment = ownLaunches ? withInputsOf(second.experiment, plan.experiment) : plan.experiment;
        second.experiment.timeLimitSeconds = arguments.timeLimit.value_or(second.experiment.timeLimitSeconds);
        CompileRequest request = second.request({kernel});
        if (!ownLaunches) {
            // The other source need only have the kernel that it will run.
            request.options.instantiations = first.experiment.options.instantiations;
            Evaluator evaluator(plan.experiment.parameters);
            for (const Launch& launch : plan.experiment.launches)
                request.options.instantiate(kernel.empty() ? evaluator.substitute(launch.kernel) : kernel);
        }
        other.module = std::make_shared<const KernelModule>(compileModule(request));
        other.experiment =
            ownLaunches ? second.experiment : fitToVersion(second.experiment, *plan.module, *other.module);
        if (ownLaunches && kernel.empty() && other.module->findKernel(kernels.before) != nullptr)
            kernel = kernels.before;
    }
    if (!kernel.empty()) {
        // The first kernel's own launch may have replaced the chain, which is where this one's could be.
        std::ranges::copy(first.experiment.launches, std::back_inserter(other.experiment.alternatives));
        const KernelSignature& chosen = other.module->kernel(kernel);
        requireSeparateLaunches(other.experiment, *other.module, chosen, kernels.before);
        other.experiment = selectKernel(other.experiment, *other.module, chosen);
    }
    applyShape(other.experiment, arguments.againstShape);
    shareArguments(plan, other, arguments.arguments);
    return other;
}

RunResult resultOf(const RunArguments& arguments) {
    OpenedFile file = openFile(arguments.file);
    if (auto* saved = std::get_if<RunResult>(&file))
        return std::move(*saved);
    requireDevice(arguments.device);
    const KernelPair kernels =
        arguments.pair.empty() ? KernelPair{arguments.kernel, ""} : parseKernelPair(arguments.pair);
    const Workload workload = workloadOf(std::move(file), arguments.file, arguments.compile);
    const bool hasLaunch = !workload.experiment.launches.empty();
    if (!hasLaunch && (arguments.shape.grid.empty() || arguments.shape.block.empty()))
        fail("{}: give the launch with --grid, --block and an --arg for each parameter, or run an experiment file",
             arguments.file);

    RunPlan plan = planOf(workload, {kernels.before, arguments.against.empty() ? kernels.after : ""});
    if (!hasLaunch) {
        const KernelSignature& kernel = plan.module->kernel(kernels.before);
        plan.experiment.launches = {{.kernel = kernels.before.empty() ? kernel.name.name : kernels.before}};
    } else if (!kernels.before.empty()) {
        plan.experiment = selectKernel(plan.experiment, *plan.module, plan.module->kernel(kernels.before));
    }
    applyShape(plan.experiment, arguments.shape);
    applyArguments(plan.experiment, *plan.module, arguments.arguments);
    applyRunFlags(plan.experiment, arguments);

    std::optional<RunPlan> other;
    if (!arguments.against.empty() || !kernels.after.empty())
        other = otherPlan(arguments, workload, plan, kernels);
    return withPlace(arguments.file, [&] { return runExperiment(plan, other); });
}

} // namespace

ExitStatus run(const RunArguments& arguments) {
    std::vector<NamedText> saves;
    saves.reserve(arguments.saves.size());
    for (const std::string& save : arguments.saves)
        saves.push_back(requireNamed(save, "--save"));
    const RunResult result = resultOf(arguments);
    for (const NamedText& save : saves) {
        const BufferResult& buffer =
            withPlace("--save", [&]() -> const BufferResult& { return result.buffer(save.name); });
        if (!buffer.contents)
            fail("{}: a saved result holds no contents to save; run the experiment again", arguments.file);
        if (result.completed)
            writeFileAtomically(save.text.substr(save.text.starts_with('@') ? 1 : 0), toNpy(*buffer.contents));
        else
            printMessage(fmt::format("{} was not written, because the run stopped early", save.text));
    }
    deliver(arguments.output, [&] { return toJson(result); }, [&] { return runText(result); });
    for (const RunResult* each = &result; each != nullptr; each = each->against.get())
        for (const Fault& fault : each->faults)
            printMessage(faultText(*each, fault));
    if (result.wasRefused())
        return ExitStatus::BadInput;
    return result.hasFinding() ? ExitStatus::Finding : ExitStatus::Done;
}

} // namespace heddle::commands
