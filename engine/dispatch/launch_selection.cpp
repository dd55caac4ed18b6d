#include "engine/dispatch/launch_selection.h"

#include "engine/dispatch/buffer_spec.h"
#include "engine/dispatch/job_builder.h"
#include "engine/io/strings.h"

#include <algorithm>
#include <utility>

namespace heddle {
namespace {

/// By name where the new kernel's names are all given, else by position.
void carryArguments(Launch& launch, const KernelSignature& from, const KernelSignature& to) {
    const std::vector<const NamedText*> bound = bindArguments(from.parameters, launch.arguments);
    std::vector<NamedText> named;
    for (std::size_t i = 0; i < bound.size(); ++i)
        if (bound[i] != nullptr)
            named.push_back({from.parameters[i].name, bound[i]->text});
    const bool byName = std::ranges::all_of(
        to.parameters, [&](const Parameter& each) { return findNamed(named, each.name) != nullptr; });
    const bool positional = findNamed(launch.arguments, "") != nullptr;
    if (named.size() == to.parameters.size() && (positional || !byName))
        std::ranges::for_each(named, [](NamedText& each) { each.name.clear(); });
    else
        std::erase_if(named, [&](const NamedText& each) {
            return std::ranges::count(to.parameters, each.name, &Parameter::name) == 0;
        });
    launch.arguments = std::move(named);
}

std::string firstGuess(const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::Pointer)
        return fmt::format("{}[N]:{}", nameOf(parameter.element.value_or(ElementType::U8)),
                           parameter.pointsToConst ? "random" : "zero");
    if (parameter.kind == Parameter::Kind::Scalar)
        return parameter.element && !isFloating(*parameter.element) && sizeOf(*parameter.element) >= 4 ? "N" : "1";
    constexpr std::size_t mostFieldsSpeltOut = 16;
    std::vector<std::string> fields;
    for (const Parameter& field : parameter.fields)
        if (parameter.fields.size() <= mostFieldsSpeltOut)
            fields.push_back(isIdentifier(field.name) ? fmt::format("{} = {}", field.name, firstGuess(field))
                                                      : firstGuess(field));
    return fmt::format("{{{}}}", join(fields, ", "));
}

void needSizeParameter(Experiment& experiment) {
    if (findNamed(experiment.parameters, "N") == nullptr)
        experiment.parameters.push_back({"N", "1024"});
}

Launch& addLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    // A launch whose kernel is gone was written for this one under its old name.
    if (experiment.launches.size() == 1 && kernelOf(experiment.launches.front(), experiment, module) == nullptr) {
        experiment.launches.front().kernel = kernel.name.name;
        return experiment.launches.front();
    }
    constexpr std::uint32_t usualBlockSize = 256;
    const Extent block = kernel.requiredBlock.value_or(Extent{std::min(usualBlockSize, kernel.maxBlockSize), 1, 1});
    needSizeParameter(experiment);
    return (experiment.launches.empty() ? experiment.launches : experiment.alternatives)
        .emplace_back(Launch{.kernel = kernel.name.name,
                             .grid = fmt::format("ceil_div(N, {})", volumeOf(block)),
                             .block = volumeOf(block) == block[0]
                                          ? std::to_string(block[0])
                                          : fmt::format("{}, {}, {}", block[0], block[1], block[2])});
}

} // namespace

const KernelSignature* kernelOf(const Launch& launch, const Experiment& experiment, const KernelModule& module) {
    try {
        return module.findKernel(Evaluator(experiment.parameters).substitute(launch.kernel));
    } catch (const Error&) {
        return nullptr;
    }
}

Launch* findLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    for (std::vector<Launch>* list : {&experiment.launches, &experiment.alternatives})
        for (Launch& launch : *list)
            if (kernelOf(launch, experiment, module) == &kernel)
                return &launch;
    return nullptr;
}

Experiment selectKernel(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    Experiment selected = experiment;
    const auto runsKernel = [&](const Launch& launch) { return kernelOf(launch, experiment, module) == &kernel; };
    if (std::ranges::any_of(experiment.launches, runsKernel))
        return selected;
    if (const auto alternative = std::ranges::find_if(experiment.alternatives, runsKernel);
        alternative != experiment.alternatives.end()) {
        selected.launches = {*alternative};
        return selected;
    }
    if (selected.launches.size() != 1)
        fail("the experiment has no launch for {}; add one as an [[alternative]]", kernel.name.name);
    Launch& launch = selected.launches.front();
    if (const KernelSignature* original = kernelOf(launch, experiment, module))
        carryArguments(launch, *original, kernel);
    launch.kernel = kernel.name.symbol;
    return selected;
}

Experiment fitToVersion(const Experiment& experiment, const KernelModule& from, const KernelModule& to) {
    Experiment fitted = experiment;
    for (std::vector<Launch>* list : {&fitted.launches, &fitted.alternatives}) {
        for (Launch& launch : *list) {
            const KernelSignature* original = kernelOf(launch, experiment, from);
            const KernelSignature* counterpart = kernelOf(launch, experiment, to);
            if (counterpart == nullptr && to.kernels.size() == 1 && list == &fitted.launches && list->size() == 1) {
                counterpart = &to.kernels.front();
                launch.kernel = counterpart->name.symbol;
            }
            if (original != nullptr && counterpart != nullptr)
                carryArguments(launch, *original, *counterpart);
        }
    }
    return fitted;
}

Launch& completeLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    Launch* existing = findLaunch(experiment, module, kernel);
    Launch& launch = existing != nullptr ? *existing : addLaunch(experiment, module, kernel);
    completeArguments(experiment, launch, kernel);
    return launch;
}

void completeArguments(Experiment& experiment, Launch& launch, const KernelSignature& kernel) {
    const std::vector<const NamedText*> bound = bindArguments(kernel.parameters, launch.arguments);
    std::vector<NamedText> arguments;
    for (std::size_t i = 0; i < bound.size(); ++i) {
        const Parameter& parameter = kernel.parameters[i];
        const bool hasBuffer =
            parameter.kind == Parameter::Kind::Pointer && findNamed(experiment.buffers, parameter.name) != nullptr;
        // An argument that lost its parameter, at this very position, belongs to the same parameter renamed.
        const bool renamed =
            launch.arguments.size() == bound.size() && std::ranges::count(bound, &launch.arguments[i]) == 0;
        std::string text = parameter.name;
        if (bound[i] != nullptr || renamed) {
            text = (bound[i] != nullptr ? *bound[i] : launch.arguments[i]).text;
        } else if (!hasBuffer) {
            text = firstGuess(parameter);
            if (containsWord(text, "N"))
                needSizeParameter(experiment);
        }
        if (parameter.kind == Parameter::Kind::Pointer && bound[i] == nullptr && !hasBuffer && isBufferSpec(text))
            experiment.buffers.push_back({parameter.name, std::exchange(text, parameter.name)});
        arguments.push_back({parameter.name, text});
    }
    launch.arguments = std::move(arguments);
}

Experiment baselineExperiment(const Experiment& current, const KernelModule& currentModule, const Experiment& earlier,
                              const KernelModule& earlierModule, const KernelSignature& kernel) {
    Experiment shared = fitToVersion(current, currentModule, earlierModule);
    Experiment own = withInputsOf(earlier, current);
    if (findLaunch(own, earlierModule, kernel) == nullptr)
        return selectKernel(shared, earlierModule, kernel);
    own = selectKernel(own, earlierModule, kernel);
    if (findLaunch(shared, earlierModule, kernel) == nullptr)
        return own;
    shared = selectKernel(shared, earlierModule, kernel);
    if (shared.launches.size() != own.launches.size())
        return own;

    Evaluator evaluator(own.parameters);
    const auto evaluated = [&](const std::string& text) {
        const Extent extent = evaluateExtent(evaluator, text, "the baseline's launch");
        return fmt::format("{}, {}, {}", extent[0], extent[1], extent[2]);
    };
    for (std::size_t i = 0; i < own.launches.size(); ++i) {
        Launch& launch = shared.launches[i];
        const KernelSignature* launched = kernelOf(launch, shared, earlierModule);
        if (launched == nullptr ||
            std::ranges::count(bindArguments(launched->parameters, launch.arguments), nullptr) > 0)
            return own;
        launch.grid = evaluated(own.launches[i].grid);
        launch.block = evaluated(own.launches[i].block);
        launch.shared = evaluator.substitute("${" + own.launches[i].shared + '}');
    }
    return shared;
}

Experiment withLaunchesOf(const Experiment& experiment, const Experiment& donor) {
    Experiment result = donor;
    result.options = experiment.movedTo(donor.folder).options;
    return result;
}

Experiment withInputsOf(const Experiment& other, const Experiment& inputs) {
    Experiment result = other.movedTo(inputs.folder);
    result.seed = inputs.seed;
    // Sizes follow the inputs. A parameter that shapes the code, such as a tile size, stays with its own version.
    const auto shapesInputs = [&](const NamedText& parameter) {
        const auto mentions = [&](const NamedText& each) { return containsWord(each.text, parameter.name); };
        return std::ranges::any_of(inputs.buffers, mentions) || std::ranges::any_of(inputs.constants, mentions);
    };
    for (const NamedText& parameter : inputs.parameters)
        if (shapesInputs(parameter) || findNamed(result.parameters, parameter.name) == nullptr)
            setNamed(result.parameters, parameter);
    for (const auto member : {&Experiment::buffers, &Experiment::constants}) {
        std::vector<NamedText> merged = inputs.*member;
        std::ranges::copy_if(result.*member, std::back_inserter(merged),
                             [&](const NamedText& own) { return findNamed(inputs.*member, own.name) == nullptr; });
        result.*member = std::move(merged);
    }
    return result;
}

} // namespace heddle
