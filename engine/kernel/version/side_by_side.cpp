#include "engine/kernel/version/side_by_side.h"

#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_notes.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

/// Called functions have code and waits to look at too, so here they count as entries with no figures.
CompileReport withCalledFunctions(CompileReport report) {
    std::set<const Listing*> ofKernels;
    for (const Entry& entry : report.entries)
        ofKernels.insert(entry.listing.get());
    for (const auto& listing : report.listings)
        if (!ofKernels.contains(listing.get()))
            report.entries.push_back({.name = listing->name, .listing = listing});
    return report;
}

Side sideOf(const CompileReport& report, const CompileReport& extended) {
    Side side{.report = report};
    for (const Entry& entry : extended.entries)
        (side.kernels.size() < report.entries.size() ? side.kernels : side.calledFunctions).push_back(entry.name.name);
    side.labels = KernelLabels(side.kernels);

    return side;
}

const Entry* entryNamed(const CompileReport& report, const std::string& name) {
    const std::vector<std::size_t> matches = matchKernels(report.kernelNames(), name);
    return name.empty() || matches.empty() ? nullptr : &report.entries[matches.front()];
}

OccupancyCurves curvesOf(const CompileReport& report, const std::optional<Entry>& entry) {
    const Target* target = findTarget(report.identity.target);
    if (target == nullptr || !entry || !entry->residency)
        return {};
    return {occupancyCurve(*target, entry->residency->inputs, Resource::VectorRegisters),
            occupancyCurve(*target, entry->residency->inputs, Resource::Lds)};
}

void showAlone(SideBySide& view, const CompileReport& report, const Entry* chosen) {
    for (const Entry& entry : view.current.report.entries)
        view.kernels.push_back({entry.name.function, entry.name.name, std::nullopt, entry});
    if (chosen == nullptr)
        return;
    view.selected = {chosen->name.function, chosen->name.name, std::nullopt, *chosen};
    if (!report.waitReasons)
        return;
    std::vector<WaitReasonChange>& rows = view.waitChanges.emplace();
    for (const WaitReason& row : *report.waitReasons)
        if (row.function == chosen->name.function)
            rows.push_back(
                {row.function, chosen->name.name, row.counter, row.reason, row.isaCounter, std::nullopt, row.counts});
}

/// Whether the baseline's only kernel has given way to `chosen`. One that is still there has a namesake to go with.
bool isReplaced(const CompileReport& baseline, const CompileReport& after, const Entry& chosen) {
    return baseline.entries.size() == 1 && chosen.metrics != Metrics() &&
           std::ranges::none_of(
               after.entries, [&](const Entry& each) { return each.name.name == baseline.entries.front().name.name; });
}

void showCompared(SideBySide& view, const CompileReport& baseline, const CompileReport& after, const Entry* chosen,
                  const std::string& counterpart, bool force) {
    Comparison whole = compare(baseline, view.current.report, {.force = force});
    view.differences = std::move(whole.differences);
    view.unchecked = std::move(whole.unchecked);
    view.kernels = std::move(whole.changes);
    if (!whole.optionChanges.empty())
        view.notes.push_back(phrase("The options differ in {}.", join(whole.optionChanges, "; ")));
    const CompileReport before = withCalledFunctions(baseline);
    view.baseline = sideOf(baseline, before);
    if (chosen == nullptr)
        return;

    CompareOptions options{.force = true};
    const Entry* other = entryNamed(before, counterpart);
    if (other == nullptr && isReplaced(baseline, after, *chosen))
        other = &baseline.entries.front();
    if (other != nullptr)
        options.pairs.push_back({other->name.symbol, chosen->name.symbol});
    Comparison paired = compare(before, after, options);
    view.selected = *std::ranges::find(paired.changes, chosen->name.function, &EntryChange::function);
    view.waitChanges = std::move(paired.waitChanges);
    if (view.waitChanges)
        std::erase_if(*view.waitChanges,
                      [&](const WaitReasonChange& row) { return row.function != chosen->name.function; });
}

CodeShape shapeOf(const Listing* listing) {
    if (listing == nullptr || listing->blocks.empty())
        return {};
    CodeShape shape{peakOf(*listing), mixOf(*listing), {}, loopsOf(*listing).size()};
    for (const CodeBlock& block : listing->blocks)
        shape.blocks.push_back(extractOf(*listing, block));
    return shape;
}

KernelPair analyseChosen(std::optional<CompileReport>& baseline, CompileReport& current, KernelPair choice) {
    const bool againstBinary = baseline && baseline->binary;
    if (current.entries.empty() || (!current.binary && !againstBinary))
        return choice;
    const Entry* chosen = entryNamed(current, choice.after);
    if (chosen == nullptr && !current.binary && !choice.after.empty())
        return choice;
    std::string function = chosen != nullptr ? chosen->name.function : "";
    if (baseline) {
        const std::vector<EntryChange> changes = compare(*baseline, current, {.force = true}).changes;
        const auto change = std::ranges::find_if(changes, [&](const EntryChange& each) {
            return each.after && (function.empty() || each.function == function);
        });
        function = change->function;
        if (const Entry* other = entryNamed(*baseline, choice.before))
            analyseKernels(*baseline, {other->name.function});
        else if (const std::optional<Entry>& namesake = change->before)
            analyseKernels(*baseline, {namesake->name.function});
    }
    choice.after = function.empty() ? current.entries.front().name.function : function;
    analyseKernels(current, {choice.after});
    return choice;
}

/// The lines of each version that are worth laying side by side, counted from 0.
std::pair<std::uint32_t, std::uint32_t> rowsToShow(const KernelText& text, bool onlyKernel) {
    if (onlyKernel && text.firstLine != 0)
        return {text.firstLine - 1, text.lastLine};
    return {0, static_cast<std::uint32_t>(text.lines.size())};
}

std::vector<AlignedRow> alignSources(const KernelText& before, const KernelText& after, bool onlyKernels) {
    const auto [firstBefore, endBefore] = rowsToShow(before, onlyKernels);
    const auto [firstAfter, endAfter] = rowsToShow(after, onlyKernels);
    std::vector<AlignedRow> rows = alignLines({before.lines.begin() + firstBefore, before.lines.begin() + endBefore},
                                              {after.lines.begin() + firstAfter, after.lines.begin() + endAfter});
    for (AlignedRow& row : rows) {
        if (row.before)
            *row.before += firstBefore;
        if (row.after)
            *row.after += firstAfter;
    }
    return rows;
}

void addDetail(SideBySide& view) {
    view.current.text = textOf(view.current.report, view.selected.after);
    if (view.baseline)
        view.baseline->text =
            textOf(view.baseline->report, view.selected.before ? view.selected.before : view.selected.after);
    view.sourceRows = alignSources(view.baseline ? view.baseline->text : KernelText(), view.current.text,
                                   !view.counterpart().empty());
    const Listing empty;
    const auto orEmpty = [&](const Listing* listing) -> const Listing& {
        return listing != nullptr ? *listing : empty;
    };
    view.isaRows = alignInstructions(orEmpty(view.listingBefore()), orEmpty(view.listingAfter()));
    view.current.shape = shapeOf(view.listingAfter());
    view.current.curves = curvesOf(view.current.report, view.selected.after);
    if (view.baseline)
        view.expansions = expansionChanges(view.selected, view.baseline->report, view.current.report);
    if (view.expansions.empty())
        for (const Expansion& row : expansionsOf(view.current.report, view.selected.after))
            view.expansions.push_back({row.function, view.selected.name, row.sourceOperation, std::nullopt, row});
    if (!view.baseline)
        return;
    view.baseline->shape = shapeOf(view.listingBefore());
    view.baseline->curves = curvesOf(view.baseline->report, view.selected.before);
    if (view.waitChanges && view.selected.before)
        view.changedWaits = changedWaits(*view.waitChanges, view.listingBefore(), view.listingAfter(), view.isaRows);
}

} // namespace

std::string SideBySide::counterpart() const {
    return selected.before && selected.after && selected.before->name.name != selected.after->name.name
               ? selected.before->name.name
               : "";
}

SideBySide buildSideBySide(std::optional<CompileReport> baseline, CompileReport current, const KernelPair& given,
                           bool force) {
    if (baseline) {
        refreshOccupancy(*baseline);
        refreshOccupancy(current);
    }
    const KernelPair choice = analyseChosen(baseline, current, given);
    const CompileReport after = withCalledFunctions(current);
    SideBySide view{.current = sideOf(current, after), .notes = notesOf(current, NoteScope::OneKernel)};
    const Entry* chosen = entryNamed(after, choice.after);
    if (chosen == nullptr && !after.entries.empty())
        chosen = &after.entries.front();
    try {
        if (baseline)
            showCompared(view, *baseline, after, chosen, choice.before, force);
    } catch (const NotComparable& refusal) {
        view.differences = refusal.differences();
    }
    if (!view.baseline)
        showAlone(view, after, chosen);
    addDetail(view);
    return view;
}

} // namespace heddle
