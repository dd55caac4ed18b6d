#include "app/cli/diff_text.h"
#include "app/cli/exports.h"
#include "app/cli/inputs.h"
#include "app/cli/order_command.h"
#include "app/cli/output.h"
#include "app/cli/plan_command.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/comparison_format.h"
#include "engine/code/report/regressions.h"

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

Comparison comparisonOf(const DiffArguments& arguments, const OpenedFile& first, std::optional<OpenedFile> second) {
    CompareOptions options{.force = arguments.force};
    std::ranges::transform(arguments.pairs, std::back_inserter(options.pairs), parseKernelPair);
    if (first.comparison && arguments.after.empty())
        return narrowed(*first.comparison, options, arguments.filter);
    if (arguments.after.empty() && options.pairs.empty() && arguments.revision.empty())
        fail("give a second file to compare with, a git revision with --rev, or two kernels of this one with --pair "
             "A=B");

    const std::string& afterPath = arguments.after.empty() ? arguments.before : arguments.after;
    const bool oneFile = afterPath == arguments.before && arguments.revision.empty();
    std::vector<std::string> beforeKernels;
    std::vector<std::string> afterKernels;
    for (const KernelPair& pair : options.pairs) {
        beforeKernels.push_back(pair.before);
        (oneFile ? beforeKernels : afterKernels).push_back(pair.after);
    }
    if (oneFile)
        second.reset();
    else if (!second)
        second = first;
    // Source or a binary takes the target of what it is compared with, unless another is asked for.
    const auto flagsFor = [&](const OpenedFile& file, const OpenedFile& other) {
        CompileArguments flags = arguments.compile;
        const std::string target =
            file.binary && other.binary ? targetOf(first, second ? *second : first) : targetOf(other, file);
        if (flags.target.empty() && (file.binary || (file.source && findTarget(target) != nullptr)))
            flags.target = target;
        return flags;
    };

    CompileReport before =
        reportOf(first, flagsFor(first, second ? *second : first), beforeKernels, arguments.revision);
    CompileReport after = second ? reportOf(*second, flagsFor(*second, first), afterKernels) : before;
    applyFilter(before, arguments.filter);
    applyFilter(after, arguments.filter);
    applyShape(before, arguments.shape, arguments.compile);
    applyShape(after, arguments.shape, arguments.compile);
    applyShape(after, arguments.afterShape, arguments.compile);
    const std::string files =
        afterPath == arguments.before ? afterPath : fmt::format("{} and {}", arguments.before, afterPath);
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
    if (isAbout(Topic::Plan) || arguments.planning != PlanningArguments())
        return diffPlans(arguments, before, after);
    const FailureRules rules = withPlace("--fail-on", [&] { return FailureRules(rulesOf(arguments)); });
    Comparison comparison = comparisonOf(arguments, before, std::move(after));
    const FailureRules::Outcome outcome = rules.check(comparison);
    comparison.findings = outcome.findings;
    writeExports(arguments.output,
                 writeupExporters([&] { return toJson(comparison); }, [&] { return analysis::writeupOf(comparison); }));
    deliver(
        arguments.output, [&] { return toJson(comparison); },
        [&] { return comparisonText(comparison, arguments.isa); });
    if (arguments.output.json && !comparison.differences.empty())
        printMessage("warning: the reports differ in " + join(comparison.differences, "; ").text());
    for (const std::string& undecided : outcome.undecided)
        printMessage("--fail-on could not check " + undecided);
    for (const std::string& finding : outcome.findings)
        printMessage("--fail-on: " + finding);
    return outcome.findings.empty() ? ExitStatus::Done : ExitStatus::Finding;
}

} // namespace heddle::commands
