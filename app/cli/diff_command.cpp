#include "app/cli/diff_text.h"
#include "app/cli/diff_verdict.h"
#include "app/cli/exports.h"
#include "app/cli/inputs.h"
#include "app/cli/order_command.h"
#include "app/cli/output.h"
#include "app/cli/plan_command.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report/regressions.h"
#include "engine/code/report_builder.h"
#include "engine/kernel/version/profiled_results.h"

namespace heddle::commands {
namespace {

/// The target that a file brings with it. Of two binaries, the second's must be one that the first has too.
std::string targetOf(const OpenedFile& leader, const OpenedFile& follower) {
    if (!leader.binary)
        return leader.report ? leader.report->identity.target : "";
    std::vector<std::string> candidates = leader.binary->targets();
    candidates.insert(candidates.begin(), leader.binary->chooseTarget(""));
    std::ranges::transform(candidates, candidates.begin(), processorOf);
    if (!follower.binary)
        return candidates.front();
    for (const std::string& candidate : candidates)
        if (std::ranges::count(follower.binary->targets(), candidate, processorOf) > 0)
            return candidate;
    return {};
}

Comparison narrowed(Comparison saved, const CompareOptions& options, const std::string& filter) {
    if (options.pairs.empty() && filter.empty())
        return saved;
    applyFilter(saved.before, filter);
    applyFilter(saved.after, filter);
    return compare(saved.before, saved.after, {options.pairs, options.force || saved.options.force});
}

CompareOptions optionsOf(const DiffArguments& arguments) {
    return {mapped<KernelPair>(arguments.pairs, parseKernelPair), arguments.force};
}

bool isOneFile(const DiffArguments& arguments) {
    return (arguments.after.empty() || arguments.after == arguments.before) && arguments.revision.empty();
}

std::pair<DiffSide, DiffSide> sidesOf(const DiffArguments& arguments, const OpenedFile& first,
                                      const OpenedFile& second) {
    // Source or a binary takes the target of what it is compared with, unless another is asked for.
    const auto flagsFor = [&](const OpenedFile& file, const OpenedFile& other) {
        CompileArguments flags = arguments.compile;
        const std::string target = file.binary && other.binary ? targetOf(first, second) : targetOf(other, file);
        if (flags.target.empty() && (file.binary || (file.source && findTarget(target) != nullptr)))
            flags.target = target;
        if (other.report)
            flags.toolchain = toolchainToMatch(*other.report, flags.toolchain);
        return flags;
    };
    DiffSide before{first, flagsFor(first, second), {}, arguments.revision};
    DiffSide after{second, flagsFor(second, first)};
    for (const KernelPair& pair : optionsOf(arguments).pairs) {
        before.kernels.push_back(pair.before);
        (isOneFile(arguments) ? before : after).kernels.push_back(pair.after);
    }
    if (isOneFile(arguments))
        after.kernels = before.kernels;
    return {before, after};
}

Comparison comparisonOf(const DiffArguments& arguments, const DiffSide& first, const DiffSide& second) {
    const CompareOptions options = optionsOf(arguments);
    if (first.file.comparison && arguments.after.empty())
        return narrowed(*first.file.comparison, options, arguments.filter);
    if (arguments.after.empty() && options.pairs.empty() && arguments.revision.empty())
        fail("give a second file to compare with, a git revision with --rev, or two kernels of this file with --pair "
             "A=B");
    CompileReport before = reportOf(first.file, first.flags, first.kernels, first.revision);
    CompileReport after = isOneFile(arguments) ? before : reportOf(second.file, second.flags, second.kernels);
    applyFilter(before, arguments.filter);
    applyFilter(after, arguments.filter);
    applyShape(before, arguments.shape, arguments.compile);
    applyShape(after, arguments.shape, arguments.compile);
    applyShape(after, arguments.afterShape, arguments.compile);
    const std::string files = arguments.after.empty() || arguments.after == arguments.before
                                  ? arguments.before
                                  : fmt::format("{} and {}", arguments.before, arguments.after);
    try {
        return compareAndAnalyse(std::move(before), std::move(after), options, arguments.analyseAll || arguments.isa);
    } catch (const NotComparable& refusal) {
        fail("{}: {}. Add --force to compare them anyway", files, refusal.what());
    } catch (const Error& error) {
        fail("{}: {}", files, error.what());
    }
}

} // namespace

ExitStatus diff(const DiffArguments& arguments) {
    // A table that needs its columns named would not be recognised.
    const auto open = [&](const std::string& path) {
        return arguments.events != EventArguments() ? openAsEvents(path) : openFile(path);
    };
    const OpenedFile before = open(arguments.before);
    requireSourceForRevision(before, arguments.revision);
    std::optional<OpenedFile> after;
    if (!arguments.after.empty())
        after = arguments.after == arguments.before ? before : open(arguments.after);
    const auto isAbout = [&](Topic topic) { return before.topic == topic || (after && after->topic == topic); };
    if (isAbout(Topic::Trace))
        return diffOrders(arguments, before, after);
    if (isAbout(Topic::Waits)) {
        if (!arguments.failOn.empty() || !arguments.output.exports.empty())
            fail("--fail-on and --export do not apply to measured waits");
        return showWaits({.file = after ? arguments.after : arguments.before,
                          .baseline = after ? arguments.before : "",
                          .output = arguments.output});
    }
    if (isAbout(Topic::Plan) || arguments.planning != PlanningArguments())
        return diffPlans(arguments, before, after);
    std::vector<std::string> names = rulesOf(arguments);
    const bool failsOnSlower = std::erase(names, "slower") > 0;
    const FailureRules rules = withPlace("--fail-on", [&] { return FailureRules(names); });
    const auto [first, second] = sidesOf(arguments, before, after ? *after : before);
    Profiled<Comparison> saved{comparisonOf(arguments, first, second), before.comparison ? before.profile : nullptr};
    Comparison& comparison = saved.result;
    FailureRules::Outcome outcome = rules.check(comparison);
    if (failsOnSlower)
        checkForSlower(outcome, comparison, first, second);
    comparison.findings = outcome.findings;
    useTermsOf(comparison.after.identity.target);
    // A program that asks for JSON gets no sentence, and so waits for no run.
    DiffVerdict verdict{.run = saved.run};
    if (!arguments.output.json)
        verdict = verdictOfDiff(comparison, first, second, !arguments.skipsRun);
    saved.run = verdict.run;
    deliverWithWriteup(
        arguments.output, [&] { return toJson(saved); }, [&] { return analysis::writeupOf(comparison); },
        [&] { return verdict.sentence + "\n\n" + comparisonText(comparison, arguments.isa, verdict.allowsBetter); });
    if (arguments.output.json && !comparison.differences.empty())
        printMessage("warning: the reports differ in " + join(comparison.differences, "; ").text());
    for (const std::string& undecided : outcome.undecided)
        printMessage("--fail-on could not check " + undecided);
    for (const std::string& finding : outcome.findings)
        printMessage("--fail-on: " + finding);
    return outcome.findings.empty() ? ExitStatus::Done : ExitStatus::Finding;
}

} // namespace heddle::commands
