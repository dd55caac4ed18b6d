#include "engine/launch/launch_selection.h"

#include "engine/base/strings.h"
#include "engine/launch/chain_builder.h"
#include "engine/launch/experiment/buffer_spec.h"
#include "engine/launch/launch_guess.h"

#include <algorithm>
#include <set>
#include <utility>

namespace heddle {
namespace {

/// By name where the new kernel's names are all given, else by position.
void carryArguments(Launch& launch, const KernelSignature& from, const KernelSignature& to) {
    nameArguments(launch, from);
    std::vector<NamedText> named = std::move(launch.arguments);
    const bool byName = std::ranges::all_of(
        to.parameters, [&](const Parameter& each) { return findNamed(named, each.name) != nullptr; });
    if (!byName && named.size() == to.parameters.size())
        std::ranges::for_each(named, [](NamedText& each) { each.name.clear(); });
    else
        std::erase_if(named, [&](const NamedText& each) {
            return std::ranges::count(to.parameters, each.name, &Parameter::name) == 0;
        });
    launch.arguments = std::move(named);
}

bool isInChain(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    return std::ranges::any_of(experiment.launches,
                               [&](const Launch& launch) { return kernelOf(launch, experiment, module) == &kernel; });
}

/// The parameters that `text` uses, itself or through others.
std::set<std::string> parametersBehind(std::string text, const std::vector<NamedText>& parameters) {
    std::set<std::string> used;
    for (bool grew = true; std::exchange(grew, false);) {
        for (const NamedText& parameter : parameters) {
            if (containsWord(text, parameter.name) && used.insert(parameter.name).second) {
                text += ' ' + parameter.text;
                grew = true;
            }
        }
    }
    return used;
}

/// The expressions of every `${...}`.
std::string substitutionsIn(std::string_view text) {
    std::string expressions;
    for (auto open = text.find("${"); open != std::string_view::npos; open = text.find("${", open + 1))
        expressions.append(text.substr(open, text.find('}', open) - open)) += ' ';
    return expressions;
}

void needSizeParameter(Experiment& experiment, const KernelSignature& kernel) {
    if (findNamed(experiment.parameters, "N") == nullptr)
        experiment.parameters.push_back({"N", std::to_string(guessSide(kernel))});
}

/// Takes what another kernel is given for a parameter of the same name and type, so that the two get equal inputs.
void borrowArguments(Launch& launch, const KernelSignature& kernel, const Launch& other,
                     const KernelSignature& launched) {
    const std::vector<const NamedText*> given = bindArguments(launched.parameters, other.arguments);
    for (std::size_t i = 0; i < given.size(); ++i) {
        const Parameter& theirs = launched.parameters[i];
        const auto own = std::ranges::find(kernel.parameters, theirs.name, &Parameter::name);
        if (given[i] != nullptr && own != kernel.parameters.end() && own->kind == theirs.kind &&
            own->element == theirs.element && findNamed(launch.arguments, theirs.name) == nullptr)
            launch.arguments.push_back({theirs.name, given[i]->text});
    }
}

Launch& addLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel) {
    // A launch whose kernel is gone was written for this one under its old name.
    if (experiment.launches.size() == 1 && !contains(experiment.launches.front().kernel, "${") &&
        kernelOf(experiment.launches.front(), experiment, module) == nullptr) {
        experiment.launches.front().kernel = kernel.name.name;
        return experiment.launches.front();
    }
    needSizeParameter(experiment, kernel);
    Launch guess = guessLaunch(kernel);
    for (const std::vector<Launch>* list : {&experiment.launches, &experiment.alternatives})
        for (const Launch& other : *list)
            if (const KernelSignature* launched = kernelOf(other, experiment, module))
                borrowArguments(guess, kernel, other, *launched);
    return (experiment.launches.empty() ? experiment.launches : experiment.alternatives).emplace_back(std::move(guess));
}

/// `shared` with the grids, blocks and dynamic LDS of `own`. Where its launches do not fit the module, `own` itself.
Experiment withShapesOf(Experiment shared, const Experiment& own, const KernelModule& module) {
    if (shared.launches.size() != own.launches.size())
        return own;

    Evaluator evaluator(own.parameters);
    const auto evaluated = [&](const std::string& text) {
        const Extent extent = evaluateExtent(evaluator, text, phrase("the baseline's launch"));
        return fmt::format("{}, {}, {}", extent[0], extent[1], extent[2]);
    };
    for (std::size_t i = 0; i < own.launches.size(); ++i) {
        Launch& launch = shared.launches[i];
        const KernelSignature* launched = kernelOf(launch, shared, module);
        if (launched == nullptr ||
            std::ranges::count(bindArguments(launched->parameters, launch.arguments), nullptr) > 0)
            return own;
        launch.grid = evaluated(own.launches[i].grid);
        launch.block = own.launches[i].block.empty() ? "" : evaluated(own.launches[i].block);
        launch.shared = evaluator.substitute("${" + own.launches[i].shared + '}');
    }
    return shared;
}

/// The launches that were written for `from`, fitted to another version of the source. A source's only kernel stands in
/// for one that it lacks, and arguments follow parameters that were renamed or dropped.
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

} // namespace

const KernelSignature* kernelOf(const Launch& launch, const Experiment& experiment, const KernelModule& module) {
    try {
        return module.findKernel(Evaluator(experiment.parameters).substitute(launch.kernel));
    } catch (const Error&) {
        return nullptr;
    }
}

void nameArguments(Launch& launch, const KernelSignature& kernel) {
    const std::vector<const NamedText*> bound = bindArguments(kernel.parameters, launch.arguments);
    for (NamedText& argument : launch.arguments)
        if (const auto place = std::ranges::find(bound, &argument); place != bound.end())
            argument.name = kernel.parameters[static_cast<std::size_t>(place - bound.begin())].name;
    std::ranges::sort(launch.arguments, {}, [&](const NamedText& each) {
        return std::ranges::find(kernel.parameters, each.name, &Parameter::name);
    });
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
    if (isInChain(experiment, module, kernel))
        return selected;
    if (const Launch* alternative = findLaunch(selected, module, kernel)) {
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
            text = guessArgument(parameter, kernel, experiment.parameters);
            if (containsWord(text, "N"))
                needSizeParameter(experiment, kernel);
        }
        if (parameter.kind == Parameter::Kind::Pointer && bound[i] == nullptr && !hasBuffer && isBufferSpec(text))
            experiment.buffers.push_back({parameter.name, std::exchange(text, parameter.name)});
        arguments.push_back({parameter.name, text});
    }
    launch.arguments = std::move(arguments);
}

Experiment baselineExperiment(const Experiment& current, const KernelModule& currentModule,
                              const BaselineRequest& request) {
    const KernelModule& module = *request.module;
    Experiment shared = fitToVersion(current, currentModule, module);
    Experiment own = withInputsOf(request.experiment, current);
    const KernelSignature* kernel = request.kernel.empty() ? nullptr : &module.kernel(request.kernel);
    const bool sharesArguments = request.takesCurrentArguments && kernel != nullptr;
    const bool hasOwn = sharesArguments ? findLaunch(own, module, *kernel) != nullptr : !own.launches.empty();
    Experiment chosen = hasOwn ? own : shared;
    if (kernel == nullptr)
        return chosen;
    std::ranges::copy(request.spareLaunches, std::back_inserter(chosen.alternatives));
    requireSeparateLaunches(chosen, module, *kernel, request.rival);
    chosen = selectKernel(chosen, module, *kernel);
    if (!sharesArguments || !hasOwn || findLaunch(shared, module, *kernel) == nullptr)
        return chosen;
    return withShapesOf(selectKernel(shared, module, *kernel), chosen, module);
}

Experiment withLaunchesOf(const Experiment& experiment, const Experiment& donor) {
    Experiment result = donor;
    result.options = experiment.movedTo(donor.folder).options;
    return result;
}

Experiment withInputsOf(const Experiment& other, const Experiment& inputs) {
    Experiment result = other.movedTo(inputs.folder);
    result.seed = inputs.seed;
    for (const NamedText& constant : inputs.constants)
        if (findNamed(result.constants, constant.name) != nullptr)
            setNamed(result.constants, constant);

    std::string data;
    for (const std::vector<NamedText>* list : {&inputs.buffers, &inputs.constants})
        for (const NamedText& item : *list)
            data += item.text + ' ';
    for (const Launch& launch : inputs.launches)
        for (const NamedText& argument : launch.arguments)
            data += contains(argument.text, "[") ? argument.text + ' ' : "";
    std::string code = join(other.options.defines, " ") + ' ' + join(other.options.instantiations, " ");
    for (const std::vector<Launch>* list : {&other.launches, &other.alternatives})
        for (const Launch& launch : *list)
            code += ' ' + launch.kernel;

    const std::set<std::string> sizing = parametersBehind(data, inputs.parameters);
    const std::set<std::string> compiledIn = parametersBehind(substitutionsIn(code), other.parameters);
    for (const NamedText& parameter : inputs.parameters)
        if ((sizing.contains(parameter.name) && !compiledIn.contains(parameter.name)) ||
            findNamed(result.parameters, parameter.name) == nullptr)
            setNamed(result.parameters, parameter);
    return result;
}

void requireSeparateLaunches(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel,
                             std::string_view counterpart) {
    const KernelSignature* other = module.findKernel(counterpart);
    if (other != nullptr && other != &kernel && isInChain(experiment, module, kernel) &&
        isInChain(experiment, module, *other))
        fail("{} and {} are steps of one chain, so neither can run in place of the other; make one of them an "
             "[[alternative]]",
             kernel.name.name, other->name.name);
}

bool hasUnresolvedKernel(const Experiment& experiment, const KernelModule& module) {
    const auto isUnresolved = [&](const Launch& launch) {
        return contains(launch.kernel, "${") && kernelOf(launch, experiment, module) == nullptr;
    };
    return std::ranges::any_of(experiment.launches, isUnresolved) ||
           std::ranges::any_of(experiment.alternatives, isUnresolved);
}

} // namespace heddle
