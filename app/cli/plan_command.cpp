#include "app/cli/plan_command.h"

#include "app/cli/exports.h"
#include "app/cli/interruption.h"
#include "app/cli/launch_flags.h"
#include "app/cli/output.h"
#include "app/cli/plan_text.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/session/graph_file.h"
#include "engine/session/planning.h"
#include "engine/studies/plan/diagnostics.h"
#include "engine/studies/plan/kernel_chain.h"
#include "engine/studies/plan/memory_total.h"
#include "engine/studies/plan/plan_format.h"
#include "engine/target/product.h"

namespace heddle::commands {
namespace {

using plan::Plan;
using SavedPlan = std::shared_ptr<const Plan>;

constexpr std::uint64_t mostBytesRunUnasked = 64 * MiB;

Figure bytesOf(const std::string& text, std::string_view flag) {
    const Figure bytes = parseBytes(text);
    if (!bytes && !text.empty())
        fail("{} takes a number of bytes, such as 1048576 or 80GiB, and not '{}'", flag, text);
    return bytes;
}

plan::PlanOptions optionsOf(const PlanningArguments& arguments) {
    plan::PlanOptions options{{},
                              bytesOf(arguments.alignment, "--align"),
                              bytesOf(arguments.capacity, "--capacity"),
                              {.seconds = arguments.timeLimit},
                              bytesOf(arguments.memory, "--memory")};
    for (const std::string& binding : splitLists(arguments.bindings)) {
        const std::size_t equals = binding.rfind('=');
        const auto value = equals == std::string::npos
                               ? std::nullopt
                               : parseNumber<std::int64_t>(trim(std::string_view(binding).substr(equals + 1)));
        if (!value)
            fail("--bind takes NAME=N with a whole number that does not overflow 64 bits, and not '{}'", binding);
        options.bindings[std::string(trim(std::string_view(binding).substr(0, equals)))] = *value;
    }
    return options;
}

template <typename Choice> Choice valueNamed(const std::string& name) {
    constexpr auto names = namesOf(Choice{});
    return static_cast<Choice>(std::ranges::find(names, name) - names.begin());
}

ExitStatus statusOf(const Plan& plan) {
    const std::optional<plan::MemoryTotal> total = plan.memory ? plan::memoryOf(plan) : std::nullopt;
    if (plan.fit == plan::Fit::DoesNotFit || (plan.replay && !plan.replay->problem.empty()) ||
        (total && total->sum() > plan.memory))
        return ExitStatus::Finding;
    return plan.fit == plan::Fit::Undecided || (plan.memory && !total) ? ExitStatus::Undecided : ExitStatus::Done;
}

PlanSubject subjectOf(const OpenedFile& file, const PlanningArguments& arguments, const CompileArguments& compile,
                      DeviceKind device = DeviceKind::Cpu) {
    PlanRequest request{optionsOf(arguments),
                        arguments.training,
                        splitLists(arguments.kept),
                        {valueNamed<plan::Optimiser>(arguments.optimiser),
                         valueNamed<plan::Precision>(arguments.precision), arguments.isUnfused, arguments.recomputes,
                         arguments.keepsCache}};
    if (!request.options.memory && !compile.gpu.empty() && (!file.experiment || findProduct(compile.gpu) != nullptr))
        request.options.memory = std::uint64_t{requireProduct(compile.gpu).memoryGib} << 30;
    if (file.graph || file.plan) {
        PlanSubject subject = planSubjectOf(file, request);
        // A saved plan stands as it is only if no flag changes anything.
        subject.saved = arguments == PlanningArguments() && !request.options.memory ? subject.saved : nullptr;
        return subject;
    }
    if (!file.experiment)
        fail("{}: is {}; planning needs an ONNX model, an experiment, a table of lifetimes, or a graph from the oa or "
             "rlx project",
             file.path.native(), file.description);
    Version version = versionOf(file, compile);
    for (const auto& [name, value] : request.options.bindings)
        if (findNamed(version.experiment.parameters, name) == nullptr && isIdentifier(name))
            setNamed(version.experiment.parameters, {name, std::to_string(value)});
    return withPlace(file.path.native(), [&] {
        PlanSubject::Chain chain{requestOf(version, settingsOf(compile)), version.experiment};
        chain.compiled = compileExperiment(chain.request, chain.experiment, device);
        return planSubjectOf(std::move(chain), request);
    });
}

Plan planOf(PlanSubject subject) {
    if (subject.saved)
        return *subject.saved;
    const Interruption interruption;
    subject.options.limits.stop = interruption.token();
    return plan::makePlan(subject.graph, subject.options);
}

void runChain(Plan& plan, const PlanSubject::Chain& chain, const PlanArguments& arguments, const RunOptions& options) {
    const bool asked = arguments.runs || options.settings.device != DeviceKind::Cpu || !options.launcher.prefix.empty();
    if (!asked && plan.unsharedBytes > mostBytesRunUnasked) {
        plan.notes.emplace_back(
            fmt::format("The chain did not run, since its buffers take more than {}; --run runs it.",
                        formatBytes(mostBytesRunUnasked)));
        return;
    }
    try {
        plan.replay = replayChain(plan, chain, options);
    } catch (const Error& error) {
        if (asked)
            throw;
        plan.notes.emplace_back(
            fmt::format("The chain could not run, so the figures that need a run are missing: {}.", error.what()));
    }
}

} // namespace

ExitStatus planGraph(const PlanArguments& arguments) {
    const OpenedFile file = openFile(arguments.file);
    const RunOptions runOptions = runOptionsOf(arguments.device);
    CompileArguments compile = arguments.compile;
    if (file.experiment)
        compile.target = targetFor(compile, arguments.device, runOptions, file);
    else if (arguments.runs || runOptions.settings.device != DeviceKind::Cpu)
        fail("{}: is {}, and only an experiment's chain of kernels can run", arguments.file, file.description);
    PlanSubject subject = subjectOf(file, arguments.planning, compile, runOptions.settings.device);
    // Freeing large graphs piece by piece would be a sixth of the command's time, so they are left to the process's
    // end.
    static auto& graphs = *new std::vector<std::shared_ptr<const plan::Graph>>;
    graphs = {file.graph, subject.graph};
    return withPlace(arguments.file, [&] {
        std::optional<plan::LargestFit> largest;
        std::string more;
        if (!arguments.largest.empty()) {
            if (!subject.options.capacity && !subject.options.memory)
                fail("--largest needs a budget; give --capacity, --memory or --gpu");
            largest = plan::largestThatFits(subject.graph, subject.options, arguments.largest);
            subject.options.bindings[largest->symbol] = largest->value.value_or(1);
            subject.saved.reset();
            more += '\n' + largestText(*largest);
        }
        Plan plan = planOf(subject);
        plan.largest = largest;
        if (subject.chain && !arguments.onlyPlans)
            runChain(plan, *subject.chain, arguments, runOptions);
        for (const std::string& counter : splitLists(arguments.lists)) {
            Messages& list = plan.lists[counter] = {};
            more += fmt::format("\n{}:\n", counter);
            for (const plan::CountedItem& item : plan::listBehind(plan, counter))
                more += "  " + list.emplace_back(item.text).text() + '\n';
        }
        deliver(
            arguments.output, [&] { return toPrintedJson(plan); },
            [&] { return planText(plan, {arguments.buffers, arguments.missed, arguments.diagnostics}) + more; });
        return statusOf(plan);
    });
}

SavedPlan planOfFile(const OpenedFile& file, const PlanningArguments& arguments) {
    if (const auto& both = file.planComparison)
        return {both, &both->after};
    PlanSubject subject = subjectOf(file, arguments, {});
    // The bindings may be meant for other files.
    std::erase_if(subject.options.bindings,
                  [&](const auto& each) { return std::ranges::count(subject.graph->symbols, each.first) == 0; });
    return withPlace(file.path.native(), [&] { return std::make_shared<const Plan>(planOf(subject)); });
}

ExitStatus diffPlans(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after) {
    const std::vector<std::string> rules = rulesOf(arguments);
    if (std::ranges::count(rules, "arena") != std::ssize(rules))
        fail("--fail-on: the only rule for plans is arena");
    if (!arguments.revision.empty())
        fail("--rev compares kernels, not plans");
    const auto& saved = before.planComparison;
    if (!after && saved == nullptr)
        fail("give a second plan or graph to compare with");
    const auto side = [&](const OpenedFile& file) {
        const PlanSubject subject = subjectOf(file, arguments.planning, arguments.compile);
        return withPlace(file.path.native(), [&] { return planOf(subject); });
    };
    const plan::PlanComparison comparison = after ? plan::comparePlans(side(before), side(*after)) : *saved;
    deliverWithWriteup(
        arguments.output, [&] { return toJson(comparison); }, [&] { return analysis::writeupOf(comparison); },
        [&] { return planComparisonText(comparison); });
    const std::optional<Delta> growth = deltaOf(comparison.before.arenaBytes, comparison.after.arenaBytes);
    const bool grew = growth && !growth->negative && growth->magnitude > 0;
    if (!rules.empty() && (grew || !growth))
        printMessage(grew ? "--fail-on: the arena grew" : "--fail-on could not check the arena, which is unknown");
    return !rules.empty() && grew ? ExitStatus::Finding : ExitStatus::Done;
}

} // namespace heddle::commands
