#include "engine/code/comparison_json.h"

#include "engine/code/report/expansion_changes.h"
#include "engine/code/report/loom_reader.h"
#include "engine/code/report_json.h"

namespace heddle {
namespace {

Json deltaJson(const std::optional<Delta>& delta) {
    return delta ? wideInteger(delta->negative, delta->magnitude) : Json();
}

template <typename Value> Json sideJson(const std::optional<Value>& side) {
    return side ? toJson(*side) : Json();
}

/// The change in `local_bytes` is of the total, which has the launch's dynamic LDS too.
Json entryJson(const std::optional<Entry>& entry, bool onlyLoomMetrics) {
    Json json = sideJson(entry);
    if (entry && !onlyLoomMetrics)
        json["total_local_bytes"] = orNull(entry->launchedMetrics()[Metric::LocalBytes]);
    return json;
}

Json changeJson(const EntryChange& change, bool onlyLoomMetrics) {
    Json delta;
    for (const MetricInfo& info : allMetrics)
        if (info.comparedByLoom || !onlyLoomMetrics)
            delta[info.key] = deltaJson(change.delta(info.metric));
    return {{"function", change.function},
            {"status", nameOf(change.status())},
            {"regressed", change.before && change.after ? Json(change.overall() == Trend::Worse) : Json()},
            {"code_changed", orNull(change.codeChanged())},
            {"before", entryJson(change.before, onlyLoomMetrics)},
            {"after", entryJson(change.after, onlyLoomMetrics)},
            {"delta", delta}};
}

Json waitChangeJson(const WaitReasonChange& change) {
    Json delta;
    for (std::size_t i = 0; i < waitCountKeys.size(); ++i)
        delta[waitCountKeys[i]] = deltaJson(change.delta(static_cast<WaitCount>(i)));
    return {{"function", change.function},       {"counter", change.counter},
            {"reason", change.reason},           {"isa_counter", orNull(change.isaCounter)},
            {"status", nameOf(change.status())}, {"before", sideJson(change.before)},
            {"after", sideJson(change.after)},   {"delta", delta}};
}

Json expansionChangeJson(const ExpansionChange& change) {
    return {{"function", change.function},       {"source_op", change.sourceOperation},
            {"status", nameOf(change.status())}, {"before", sideJson(change.before)},
            {"after", sideJson(change.after)},   {"delta", deltaJson(change.delta())}};
}

} // namespace

Json toJson(const Comparison& comparison, const std::vector<std::string>& findings) {
    const bool bothLoom = comparison.before.loom && comparison.after.loom;
    const auto expansions = expansionChanges(comparison);
    const auto shared = [&](std::string ReportIdentity::* member) {
        const std::string& value = comparison.after.identity.*member;
        return comparison.before.identity.*member == value ? orNull(value) : Json();
    };
    return {
        {"kind", comparisonKind},
        {"schema_version", comparisonSchemaVersion},
        {"compiler", shared(&ReportIdentity::compiler)},
        {"target", shared(&ReportIdentity::target)},
        {"forced", !comparison.differences.empty()},
        {"differences", comparison.differences},
        {"unchecked", comparison.unchecked},
        {"option_changes", comparison.optionChanges},
        {"pairs",
         jsonArray(comparison.options.pairs,
                   [](const KernelPair& pair) { return Json{{"before", pair.before}, {"after", pair.after}}; })},
        {"findings", findings},
        {"changes",
         jsonArray(comparison.changes, [&](const EntryChange& change) { return changeJson(change, bothLoom); })},
        {"wait_reason_changes", comparison.waitChanges ? jsonArray(*comparison.waitChanges, waitChangeJson) : Json()},
        {"expansion_changes", expansions ? jsonArray(*expansions, expansionChangeJson) : Json()},
        {"before_report", toJson(comparison.before)},
        {"after_report", toJson(comparison.after)}};
}

Comparison readComparison(const JsonCursor& root) {
    checkSchemaVersion(root, comparisonSchemaVersion);
    const auto readPair = [](const JsonCursor& pair) {
        return KernelPair{pair["before"].text(), pair["after"].text()};
    };
    return compare(readHeddleReport(root["before_report"]), readHeddleReport(root["after_report"]),
                   {root["pairs"].list(readPair), root["forced"].flag()});
}

} // namespace heddle
