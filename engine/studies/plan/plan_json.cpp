#include "engine/studies/plan/plan_json.h"

#include "engine/run/job/run_json.h"
#include "engine/studies/plan/diagnostics.h"
#include "engine/studies/plan/graph/fusion.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/graph/graph_json.h"
#include "engine/studies/plan/hazards.h"

namespace heddle::plan {
namespace {

constexpr std::uint64_t planSchemaVersion = 1;

Json fusionJson(const Plan& plan) {
    const std::optional<FusionSummary> summary = summariseFusion(plan);
    if (!summary)
        return nullptr;
    const auto missJson = [&](const MissedFusion* miss) {
        return Json{{"pattern", miss->pattern},
                    {"reason", miss->reason},
                    {"nodes", jsonArray(miss->nodes, [&](NodeId id) { return plan.graph->nodes[id].name; })},
                    {"traffic_bytes", orNull(plan.valueOf(miss->traffic))},
                    {"hint", miss->hint}};
    };
    return {{"caveat", fusionCaveat},
            {"nodes_before", summary->nodesBefore},
            {"nodes_after", summary->nodesAfter},
            {"matmul_before", summary->matMulsBefore},
            {"matmul_after", summary->matMulsAfter},
            {"views", summary->views},
            {"folded", summary->folded},
            {"shape_arithmetic", summary->shapeArithmetic},
            {"dead", summary->dead},
            {"groups", summary->groupsByPattern},
            {"missed", jsonArray(summary->missed, missJson)}};
}

Json barriersJson(const Plan& plan) {
    if (plan.graph->origin == Origin::Table)
        return nullptr;
    std::array<std::size_t, 4> counts{};
    for (const Barrier& barrier : barriersOf(plan))
        ++counts.at(barrier.isFromAliasing() ? 3 : static_cast<std::size_t>(barrier.hazard));
    Json json{{"before_aliasing", counts[0] + counts[1] + counts[2]},
              {"added_by_aliasing", plan.arenaBytes ? Json(counts[3]) : Json()}};
    for (std::size_t kind = 0; kind < 3; ++kind)
        json[nameOf(static_cast<Hazard>(kind))] = counts.at(kind);
    return json;
}

Json changesJson(const std::vector<PlanComparison::Change>& changes) {
    return jsonArray(changes, [](const PlanComparison::Change& each) {
        const std::optional<Delta> delta = deltaOf(each.before, each.after);
        return Json{{"name", each.name},
                    {"status", each.status},
                    {"before", orNull(each.before)},
                    {"after", orNull(each.after)},
                    {"delta", delta ? wideInteger(delta->negative, delta->magnitude) : Json()}};
    });
}

} // namespace

Json toJson(const Plan& plan, const Json& extras) {
    const Graph& graph = *plan.graph;
    Json json{{"kind", planKind},
              {"schema_version", planSchemaVersion},
              {"name", graph.name},
              {"dynamic_symbols", graph.symbols},
              {"bindings", toJson(plan.bindings)},
              {"unbound_symbols", plan.unboundSymbols},
              {"alignment", plan.alignment}};
    for (const PlanFigure& figure : planFigures)
        json[figure.key] = orNull(plan.*figure.member);
    std::vector<std::string> notes = plan.notes;
    notes.insert(notes.end(), graph.notes.begin(), graph.notes.end());
    json.update({{"known_live_bytes", plan.peak.bytes},
                 {"peak_step", plan.peak.step},
                 {"proven_smallest", plan.provenSmallest},
                 {"capacity", orNull(plan.capacity)},
                 {"fits", plan.fit && plan.fit != Fit::Undecided ? Json(plan.fit == Fit::Fits) : Json()},
                 {"sizes_are_valid", plan.runs},
                 {"notes", notes},
                 {"barriers", barriersJson(plan)},
                 {"replay", plan.replay ? heddle::toJson(*plan.replay) : Json()}});
    json.update(extras);
    for (const char* key : {"diagnostics", "fusion", "buffers", "graph"})
        json[key] = nullptr;
    for (const Counter& counter : countersOf(plan))
        json["diagnostics"][counter.name] = counter.value ? Json(*counter.value) : orNull(counter.digest);
    json["fusion"] = fusionJson(plan);
    json["buffers"] = jsonArray(plan.buffers, [&](const PlannedBuffer& buffer) {
        return Json{{"name", plan.tensorOf(buffer).name},
                    {"size", orNull(buffer.size)},
                    {"offset", orNull(buffer.offset)},
                    {"first", buffer.first},
                    {"last", buffer.last},
                    {"tensor", buffer.tensor}};
    });
    json["graph"] = toJson(graph);
    return json;
}

Plan readPlan(const JsonCursor& root) {
    checkSchemaVersion(root, planSchemaVersion);
    Plan plan =
        measureGraph(std::make_shared<const Graph>(readGraph(root["graph"])),
                     {readBindings(root["bindings"]), root["alignment"].count(), root["capacity"].optionalCount()});
    if (root["replay"].hasValue())
        plan.replay = readReplayRecord(root["replay"]);
    if (!plan.unsharedBytes)
        return plan;
    const std::vector<JsonCursor> buffers = root["buffers"].items();
    if (buffers.size() != plan.buffers.size())
        root["buffers"].reject("are not those of the graph");
    for (std::size_t i = 0; i < buffers.size(); ++i)
        plan.buffers[i].offset = buffers[i]["offset"].count();
    plan.largestFirstBytes = root["largest_first_bytes"].optionalCount();
    plan.provenSmallest = root["proven_smallest"].flag();
    if (root["fits"].hasValue())
        plan.fit = root["fits"].flag() ? Fit::Fits : Fit::DoesNotFit;
    else if (plan.capacity)
        plan.fit = Fit::Undecided;
    finishPlan(plan, root["arena_bytes"].count());
    return plan;
}

Json toJson(const PlanComparison& comparison) {
    Json json{{"kind", planComparisonKind},
              {"schema_version", planSchemaVersion},
              {"changes", changesJson(comparison.figures)},
              {"diagnostic_changes", changesJson(comparison.counters)},
              {"missed_fusion_changes", changesJson(comparison.missed)},
              {"buffer_changes", changesJson(comparison.buffers)},
              {"before_plan", nullptr},
              {"after_plan", nullptr}};
    json["before_plan"] = toJson(comparison.before);
    json["after_plan"] = toJson(comparison.after);
    return json;
}

PlanComparison readPlanComparison(const JsonCursor& root) {
    checkSchemaVersion(root, planSchemaVersion);
    return comparePlans(readPlan(root["before_plan"]), readPlan(root["after_plan"]));
}

} // namespace heddle::plan
