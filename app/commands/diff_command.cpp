#include "app/commands/exports.h"
#include "app/commands/inputs.h"
#include "app/commands/order_command.h"
#include "app/commands/output.h"
#include "app/commands/plan_command.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/binary/binary_report.h"
#include "engine/io/strings.h"
#include "engine/report/alignment.h"
#include "engine/report/comparison_json.h"
#include "engine/report/expansion_changes.h"
#include "engine/report/regressions.h"
#include "engine/report/report_notes.h"

namespace heddle::commands {
namespace {

std::string figureTable(const EntryChange& change) {
    TextTable table({"", ">before", ">after", ">change", ""});
    for (const MetricInfo& info : allMetrics) {
        if (!change.figureBefore(info.metric) && !change.figureAfter(info.metric))
            continue;
        const Trend trend = change.trend(info.metric);
        table.add({std::string(info.label), cell(change.figureBefore(info.metric)),
                   cell(change.figureAfter(info.metric)), cell(change.delta(info.metric)),
                   std::string(trend == Trend::Better ? "better" : "") + (trend == Trend::Worse ? "worse" : "")});
    }
    return table.render("  ");
}

std::string assumptionsText(const EntryChange& change) {
    const auto of = [](const std::optional<Entry>& entry) {
        return entry && entry->residency ? join(assumptionsOf(*entry->residency), " ") : "";
    };
    const auto line = [](std::string_view side, const std::string& text) {
        return text.empty() ? "" : fmt::format("  {}{}\n", side, text);
    };
    const std::string before = of(change.before);
    const std::string after = of(change.after);
    return before == after ? line("", after) : line("Before: ", before) + line("After: ", after);
}

std::string isaChanges(const EntryChange& change) {
    if (!change.codeChanged().value_or(false) || !change.before || !change.after || !change.before->listing ||
        !change.after->listing)
        return {};
    const Listing& before = *change.before->listing;
    const Listing& after = *change.after->listing;
    const std::vector<AlignedRow> rows = alignInstructions(before, after);
    const auto renumbered = std::ranges::count(rows, AlignedRow::Kind::Renumbered, &AlignedRow::kind);
    // Swapped operands look like renumbering, so where there is little of it, it is shown too.
    constexpr std::ptrdiff_t mostRenumberedShown = 8;
    std::string text;
    for (const AlignedRow& row : rows) {
        if (row.kind == AlignedRow::Kind::Same ||
            (row.kind == AlignedRow::Kind::Renumbered && renumbered > mostRenumberedShown))
            continue;
        if (row.before)
            text += fmt::format("  - {:>5}  {}\n", *row.before, before.instructions[*row.before].text);
        if (row.after)
            text += fmt::format("  + {:>5}  {}\n", *row.after, after.instructions[*row.after].text);
    }
    return renumbered > mostRenumberedShown
               ? text + fmt::format("  Not shown: {} instructions that differ only in which registers they use.\n",
                                    renumbered)
               : text;
}

std::string waitChangesText(const Comparison& comparison) {
    if (!comparison.waitChanges)
        return "\nWait reasons: not collected\n";
    TextTable table(
        {"function", "counter", "ISA", "reason", "status", ">before", ">after", ">change", ">full drains", ">drained"});
    for (const WaitReasonChange& change : *comparison.waitChanges)
        if (change.status() != ChangeStatus::Same)
            table.add({change.name, change.counter, change.isaCounter.empty() ? "-" : change.isaCounter, change.reason,
                       std::string(nameOf(change.status())), cell(change.countBefore(WaitCount::Actions)),
                       cell(change.countAfter(WaitCount::Actions)), cell(change.delta(WaitCount::Actions)),
                       cell(change.delta(WaitCount::FullDrains)), cell(change.delta(WaitCount::Drained))});
    if (table.isEmpty())
        return comparison.waitChanges->empty() ? "\nWait reasons: none\n" : "\nWait reasons: no change\n";
    return "\nWait reasons that changed (unrolling adds waits, so more is not in itself worse)\n" + table.render("  ");
}

/// A row for each kernel that is not the same. The comparison has them with the worst first.
std::string libraryText(const Comparison& comparison) {
    TextTable table({"", ">spills", ">scratch", ">occupancy %", ">VGPRs", ">LDS", ">code", "kernel"});
    std::map<std::string, int> counts;
    for (const EntryChange& change : comparison.changes) {
        std::vector<std::string> row{std::string(nameOf(change.status()))};
        if (const Trend trend = change.overall(); trend == Trend::Worse || trend == Trend::Better)
            row[0] = trend == Trend::Worse ? "worse" : "better";
        ++counts[row[0]];
        if (change.status() == ChangeStatus::Same)
            continue;
        for (const Metric metric : {Metric::Spills, Metric::PrivateBytes, Metric::OccupancyPercent,
                                    Metric::VectorRegisters, Metric::LocalBytes, Metric::CodeBytes}) {
            const Figure before = change.figureBefore(metric);
            const Figure after = change.figureAfter(metric);
            row.push_back(before && after && before != after ? cell(before) + " → " + cell(after)
                                                             : cell(after ? after : before));
        }
        row.push_back(change.name);
        table.add(std::move(row));
    }
    std::vector<std::string> sums;
    for (const char* word : {"worse", "better", "changed", "added", "removed", "same"})
        sums.push_back(fmt::format("{} {}", counts[word], word));
    return fmt::format("\n{} kernels: {}\n", comparison.changes.size(), join(sums, ", ")) +
           (table.isEmpty() ? "" : '\n' + table.render());
}

std::string expansionChangesText(const Comparison& comparison) {
    TextTable table({"function", "operation", ">count", ">instructions", ">change"});
    for (const ExpansionChange& change : expansionChanges(comparison).value_or(std::vector<ExpansionChange>())) {
        const auto both = [&](Figure Expansion::* figure) {
            return fmt::format("{} → {}", cell(change.before ? *change.before.*figure : 0),
                               cell(change.after ? *change.after.*figure : 0));
        };
        if (change.status() != ChangeStatus::Same)
            table.add({change.name, change.sourceOperation, both(&Expansion::selected), both(&Expansion::emitted),
                       cell(change.delta())});
    }
    return table.isEmpty() ? "" : "\nExpansions that changed\n" + table.render("  ");
}

std::string comparisonText(const Comparison& comparison, bool withIsa) {
    const auto describe = [](const CompileReport& report) {
        return fmt::format("{} ({})", report.subject(), report.binary ? report.binary->target : report.identity.target);
    };
    std::string text = fmt::format("{} → {}\n", describe(comparison.before), describe(comparison.after));
    for (const std::string& difference : comparison.differences)
        text += fmt::format("Warning: the reports differ in {}\n", difference);
    for (const std::string& change : comparison.optionChanges)
        text += fmt::format("The options differ in {}\n", change);
    if (!comparison.unchecked.empty())
        text += fmt::format("Not recorded, so not checked: {}\n", join(comparison.unchecked, ", "));
    if ((comparison.before.binary || comparison.after.binary) && comparison.changes.size() > 1 && !withIsa)
        return text + libraryText(comparison) + waitChangesText(comparison);
    for (const EntryChange& change : comparison.changes) {
        text += fmt::format("\n{}: {}\n", change.name, nameOf(change.status()));
        if (change.status() != ChangeStatus::Same)
            text += figureTable(change) + assumptionsText(change);
        if (withIsa)
            text += isaChanges(change);
    }
    return text + waitChangesText(comparison) + expansionChangesText(comparison);
}

/// The target that a file brings with it. Of two binaries, the second's must be one that the first has too.
std::string targetOf(const OpenedFile& leader, const OpenedFile& follower) {
    if (const auto* saved = std::get_if<CompileReport>(&leader))
        return saved->identity.target;
    const auto* binary = std::get_if<std::shared_ptr<const BinaryFile>>(&leader);
    if (binary == nullptr)
        return {};
    std::vector<std::string> candidates = (*binary)->targets();
    candidates.insert(candidates.begin(), (*binary)->chooseTarget(""));
    std::ranges::transform(candidates, candidates.begin(), processorOf);
    if (const auto* second = std::get_if<std::shared_ptr<const BinaryFile>>(&follower))
        for (const std::string& candidate : candidates)
            if (std::ranges::count((*second)->targets(), candidate, processorOf) > 0)
                return candidate;
    return std::holds_alternative<std::shared_ptr<const BinaryFile>>(follower) ? "" : candidates.front();
}

/// Of large binaries, only the kernels at the top of the list are analysed.
Comparison compareAndAnalyse(CompileReport before, CompileReport after, const CompareOptions& options,
                             const DiffArguments& arguments) {
    constexpr std::size_t mostAnalysed = 50;
    if (arguments.analyseAll || arguments.isa || (isQuickToAnalyse(before) && isQuickToAnalyse(after))) {
        analyseAll(before);
        analyseAll(after);
    } else {
        std::vector<std::string> functions;
        for (const EntryChange& change : compare(before, after, options).changes)
            if (change.before && change.after && change.status() == ChangeStatus::Changed &&
                functions.size() < 2 * mostAnalysed)
                functions.insert(functions.end(), {change.before->name.function, change.after->name.function});
        analyseKernels(before, functions);
        analyseKernels(after, functions);
    }
    return compare(std::move(before), std::move(after), options);
}

Comparison comparisonOf(const DiffArguments& arguments, OpenedFile first, std::optional<OpenedFile> second) {
    CompareOptions options{.force = arguments.force};
    std::ranges::transform(arguments.pairs, std::back_inserter(options.pairs), parseKernelPair);
    if (auto* saved = std::get_if<Comparison>(&first); saved != nullptr && arguments.after.empty())
        return options.pairs.empty()
                   ? std::move(*saved)
                   : compare(saved->before, saved->after, {options.pairs, options.force || saved->options.force});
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
        const bool isBinary = std::holds_alternative<std::shared_ptr<const BinaryFile>>(file);
        const std::string target = isBinary && other.index() == file.index() ? targetOf(first, second ? *second : first)
                                                                             : targetOf(other, file);
        if (flags.target.empty() &&
            (isBinary || (std::holds_alternative<OpenedSource>(file) && findTarget(target) != nullptr)))
            flags.target = target;
        return flags;
    };

    CompileReport before =
        reportOf(first, arguments.before, flagsFor(first, second ? *second : first), beforeKernels, arguments.revision);
    CompileReport after = second ? reportOf(*second, afterPath, flagsFor(*second, first), afterKernels) : before;
    applyFilter(before, arguments.filter);
    applyFilter(after, arguments.filter);
    applyShape(before, arguments.shape, arguments.compile);
    applyShape(after, arguments.shape, arguments.compile);
    applyShape(after, arguments.afterShape, arguments.compile);
    const std::string files =
        afterPath == arguments.before ? afterPath : fmt::format("{} and {}", arguments.before, afterPath);
    try {
        return compareAndAnalyse(std::move(before), std::move(after), options, arguments);
    } catch (const NotComparable& refusal) {
        fail("{}: {}. Add --force to compare them anyway", files, refusal.what());
    } catch (const Error& error) {
        fail("{}: {}", files, error.what());
    }
}

} // namespace

ExitStatus diff(const DiffArguments& arguments) {
    if (arguments.events != EventArguments())
        return diffOrders(arguments, OpenedEvents{arguments.before});
    OpenedFile before = openFile(arguments.before);
    std::optional<OpenedFile> after;
    if (!arguments.after.empty())
        after = arguments.after == arguments.before ? before : openFile(arguments.after);
    if (isAboutOrders(before) || (after && isAboutOrders(*after)))
        return diffOrders(arguments, before);
    if (isAboutPlans(before) || (after && isAboutPlans(*after)) || arguments.planning != PlanningArguments())
        return diffPlans(arguments, before, after);
    const FailureRules rules = withPlace("--fail-on", [&] { return FailureRules(splitLists(arguments.failOn)); });
    const Comparison comparison = comparisonOf(arguments, std::move(before), std::move(after));
    const FailureRules::Outcome outcome = rules.check(comparison);
    writeExports(arguments.output, writeupExporters([&] { return toJson(comparison, outcome.findings); },
                                                    [&] { return analysis::writeupOf(comparison); }));
    deliver(
        arguments.output, [&] { return toJson(comparison, outcome.findings); },
        [&] { return comparisonText(comparison, arguments.isa); });
    if (arguments.output.json && !comparison.differences.empty())
        printMessage("warning: the reports differ in " + join(comparison.differences, "; "));
    for (const std::string& undecided : outcome.undecided)
        printMessage("--fail-on could not check " + undecided);
    for (const std::string& finding : outcome.findings)
        printMessage("--fail-on: " + finding);
    return outcome.findings.empty() ? ExitStatus::Done : ExitStatus::Finding;
}

} // namespace heddle::commands
