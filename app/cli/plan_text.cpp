#include "app/cli/plan_text.h"

#include "app/cli/output.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/diagnostics.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/graph/fusion.h"
#include "engine/studies/plan/hazards.h"
#include "engine/studies/plan/memory_total.h"

namespace heddle::commands {
namespace {

using namespace plan;

constexpr std::size_t usualRows = 5;
constexpr std::size_t mostChanges = 15;

std::string titleOf(const Plan& plan) {
    std::string title = plan.graph->name;
    for (const auto& [name, value] : plan.bindings)
        title += fmt::format(" {}={}", name, value);
    const plan::Variant& variant = plan.graph->variant;
    title += plan.graph->training ? fmt::format(", training with {}", nameOf(variant.optimiser)) : "";
    title += variant.precision == Precision::AsGiven ? "" : fmt::format(", {} precision", nameOf(variant.precision));
    return title + (variant.isUnfused ? ", not fused" : "") + (variant.recomputes ? ", recomputing" : "");
}

std::string totalText(const Plan& plan) {
    const std::optional<MemoryTotal> total = memoryOf(plan);
    const std::string sentence = memorySentence(plan, total).text();
    if (!total || !plan.weightBytes)
        return sentence.empty() ? "" : sentence + '\n';
    const char* moment = total->isInOptimiserStep ? " Its peak is in the optimiser's step:" : " At its peak it holds:";
    TextTable table({"part", ">size"});
    for (const MemoryPart& part : memoryParts)
        if (const std::uint64_t bytes = (*total).*part.member; bytes > 0)
            table.add({toLower(part.label.text()), formatBytes(bytes)});
    return '\n' + sentence + moment + '\n' + table.render("  ") + '\n';
}

std::string figureTable(const Plan& plan) {
    TextTable table({"", ">bytes", ""});
    for (const PlanFigure& figure : planFigures)
        if (const Figure& value = plan.*figure.member; value || figure.member == &Plan::arenaBytes)
            table.add({std::string(figure.label), value ? cell(value) : "unknown",
                       value >= 1024U ? formatBytes(value.value_or(0)) : ""});
    if (!plan.arenaBytes && plan.peak.bytes > 0)
        table.add({"at least", cell(plan.peak.bytes)});
    return table.render("  ");
}

std::string verdictOf(const Plan& plan) {
    std::string text;
    if (plan.provenSmallest)
        text = "No smaller arena exists for this order of steps.\n";
    if (plan.fit == Fit::Fits && plan.weightBytes > 0U)
        return text +
               fmt::format(
                   "The arena fits in {} bytes. The capacity covers only the arena, and the weights need {} more.\n",
                   cell(plan.capacity), formatBytes(plan.weightBytes.value_or(0)));
    if (plan.fit == Fit::Fits)
        return text + fmt::format("The arena fits in {} bytes.\n", cell(plan.capacity));
    if (plan.fit == Fit::DoesNotFit)
        return text + fmt::format("The arena does not fit in {} bytes: {}.\n", cell(plan.capacity),
                                  plan.peak.bytes > plan.capacity
                                      ? fmt::format("{} bytes are live at step {}", plan.peak.bytes, plan.peak.step)
                                      : "every placement is ruled out");
    if (plan.fit == Fit::Undecided)
        return text +
               fmt::format("Whether the arena fits in {} bytes is undecided{}.\n", cell(plan.capacity),
                           plan.arenaBytes
                               ? ": the search stopped before it could tell, and this is the best plan that it found"
                               : "");
    return text;
}

std::string fusionText(const Plan& plan, bool allMisses) {
    const std::optional<FusionSummary> summary = summariseFusion(plan);
    if (!summary)
        return "";
    std::string text = fmt::format("\nFusion reduces {} nodes to {}, of which {} are views. {}\n", summary->nodesBefore,
                                   summary->nodesAfter, summary->views, fusionCaveat.text());
    TextTable groups({">count", "of"});
    for (const auto& [pattern, count] : summary->groupsByPattern)
        groups.add({cell(count), pattern + " groups"});
    for (const auto& [count, what] : {std::pair(summary->folded, "nodes folded into weights"),
                                      std::pair(summary->shapeArithmetic, "nodes that only compute shapes"),
                                      std::pair(summary->dead, "nodes that no output needs")})
        if (count > 0)
            groups.add({cell(count), what});
    text += groups.isEmpty() ? "" : groups.render("  ");
    const std::size_t shown = allMisses ? summary->missed.size() : std::min(usualRows, summary->missed.size());
    text += fmt::format("\nMissed fusions: {}{}\n", summary->missed.size(),
                        shown < summary->missed.size() ? "; these are the largest, and --missed lists all" : "");
    for (const MissedFusion* miss : std::span(summary->missed).first(shown)) {
        std::vector<std::string> names;
        std::ranges::transform(miss->nodes, std::back_inserter(names),
                               [&](NodeId id) { return plan.graph->nodes[id].name; });
        text += fmt::format("  {}, {}: {} bytes of traffic at {}\n    {}\n", miss->pattern, miss->reason,
                            plan.textOf(miss->traffic), join(names, ", "), miss->hint);
    }
    return text;
}

std::string runText(const Plan& plan) {
    if (plan.graph->origin == plan::Origin::Table || !plan.arenaBytes)
        return "";
    const std::vector<Barrier> barriers = barriersOf(plan);
    const auto added = std::ranges::count_if(barriers, &Barrier::isFromAliasing);
    std::string text = fmt::format("\nBarriers: {} for data dependencies, and {} more because buffers share memory.\n",
                                   std::ssize(barriers) - added, added);
    if (const auto& replay = plan.replay; replay && !replay->problem.empty())
        text += fmt::format("The arena could not be used on {}, so no memory is saved. {}\n", replay->device,
                            replay->problem);
    else if (replay)
        text += fmt::format("The chain ran {} times from the arena on {}{}, with the same outputs as with separate "
                            "buffers, and {} bytes were saved.\n",
                            std::ranges::count(replay->events, ReplayEvent::Kind::Submission, &ReplayEvent::kind),
                            replay->device, replay->asGraph ? " as a recorded graph" : "", replay->savedBytes());
    return text;
}

std::string bufferTable(const Plan& plan) {
    TextTable table({"buffer", ">size", ">offset", ">first", ">last"});
    for (const PlannedBuffer& buffer : plan.buffers)
        table.add({plan.tensorOf(buffer).name, plan.textOf(plan.tensorOf(buffer).bytes), cell(buffer.offset),
                   std::to_string(buffer.first), std::to_string(buffer.last)});
    return '\n' + table.render("  ");
}

std::string counterTable(const Plan& plan) {
    TextTable table({"counter", ">value", ""});
    for (const Counter& counter : countersOf(plan))
        table.add({std::string(counter.name), counter.text().text(), counter.whyAbsent.text()});
    return '\n' + table.render("  ");
}

std::string changeTable(const char* title, const std::vector<PlanComparison::Change>& changes) {
    TextTable table({title, ">before", ">after", ">change"});
    std::size_t count = 0;
    for (const PlanComparison::Change& each : changes)
        if (each.status != "same" && ++count <= mostChanges)
            table.add({each.name, cell(each.before), cell(each.after),
                       each.status == "changed" ? cell(deltaOf(each.before, each.after)) : std::string(each.status)});
    return count == 0
               ? ""
               : '\n' + table.render("  ") +
                     (count > mostChanges ? fmt::format("  and {} more, which --json lists\n", count - mostChanges)
                                          : "");
}

} // namespace

std::string planText(const Plan& plan, const PlanDetails& details) {
    std::string text =
        fmt::format("{}: {} buffers, aligned to {}\n", titleOf(plan), plan.buffers.size(), plan.alignment);
    text += totalText(plan) + figureTable(plan) + verdictOf(plan);
    for (const auto* notes : {&plan.notes, &plan.graph->notes})
        for (const std::string& note : textsOf(*notes))
            text += note + '\n';
    if (!plan.unboundSymbols.empty())
        text += fmt::format("Give each symbolic dimension a value, as in --bind {}=8.\n", plan.unboundSymbols.front());
    text += fusionText(plan, details.missed) + runText(plan);
    return text + (details.buffers ? bufferTable(plan) : "") + (details.diagnostics ? counterTable(plan) : "");
}

std::string largestText(const LargestFit& largest) {
    const std::string budget =
        largest.isOfTotal ? formatBytes(largest.budget) : fmt::format("{} bytes", largest.budget);
    if (!largest.value)
        return fmt::format("No value of {} fits in {}.\n", largest.symbol, budget);
    constexpr std::array endings{"", "; the model allows no more", "; no larger value was tried"};
    return fmt::format("The largest {} {} fits in {} is {}{}.\n", largest.symbol,
                       largest.isOfTotal ? "that" : "whose arena", budget, *largest.value,
                       endings.at(static_cast<std::size_t>(largest.limit)));
}

std::string planComparisonText(const PlanComparison& comparison) {
    TextTable table({"bytes", ">before", ">after", ">change"});
    for (std::size_t i = 0; i < planFigures.size(); ++i)
        if (const PlanComparison::Change& each = comparison.figures.at(i); each.before || each.after || i == 0)
            table.add({std::string(planFigures.at(i).label), cell(each.before), cell(each.after),
                       cell(deltaOf(each.before, each.after))});
    std::string text =
        fmt::format("{} → {}\n{}", titleOf(comparison.before), titleOf(comparison.after), table.render("  "));
    for (const Plan* plan : {&comparison.before, &comparison.after})
        for (const std::string& note : textsOf(plan->notes))
            text += fmt::format("{}: {}\n", plan->graph->name, note);
    return text + changeTable("counter", comparison.counters) +
           changeTable("missed fusion, in bytes of traffic", comparison.missed) +
           changeTable("buffer", comparison.buffers);
}

} // namespace heddle::commands
