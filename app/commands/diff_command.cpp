#include "app/commands/inputs.h"
#include "app/commands/output.h"
#include "engine/io/strings.h"
#include "engine/report/alignment.h"
#include "engine/report/comparison_json.h"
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
    if (!change.codeChanged().value_or(false) || !change.before || !change.after)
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

std::string comparisonText(const Comparison& comparison, bool withIsa) {
    const auto describe = [](const CompileReport& report) {
        return fmt::format("{} ({})", report.source ? report.source->name : report.identity.compilerName,
                           report.identity.target);
    };
    std::string text = fmt::format("{} → {}\n", describe(comparison.before), describe(comparison.after));
    for (const std::string& difference : comparison.differences)
        text += fmt::format("Warning: the reports differ in {}\n", difference);
    for (const std::string& change : comparison.optionChanges)
        text += fmt::format("The options differ in {}\n", change);
    if (!comparison.unchecked.empty())
        text += fmt::format("Not recorded, so not checked: {}\n", join(comparison.unchecked, ", "));
    for (const EntryChange& change : comparison.changes) {
        text += fmt::format("\n{}: {}\n", change.name, nameOf(change.status()));
        if (change.status() != ChangeStatus::Same)
            text += figureTable(change) + assumptionsText(change);
        if (withIsa)
            text += isaChanges(change);
    }
    return text + waitChangesText(comparison);
}

Comparison comparisonOf(const DiffArguments& arguments) {
    CompareOptions options{.force = arguments.force};
    std::ranges::transform(arguments.pairs, std::back_inserter(options.pairs), parseKernelPair);
    OpenedFile first = openFile(arguments.before);
    if (auto* saved = std::get_if<Comparison>(&first); saved != nullptr && arguments.after.empty())
        return options.pairs.empty()
                   ? std::move(*saved)
                   : compare(saved->before, saved->after, {options.pairs, options.force || saved->options.force});
    if (arguments.after.empty() && options.pairs.empty())
        fail("give a second file to compare with, or two kernels of this one with --pair A=B");

    const bool oneFile = arguments.after.empty() || arguments.after == arguments.before;
    std::vector<std::string> beforeKernels;
    std::vector<std::string> afterKernels;
    for (const KernelPair& pair : options.pairs) {
        beforeKernels.push_back(pair.before);
        (oneFile ? beforeKernels : afterKernels).push_back(pair.after);
    }
    std::optional<OpenedFile> second = oneFile ? std::nullopt : std::optional(openFile(arguments.after));
    // Source that is compared with a saved report is compiled for that report's target, unless another is asked for.
    CompileArguments compile = arguments.compile;
    for (const OpenedFile* file : {&first, second ? &*second : &first})
        if (const auto* saved = std::get_if<CompileReport>(file);
            saved != nullptr && compile.target.empty() && findTarget(saved->identity.target) != nullptr)
            compile.target = saved->identity.target;
    const auto flagsFor = [&](const OpenedFile& file) {
        return std::holds_alternative<OpenedSource>(file) ? compile : arguments.compile;
    };

    CompileReport before = reportOf(first, arguments.before, flagsFor(first), beforeKernels);
    CompileReport after = second ? reportOf(*second, arguments.after, flagsFor(*second), afterKernels) : before;
    applyShape(before, arguments.shape, arguments.compile);
    applyShape(after, arguments.shape, arguments.compile);
    applyShape(after, arguments.afterShape, arguments.compile);
    const std::string files = oneFile ? arguments.before : fmt::format("{} and {}", arguments.before, arguments.after);
    try {
        return compare(std::move(before), std::move(after), options);
    } catch (const NotComparable& refusal) {
        fail("{}: {}. Add --force to compare them anyway", files, refusal.what());
    } catch (const Error& error) {
        fail("{}: {}", files, error.what());
    }
}

} // namespace

ExitStatus diff(const DiffArguments& arguments) {
    std::vector<std::string> names;
    for (const std::string& list : arguments.failOn)
        for (const std::string_view name : split(list, ','))
            names.emplace_back(name);
    const FailureRules rules = withPlace("--fail-on", [&] { return FailureRules(names); });
    const Comparison comparison = comparisonOf(arguments);
    const FailureRules::Outcome outcome = rules.check(comparison);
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
