#include "app/cli/diff_text.h"

#include "app/cli/code_text.h"
#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/code/report/alignment.h"
#include "engine/code/report/expansion_changes.h"
#include "engine/code/report_notes.h"
#include "engine/target/product.h"

namespace heddle::commands {
namespace {

/// `plain` is the trend that `--fail-on` goes by, which counts occupancy too.
std::string wordFor(Trend judged, Trend plain, std::string_view otherwise) {
    if (judged == Trend::Better || judged == Trend::Worse)
        return judged == Trend::Better ? "better" : "worse";
    return std::string(plain == Trend::Better || plain == Trend::Worse ? "trade-off" : otherwise);
}

std::string figureTable(const EntryChange& change, bool allowsBetter) {
    TextTable table({"", ">before", ">after", ">change", ""});
    for (const MetricInfo& info : allMetrics) {
        if (!change.figureBefore(info.metric) && !change.figureAfter(info.metric))
            continue;
        const auto mark = [&](const std::optional<Entry>& entry) {
            return info.metric == Metric::LocalBytes && entry && entry->lacksDynamicLds() ? "+?" : "";
        };
        table.add({worded(Message(info.label)), cell(change.figureBefore(info.metric)) + mark(change.before),
                   cell(change.figureAfter(info.metric)) + mark(change.after), cell(change.delta(info.metric)),
                   change.judgement(info.metric) == Trend::Better && !allowsBetter
                       ? ""
                       : wordFor(change.judgement(info.metric), change.trend(info.metric), "")});
    }
    return table.render("  ");
}

std::string assumptionsText(const EntryChange& change) {
    const auto of = [&](const std::optional<Entry>& entry) {
        if (!entry || !entry->residency)
            return std::string();
        std::vector<std::string> sentences = worded(assumptionsOf(*entry->residency));
        if (change.trend(Metric::WavesPerSimd) != Trend::Same)
            sentences.insert(sentences.begin(), occupancySentence(*entry->residency));
        return join(sentences, " ");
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

std::string waitChangesText(const Comparison& comparison, const KernelLabels& labels) {
    if (!comparison.waitChanges)
        return "\nWait reasons: not collected\n";
    TextTable table(
        {"function", "counter", "ISA", "reason", "status", ">before", ">after", ">change", ">full drains", ">drained"});
    for (const WaitReasonChange& change : *comparison.waitChanges)
        if (change.status() != ChangeStatus::Same)
            table.add({labels(change.name), change.counter, change.isaCounter.empty() ? "-" : change.isaCounter,
                       reasonText(change.reason), std::string(nameOf(change.status())),
                       cell(change.countBefore(WaitCount::Actions)), cell(change.countAfter(WaitCount::Actions)),
                       cell(change.delta(WaitCount::Actions)), cell(change.delta(WaitCount::FullDrains)),
                       cell(change.delta(WaitCount::Drained))});
    if (table.isEmpty())
        return comparison.waitChanges->empty() ? "\nWait reasons: none\n" : "\nWait reasons: no change\n";
    return "\nWait reasons that changed (unrolling adds waits, so more is not in itself worse)\n" + table.render("  ");
}

/// A row for each kernel that is not the same. The comparison has them with the worst first.
std::string libraryText(const Comparison& comparison, const KernelLabels& labels) {
    TextTable table({"", ">spills", ">scratch", ">occupancy %", ">VGPRs", ">LDS", ">code", "kernel"});
    std::map<std::string, int> counts;
    for (const EntryChange& change : comparison.changes) {
        std::vector<std::string> row{wordFor(change.judgement(), change.overall(), nameOf(change.status()))};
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
        row.push_back(labels(change.name));
        table.add(std::move(row));
    }
    std::vector<std::string> sums;
    for (const char* word : {"worse", "better", "trade-off", "changed", "added", "removed", "same"})
        sums.push_back(fmt::format("{} {}", counts[word], word));
    return fmt::format("\n{} kernels: {}\n", comparison.changes.size(), join(sums, ", ")) +
           (table.isEmpty() ? "" : '\n' + table.render());
}

std::string expansionChangesText(const Comparison& comparison, const KernelLabels& labels) {
    TextTable table({"function", "operation", ">count", ">instructions", ">change"});
    for (const ExpansionChange& change : expansionChanges(comparison).value_or(std::vector<ExpansionChange>())) {
        const auto both = [&](Figure Expansion::* figure) {
            return fmt::format("{} → {}", cell(change.before ? *change.before.*figure : 0),
                               cell(change.after ? *change.after.*figure : 0));
        };
        if (change.status() != ChangeStatus::Same)
            table.add({labels(change.name), change.sourceOperation, both(&Expansion::selected),
                       both(&Expansion::emitted), cell(change.delta())});
    }
    return table.isEmpty() ? "" : "\nExpansions that changed\n" + table.render("  ");
}

} // namespace

std::string comparisonText(const Comparison& comparison, bool withIsa, bool allowsBetter) {
    const auto productIn = [](const CompileReport& report) {
        return report.source ? report.source->options.gpu : std::string();
    };
    // A saved report does not keep its product, so a side that has none goes by the other's.
    const auto describe = [&](const CompileReport& report, const CompileReport& other) {
        const std::string product = productIn(productIn(report).empty() ? other : report);
        return fmt::format("{} for {}", report.subject(),
                           withProductName(report.binary ? report.binary->target : report.identity.target, product));
    };
    std::string text = fmt::format("{} → {}\n", describe(comparison.before, comparison.after),
                                   describe(comparison.after, comparison.before));
    for (const std::string& difference : worded(comparison.differences))
        text += fmt::format("Warning: the reports differ in {}\n", difference);
    for (const std::string& change : worded(comparison.optionChanges))
        text += fmt::format("The options differ in {}\n", change);
    if (!comparison.unchecked.empty())
        text += fmt::format("Not recorded, so not checked: {}\n", join(comparison.unchecked, ", "));
    std::vector<KernelName> kernels = comparison.before.kernelNames();
    std::ranges::move(comparison.after.kernelNames(), std::back_inserter(kernels));
    const KernelLabels labels = labelsOf(kernels);
    if ((comparison.before.binary || comparison.after.binary) && comparison.changes.size() > 1 && !withIsa)
        return text + libraryText(comparison, labels) + waitChangesText(comparison, labels);
    for (const EntryChange& change : comparison.changes) {
        text += fmt::format("\n{}: {}\n", labels(change.name), nameOf(change.status()));
        if (change.status() != ChangeStatus::Same)
            text += figureTable(change, allowsBetter) + assumptionsText(change);
        if (withIsa)
            text += isaChanges(change);
    }
    return text + waitChangesText(comparison, labels) + expansionChangesText(comparison, labels);
}

} // namespace heddle::commands
