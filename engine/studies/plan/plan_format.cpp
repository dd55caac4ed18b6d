#include "engine/studies/plan/plan_format.h"

#include "engine/run/job/result_format.h"
#include "engine/studies/plan/diagnostics.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/graph/fusion.h"
#include "engine/studies/plan/graph/graph_format.h"
#include "engine/studies/plan/hazards.h"
#include "engine/studies/plan/memory_total.h"

namespace heddle::plan {
namespace {

void missFields(Fields& fields, const MissedFusion& miss, const Plan& plan) {
    std::vector<std::string> nodes;
    std::ranges::transform(miss.nodes, std::back_inserter(nodes),
                           [&](NodeId id) { return plan.graph->nodes[id].name; });
    fields.derive("pattern", miss.pattern);
    fields.derive("reason", miss.reason);
    fields.derive("nodes", nodes);
    fields.derive("traffic_bytes", [&] { return plan.valueOf(miss.traffic); });
    fields.derive("hint", miss.hint);
}

void fusionFields(Fields& fields, const FusionSummary& summary, const Plan& plan) {
    fields.derive("caveat", fusionCaveat);
    fields.derive("nodes_before", summary.nodesBefore);
    fields.derive("nodes_after", summary.nodesAfter);
    fields.derive("matmul_before", summary.matMulsBefore);
    fields.derive("matmul_after", summary.matMulsAfter);
    fields.derive("views", summary.views);
    fields.derive("folded", summary.folded);
    fields.derive("shape_arithmetic", summary.shapeArithmetic);
    fields.derive("dead", summary.dead);
    fields.derive("groups", summary.groupsByPattern);
    fields.derive("missed", summary.missed,
                  [&](Fields& inner, const MissedFusion& miss) { missFields(inner, miss, plan); });
}

struct BarrierCounts {
    std::array<std::size_t, 3> byHazard{};
    std::size_t fromAliasing = 0;
};

std::optional<BarrierCounts> barrierCountsOf(const Plan& plan) {
    if (plan.graph->origin == Origin::Table)
        return std::nullopt;
    BarrierCounts counts;
    for (const Barrier& barrier : barriersOf(plan))
        ++(barrier.isFromAliasing() ? counts.fromAliasing
                                    : counts.byHazard.at(static_cast<std::size_t>(barrier.hazard)));
    return counts;
}

void barrierFields(Fields& fields, const BarrierCounts& counts, bool isPlaced) {
    fields.derive("before_aliasing", counts.byHazard[0] + counts.byHazard[1] + counts.byHazard[2]);
    fields.derive("added_by_aliasing", onlyIf(isPlaced, counts.fromAliasing));
    for (std::size_t hazard = 0; hazard < counts.byHazard.size(); ++hazard)
        fields.derive(nameOf(static_cast<Hazard>(hazard)), counts.byHazard.at(hazard));
}

void largestFields(Fields& fields, const LargestFit& largest) {
    fields.derive("symbol", largest.symbol);
    fields.derive("value", largest.value);
    fields.derive("limit", largest.limit);
}

void totalFields(Fields& fields, const MemoryTotal& total) {
    fields.derive("bytes", total.sum());
    for (const MemoryPart& part : memoryParts)
        fields.derive(part.key, total.*part.member);
    fields.derive("in_optimiser_step", total.isInOptimiserStep);
}

void plannedBufferFields(Fields& fields, PlannedBuffer& buffer, const Plan& plan) {
    fields.derive("name", [&] { return plan.tensorOf(buffer).name; });
    fields.derive("size", buffer.size);
    fields.add("offset", buffer.offset);
    fields.derive("first", buffer.first);
    fields.derive("last", buffer.last);
    fields.derive("tensor", buffer.tensor);
}

Json diagnosticsJson(const Plan& plan) {
    Json json = Json::object();
    for (const Counter& counter : countersOf(plan))
        if (counter.digest.empty())
            json[counter.name] = counter.value ? Json(*counter.value) : Json();
        else
            json[counter.name] = counter.digest;
    return json;
}

Messages allNotesOf(const Plan& plan) {
    Messages notes = plan.notes;
    notes.insert(notes.end(), plan.graph->notes.begin(), plan.graph->notes.end());
    return notes;
}

/// `saved` has only what the file gave.
Plan restoredPlan(const Plan& saved, const JsonCursor& root) {
    Plan plan = measureGraph(saved.graph, {saved.bindings, saved.alignment, saved.capacity, {}, saved.memory});
    plan.replay = saved.replay;
    if (!plan.unsharedBytes)
        return plan;
    if (saved.buffers.size() != plan.buffers.size())
        root["buffers"].reject(phrase("do not match the buffers of the graph"));
    for (std::size_t i = 0; i < plan.buffers.size(); ++i)
        plan.buffers[i].offset =
            saved.buffers[i].offset ? saved.buffers[i].offset : root["buffers"].item(i)["offset"].count();
    plan.largestFirstBytes = saved.largestFirstBytes;
    plan.provenSmallest = saved.provenSmallest;
    plan.fit = saved.fit;
    finishPlan(plan, root["arena_bytes"].count());
    return plan;
}

void planChangeFields(Fields& fields, const PlanComparison::Change& change) {
    fields.derive("name", change.name);
    fields.derive("status", change.status);
    fields.derive("before", change.before);
    fields.derive("after", change.after);
    fields.derive("delta", numberOf(deltaOf(change.before, change.after)));
}

} // namespace

void listFields(Fields& fields, Plan& plan) {
    fields.document("heddle.plan", 1);
    fields.derive("name", [&] { return plan.graph->name; });
    fields.derive("dynamic_symbols", [&] { return plan.graph->symbols; });
    fields.add("bindings", plan.bindings);
    fields.derive("unbound_symbols", plan.unboundSymbols);
    fields.add("alignment", plan.alignment);
    for (const PlanFigure& figure : planFigures)
        fields.add(figure.key, plan.*figure.member);
    fields.derive("known_live_bytes", plan.peak.bytes);
    fields.derive("peak_step", plan.peak.step);
    fields.add("proven_smallest", plan.provenSmallest);
    fields.add("capacity", plan.capacity);
    fields.convert(
        "fits", [&] { return onlyIf(plan.fit && plan.fit != Fit::Undecided, plan.fit == Fit::Fits); },
        [&](std::optional<bool> fits) {
            if (fits)
                plan.fit = *fits ? Fit::Fits : Fit::DoesNotFit;
            else if (plan.capacity)
                plan.fit = Fit::Undecided;
        });
    const std::optional<MemoryTotal> total = fields.isWriting() ? memoryOf(plan) : std::nullopt;
    fields.derive("total", total, totalFields);
    fields.addNew("memory", plan.memory);
    fields.derive("fits_memory", onlyIf(total && plan.memory, total.value_or(MemoryTotal()).sum() <= plan.memory));
    fields.derive("sizes_are_valid", plan.runs);
    fields.derive("notes", [&] { return allNotesOf(plan); });
    fields.derive(
        "barriers", [&] { return barrierCountsOf(plan); },
        [&](Fields& inner, const BarrierCounts& counts) { barrierFields(inner, counts, plan.arenaBytes.has_value()); });
    fields.add("replay", plan.replay);
    if (fields.hasOptional("largest", plan.largest.has_value()))
        fields.derive("largest", plan.largest, largestFields);
    if (fields.hasOptional("lists", !plan.lists.empty()))
        fields.derive("lists", plan.lists);
    fields.derive("diagnostics", [&] { return diagnosticsJson(plan); });
    fields.derive(
        "fusion", [&] { return summariseFusion(plan); },
        [&](Fields& inner, const FusionSummary& summary) { fusionFields(inner, summary, plan); });
    fields.add("buffers", plan.buffers,
               [&](Fields& inner, PlannedBuffer& buffer) { plannedBufferFields(inner, buffer, plan); });
    fields.addShared("graph", plan.graph);
    if (fields.isReading())
        plan = restoredPlan(plan, fields.source());
}

void listFields(Fields& fields, PlanComparison& comparison) {
    fields.document("heddle.plan_comparison", 1);
    fields.derive("changes", comparison.figures, planChangeFields);
    fields.derive("diagnostic_changes", comparison.counters, planChangeFields);
    fields.derive("missed_fusion_changes", comparison.missed, planChangeFields);
    fields.derive("buffer_changes", comparison.buffers, planChangeFields);
    fields.add("before_plan", comparison.before);
    fields.add("after_plan", comparison.after);
    if (fields.isReading())
        comparison = comparePlans(std::move(comparison.before), std::move(comparison.after));
}

} // namespace heddle::plan
