#include "engine/kernel/guidance/loom_rules.h"

#include "engine/base/strings.h"
#include "engine/code/report/loom_reader.h"

#include <set>

namespace heddle {
namespace {

Figure integerAt(const JsonCursor& value) {
    return value.json().is_number_unsigned() ? Figure(value.count()) : std::nullopt;
}

std::optional<std::string> textAt(const JsonCursor& value) {
    return value.json().is_string() ? std::optional(value.text()) : std::nullopt;
}

/// Nothing if the row lacks a field.
std::optional<Message> cutOf(const JsonCursor& row, std::set<std::string>& seen) {
    const auto name = textAt(row["name"]);
    const auto unit = textAt(row["unit"]);
    const auto scope = textAt(row["allocation_scope"]);
    const Figure units = integerAt(row["units"]);
    const Figure reduction = integerAt(row["reduction_units_to_next_better_tier"]);
    if (!name || !unit || !scope || !units || !reduction)
        return std::nullopt;
    if (*reduction > *units || *reduction == 0)
        row.reject(phrase("has a reduction of {}, which must be from 1 to its {} units", *reduction, *units));
    if (name->empty() || !seen.insert(*name).second)
        row.reject(phrase("has no name, or has the same name as another limiting resource"));
    return phrase("{} by {} {} per {}, to {}", *name, *reduction, *unit, *scope, *units - *reduction);
}

void suggestResidency(const JsonCursor& entry, std::size_t index, const std::vector<JsonCursor>& constraints,
                      Advice& advice) {
    const std::string function = entry["function"].text();
    const JsonCursor residency = entry["target_resources"]["residency"];
    const Figure current = integerAt(residency["current_tier"]);
    const Figure next = integerAt(residency["next_better_tier"]);
    const Figure count = integerAt(residency["limiting_resource_count"]);
    if (!current || !next || !count || *next <= *current || *count == 0)
        return;
    const auto withhold = [&](const Message& reason) {
        advice.withheld.push_back({SuggestionKind::Residency, function, reason});
    };
    std::vector<std::size_t> limiting;
    for (std::size_t i = 0; i < constraints.size(); ++i)
        if (constraints[i]["function"].json() == function && constraints[i]["limiting"].json() == true)
            limiting.push_back(i);
    if (limiting.size() != *count) {
        withhold(phrase("The report does not list every resource that limits the kernel's residency."));
        return;
    }
    Json evidence{{fmt::format("/entries/rows/{}/target_resources/residency", index), residency.json()}};
    Messages cuts;
    std::set<std::string> seen;
    for (const std::size_t i : limiting) {
        const std::optional<Message> cut = cutOf(constraints[i], seen);
        if (!cut) {
            withhold(phrase("For one of the resources that limit the kernel's residency, the report does not say how "
                            "much must be cut."));
            return;
        }
        cuts.push_back(*cut);
        evidence[fmt::format("/residency_constraints/rows/{}", i)] = constraints[i].json();
    }
    advice.suggestions.push_back(
        {.kind = SuggestionKind::Residency,
         .function = function,
         .kernel = function,
         .title = phrase("Reach {} waves per SIMD", *next),
         .action = phrase(
             "To go from {} to {} waves per SIMD, cut {}{}. More waves may not be faster, so measure the result.",
             *current, *next, cuts.size() > 1 ? phrase("all of these together: ") : "", join(cuts, "; ")),
         .evidence = std::move(evidence),
         .gain = {phrase("waves per SIMD"), current, next, true},
         .effort = Effort::High});
}

void suggestLayout(const JsonCursor& group, std::size_t index, Advice& advice) {
    const std::string function = group["function"].text();
    const JsonCursor structural = group["summary"]["structural"];
    const Figure exact = integerAt(group["summary"]["exact_packet_count"]);
    const Figure conflicted = integerAt(structural["conflicted_packet_count"]);
    const Figure extra = integerAt(structural["extra_round_count"]);
    const Figure required = integerAt(structural["required_round_count"]);
    const Figure uncontended = integerAt(structural["uncontended_round_count"]);
    if (!exact || !conflicted || !extra || !required || !uncontended || *exact == 0 || *conflicted == 0 || *extra == 0)
        return;
    const Message buffer = std::optional<Message>(textAt(group["source_root"])).value_or(phrase("the LDS buffer"));
    if (const Json& evidence = group["model"]["evidence"].json();
        evidence != "public-vendor-documentation" && evidence != "silicon-calibrated-vendor-model") {
        advice.withheld.push_back({SuggestionKind::LdsLayout, function,
                                   phrase("The conflicts in {} rest on a bank model that is not validated.", buffer)});
        return;
    }
    if (*conflicted > *exact || *uncontended == 0 || *required < *extra || *required - *extra != *uncontended)
        group["summary"].reject(phrase("has counts of packets or rounds that contradict each other"));
    advice.suggestions.push_back(
        {.kind = SuggestionKind::LdsLayout,
         .function = function,
         .kernel = function,
         .title = phrase("Change the layout of {}", buffer),
         .action =
             phrase("Try another pitch or padding for {}: {} conflicted packets take {} extra rounds. Rounds are not "
                    "cycles, and accesses whose addresses were not proven are not covered. Check LDS residency and "
                    "speed afterwards.",
                    buffer, *conflicted, *extra),
         .evidence = {{fmt::format("/source_low/memory/bank_service_groups/{}", index), group.json()}},
         .gain = {phrase("LDS rounds"), required, uncontended, false, true}});
}

} // namespace

void applyLoomRules(const LoomOrigin& origin, Advice& advice) {
    const Json root = parseJson(origin.json);
    const JsonCursor document = loomDocumentOf(root);
    const auto constraints = loomRowsOf(document["residency_constraints"]);
    const JsonCursor groups = document["source_low"]["memory"]["bank_service_groups"];
    advice.residencyAvailable = constraints.has_value();
    advice.bankServiceAvailable = groups.hasValue();
    if (integerAt(document["status"]["code"]) != 0U || document["target_family"].json() != "amdgpu") {
        advice.withheld.push_back({SuggestionKind::Residency, "",
                                   phrase("Advice on a Loom report needs a successful compile for an AMD GPU.")});
        return;
    }
    const std::vector<JsonCursor> entries = loomRowsOf(document["entries"]).value_or(std::vector<JsonCursor>());
    std::set<std::string> names;
    for (const JsonCursor& entry : entries)
        if (const auto name = textAt(entry["function"]); name && (name->empty() || !names.insert(*name).second))
            entry["function"].reject(phrase("is empty, or the name of another entry"));
    for (std::size_t i = 0; constraints && i < entries.size(); ++i)
        if (textAt(entries[i]["function"]))
            suggestResidency(entries[i], i, *constraints, advice);
    if (!groups.hasValue())
        return;
    const std::vector<JsonCursor> items = groups.items();
    if (const JsonCursor count = document["source_low"]["memory"]["bank_service_group_count"];
        count.count() != items.size())
        count.reject(phrase("is {}, but there are {} groups", count.count(), items.size()));
    for (std::size_t i = 0; i < items.size(); ++i)
        if (names.contains(textAt(items[i]["function"]).value_or("")))
            suggestLayout(items[i], i, advice);
}

} // namespace heddle
