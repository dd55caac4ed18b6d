#include "engine/run/profile/profile_json.h"

#include "engine/run/profile/profile_changes.h"

namespace heddle {
namespace {

Json evidenceJson(const std::optional<Provenance>& evidence) {
    return evidence ? Json(nameOf(*evidence)) : Json();
}

void addCounts(Json& json, const AccessCounts& counts, MemorySpace space) {
    const bool addressesKnown = counts.passes + counts.sectors > 0;
    const auto figure = [&](MemorySpace home, std::uint64_t value) {
        return addressesKnown && space == home ? Json(value) : Json();
    };
    json.update({{"requests", counts.requests},
                 {"active_lanes", counts.activeLanes},
                 {"passes", figure(MemorySpace::Shared, counts.passes)},
                 {"ideal_passes", figure(MemorySpace::Shared, counts.idealPasses)},
                 {"sectors", figure(MemorySpace::Global, counts.sectors)},
                 {"used_bytes", figure(MemorySpace::Global, counts.usedBytes)}});
}

void addTotals(Json& json, const MemoryTotals& totals) {
    for (const AccessKind kind : {AccessKind::Load, AccessKind::Store, AccessKind::Atomic})
        json[fmt::format("shared_{}_passes", nameOf(kind))] = totals.shared.at(static_cast<std::size_t>(kind)).passes;
    for (const AccessKind kind : {AccessKind::Load, AccessKind::Store, AccessKind::Atomic})
        json[fmt::format("global_{}_sectors", nameOf(kind))] = totals.global.at(static_cast<std::size_t>(kind)).sectors;
    json.update({{"shared_ideal_passes", totals.allShared().idealPasses},
                 {"global_used_bytes", totals.allGlobal().usedBytes},
                 {"requests", totals.all().requests},
                 {"active_lanes", totals.all().activeLanes},
                 {"estimated", totals.estimated},
                 {"evidence", evidenceJson(totals.evidence)}});
}

Json exampleJson(const ExampleRequest& example) {
    const auto column = [&](auto member) {
        return jsonArray(example.lanes, [&](const ExampleRequest::Lane& lane) { return lane.*member; });
    };
    return {{"cost", example.cost},
            {"banks", nullIfZero(example.banks)},
            {"lanes", column(&ExampleRequest::Lane::lane)},
            {"offsets", column(&ExampleRequest::Lane::offset)},
            {"groups", column(&ExampleRequest::Lane::group)}};
}

ExampleRequest readExample(const JsonCursor& json) {
    ExampleRequest example{.banks = json["banks"].optionalCount32().value_or(0), .cost = json["cost"].count32()};
    const std::vector<std::uint32_t> lanes = json["lanes"].list(&JsonCursor::count32);
    const std::vector<std::uint64_t> offsets = json["offsets"].list(&JsonCursor::count);
    const std::vector<std::uint32_t> groups = json["groups"].list(&JsonCursor::count32);
    if (offsets.size() != lanes.size() || groups.size() != lanes.size() || lanes.size() > maxLanes ||
        example.banks > maxLanes)
        json.reject("must have an offset and a group for each lane, and at most 64 lanes and banks");
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        if (lanes[i] >= maxLanes || groups[i] >= maxLanes)
            json.reject("has a lane or a group above 63");
        example.lanes.push_back({lanes[i], offsets[i], groups[i]});
    }
    return example;
}

Json accessJson(const AccessProfile& access) {
    const MemoryInstruction& instruction = access.instruction;
    Json json{{"line", nullIfZero(instruction.line)},
              {"header", orNull(instruction.header)},
              {"space", nameOf(access.space)},
              {"array", orNull(access.array)},
              {"kind", nameOf(instruction.kind)},
              {"instruction", instruction.mnemonic},
              {"bytes", instruction.bytes},
              {"addresses", access.addresses},
              {"basis", nameOf(instruction.basis)},
              {"doubt", orNull(instruction.doubt)},
              {"evidence", evidenceJson(access.evidence)},
              {"addresses_known", access.addressesKnown}};
    addCounts(json, access.counts, access.space);
    json["example"] = access.example ? exampleJson(*access.example) : Json();
    return json;
}

AccessProfile readAccess(const JsonCursor& row) {
    const auto count = [&](std::string_view key) { return row[key].optionalCount().value_or(0); };
    AccessProfile access{.instruction = {.line = row["line"].optionalCount32().value_or(0),
                                         .header = row["header"].optionalText().value_or(""),
                                         .mnemonic = row["instruction"].text(),
                                         .kind = row["kind"].named(AccessKind::Atomic),
                                         .bytes = row["bytes"].count32(),
                                         .basis = row["basis"].named(Basis::Estimate),
                                         .doubt = row["doubt"].optionalText().value_or("")},
                         .space = row["space"].named(MemorySpace::Scratch),
                         .array = row["array"].optionalText().value_or(""),
                         .addressesKnown = row["addresses_known"].flag(),
                         .counts = {row["requests"].count(), row["active_lanes"].count(), count("passes"),
                                    count("ideal_passes"), count("sectors"), count("used_bytes")}};
    if (access.counts.idealPasses > access.counts.passes)
        row.reject("has fewer passes than its ideal");
    access.addresses = row["addresses"].optionalCount32().value_or(1);
    if (row["evidence"].hasValue())
        access.evidence = row["evidence"].named(Provenance::Unknown);
    if (row["example"].hasValue()) {
        if (access.instruction.bytes == 0 || access.instruction.bytes > 256)
            row["bytes"].reject("must be from 1 to 256");
        access.example = readExample(row["example"]);
    }
    return access;
}

Json arithmeticJson(const ArithmeticCount& count) {
    return {{"line", nullIfZero(count.line)},
            {"type", count.type},
            {"matrix", count.matrix},
            {"operations", count.operations}};
}

ArithmeticCount readArithmetic(const JsonCursor& row) {
    return {row["line"].optionalCount32().value_or(0), row["type"].text(), row["matrix"].flag(),
            row["operations"].count()};
}

Json waitJson(const WaitProfile& wait) {
    return {{"function", wait.function},
            {"ordinal", wait.ordinal},
            {"line", nullIfZero(wait.line)},
            {"instruction", wait.instruction},
            {"counter", wait.counter},
            {"reason", wait.reason},
            {"executions", orNull(wait.executions)}};
}

WaitProfile readWait(const JsonCursor& row) {
    return {row["function"].text(),           row["ordinal"].count32(), row["line"].optionalCount32().value_or(0),
            row["instruction"].text(),        row["counter"].text(),    row["reason"].text(),
            row["executions"].optionalCount()};
}

Json layoutsJson(const ArrayLayouts& array) {
    const auto layoutJson = [](const LdsLayout& layout) {
        return Json{{"kind", layout.isSwizzle() ? "swizzle" : "pitch"},
                    {"row_bytes", layout.rowBytes},
                    {"pad_bytes", layout.padBytes},
                    {"unit_bytes", layout.unitBytes},
                    {"mask", layout.mask},
                    {"added_bytes", layout.addedBytes},
                    {"passes", layout.passes}};
    };
    return {{"array", array.array},
            {"line", nullIfZero(array.line)},
            {"bytes", array.bytes},
            {"element_bytes", nullIfZero(array.elementBytes)},
            {"row_bytes", nullIfZero(array.rowBytes)},
            {"passes", array.passes},
            {"ideal_passes", array.idealPasses},
            {"alternatives", jsonArray(array.alternatives, layoutJson)}};
}

ArrayLayouts readLayouts(const JsonCursor& json) {
    const auto readLayout = [&](const JsonCursor& row) {
        if (row["passes"].count() < json["ideal_passes"].count() || row["passes"].count() >= json["passes"].count())
            row["passes"].reject("must be from the array's ideal to below its own");
        return LdsLayout{row["row_bytes"].count32(), row["pad_bytes"].count32(),   row["unit_bytes"].count32(),
                      row["mask"].count32(),      row["added_bytes"].count32(), row["passes"].count()};
    };
    return {json["array"].text(),
            json["line"].optionalCount32().value_or(0),
            json["bytes"].count32(),
            json["element_bytes"].optionalCount32().value_or(0),
            json["row_bytes"].optionalCount32().value_or(0),
            json["passes"].count(),
            json["ideal_passes"].count(),
            json["alternatives"].list(readLayout)};
}

Json reuseJson(const ArrayReuse& array) {
    return {{"array", array.array}, {"loaded_bytes", array.loadedBytes}, {"distinct_bytes", array.distinctBytes}};
}

ArrayReuse readReuse(const JsonCursor& row) {
    if (row["distinct_bytes"].count() == 0)
        row["distinct_bytes"].reject("must be above 0");
    return {row["array"].text(), row["loaded_bytes"].count(), row["distinct_bytes"].count()};
}

} // namespace

Json toJson(const MemoryProfile& profile) {
    Json json = Json::object();
    addTotals(json, profile.totals());
    const auto lineJson = [](const auto& row) {
        Json sums{{"line", nullIfZero(row.first)}};
        addTotals(sums, row.second);
        return sums;
    };
    const auto arrayJson = [](const auto& row) {
        Json sums{{"space", nameOf(row.first.first)}, {"array", orNull(row.first.second)}};
        addTotals(sums, row.second);
        return sums;
    };
    json.update({{"sampled", profile.sampled()},
                 {"workgroups", profile.workgroups},
                 {"profiled_workgroups", profile.profiledWorkgroups},
                 {"wave_size", profile.waveSize},
                 {"float_operations", profile.floatOperations()},
                 {"arithmetic_intensity", orNull(profile.intensity())},
                 {"operations", profile.operationsByType()},
                 {"arrays", jsonArray(profile.byArray(), arrayJson)},
                 {"lines", jsonArray(profile.byLine(), lineJson)},
                 {"accesses", jsonArray(profile.accesses, accessJson)},
                 {"layouts", jsonArray(profile.layouts, layoutsJson)},
                 {"reuse", jsonArray(profile.reuse, reuseJson)},
                 {"arithmetic", jsonArray(profile.arithmetic, arithmeticJson)},
                 {"waits", profile.waits ? jsonArray(*profile.waits, waitJson) : Json()}});
    return json;
}

MemoryProfile readMemoryProfile(const JsonCursor& root) {
    MemoryProfile profile{root["wave_size"].count32(), root["workgroups"].count(), root["profiled_workgroups"].count(),
                          root["accesses"].list(readAccess), root["arithmetic"].list(readArithmetic)};
    if (root["waits"].hasValue())
        profile.waits = root["waits"].list(readWait);
    if (root["layouts"].hasValue())
        profile.layouts = root["layouts"].list(readLayouts);
    if (root["reuse"].hasValue())
        profile.reuse = root["reuse"].list(readReuse);
    return profile;
}

Json changesJson(const MemoryProfile& before, const MemoryProfile& after) {
    const auto arrayJson = [](const ArrayChange& change) {
        Json json{{"space", nameOf(change.space)},
                  {"array", orNull(change.array)},
                  {"kind", nameOf(change.kind)},
                  {"estimated", change.estimated},
                  {"before", nullptr},
                  {"after", nullptr}};
        if (change.before)
            addCounts(json["before"], *change.before, change.space);
        if (change.after)
            addCounts(json["after"], *change.after, change.space);
        return json;
    };
    const auto frequencyJson = [](const WaitFrequencyChange& change) {
        return Json{{"counter", change.counter},
                    {"reason", change.reason},
                    {"before", orNull(change.before)},
                    {"after", orNull(change.after)}};
    };
    const auto waits = waitChanges(before, after);
    return {{"arrays", jsonArray(arrayChanges(before, after), arrayJson)},
            {"waits", waits ? jsonArray(*waits, frequencyJson) : Json()}};
}

} // namespace heddle
