#include "engine/run/profile/profile_format.h"

namespace heddle {
namespace {

void countFields(Fields& fields, AccessCounts& counts, MemorySpace space) {
    fields.add("requests", counts.requests);
    fields.add("active_lanes", counts.activeLanes);
    const auto addFor = [&](MemorySpace home, std::string_view key, std::uint64_t& count) {
        fields.convert(
            key, [&] { return onlyIf(space == home && counts.passes + counts.sectors > 0, count); },
            [&](std::optional<std::uint64_t> read) { count = read.value_or(0); });
    };
    addFor(MemorySpace::Shared, "passes", counts.passes);
    addFor(MemorySpace::Shared, "ideal_passes", counts.idealPasses);
    addFor(MemorySpace::Global, "sectors", counts.sectors);
    addFor(MemorySpace::Global, "used_bytes", counts.usedBytes);
}

void totalFields(Fields& fields, const MemoryTotals& totals) {
    for (const AccessKind kind : {AccessKind::Load, AccessKind::Store, AccessKind::Atomic})
        fields.derive(fmt::format("shared_{}_passes", nameOf(kind)),
                      totals.shared.at(static_cast<std::size_t>(kind)).passes);
    for (const AccessKind kind : {AccessKind::Load, AccessKind::Store, AccessKind::Atomic})
        fields.derive(fmt::format("global_{}_sectors", nameOf(kind)),
                      totals.global.at(static_cast<std::size_t>(kind)).sectors);
    fields.derive("shared_ideal_passes", totals.allShared().idealPasses);
    fields.derive("global_used_bytes", totals.allGlobal().usedBytes);
    fields.derive("requests", totals.all().requests);
    fields.derive("active_lanes", totals.all().activeLanes);
    fields.derive("estimated", totals.estimated);
    fields.derive("evidence", totals.evidence);
}

void arrayTotalFields(Fields& fields, const std::pair<std::pair<MemorySpace, std::string>, MemoryTotals>& row) {
    fields.derive("space", row.first.first);
    fields.derive("array", unlessEmpty(row.first.second));
    totalFields(fields, row.second);
}

void lineTotalFields(Fields& fields, const std::pair<std::uint32_t, MemoryTotals>& row) {
    fields.derive("line", unlessEmpty(row.first));
    totalFields(fields, row.second);
}

void exampleFields(Fields& fields, ExampleRequest& example) {
    using Lane = ExampleRequest::Lane;
    fields.add("cost", example.cost);
    fields.addOrNull("banks", example.banks);
    if (fields.isReading())
        example.lanes.resize(fields.source()["lanes"].itemCount());
    fields.addColumn("lanes", example.lanes, &Lane::lane, 0, maxLanes - 1);
    fields.addColumn("offsets", example.lanes, &Lane::offset, 0, INT64_MAX);
    fields.addColumn("groups", example.lanes, &Lane::group, 0, maxLanes - 1);
    if (fields.isReading() && (example.lanes.size() > maxLanes || example.banks > maxLanes))
        fields.source().reject(phrase("must have an offset and a group for each lane, and at most 64 lanes and banks"));
}

void accessFields(Fields& fields, AccessProfile& access) {
    MemoryInstruction& instruction = access.instruction;
    fields.addOrNull("line", instruction.line);
    fields.addOrNull("header", instruction.header);
    fields.add("space", access.space);
    fields.addOrNull("array", access.array);
    fields.add("kind", instruction.kind);
    fields.add("instruction", instruction.mnemonic);
    fields.add("bytes", instruction.bytes);
    fields.addNew("addresses", access.addresses);
    fields.add("basis", instruction.basis);
    fields.addOrNull("doubt", instruction.doubt);
    fields.add("evidence", access.evidence);
    fields.add("addresses_known", access.addressesKnown);
    countFields(fields, access.counts, access.space);
    fields.add("example", access.example, exampleFields);
    if (fields.isReading() && access.counts.idealPasses > access.counts.passes)
        fields.source().reject(phrase("has fewer passes than its ideal"));
    if (fields.isReading() && access.example && (instruction.bytes == 0 || instruction.bytes > 256))
        fields.source()["bytes"].reject(phrase("must be from 1 to 256"));
}

void arithmeticFields(Fields& fields, ArithmeticCount& count) {
    fields.addOrNull("line", count.line);
    fields.add("type", count.type);
    fields.add("matrix", count.matrix);
    fields.add("operations", count.operations);
}

void waitProfileFields(Fields& fields, WaitProfile& wait) {
    fields.add("function", wait.function);
    fields.add("ordinal", wait.ordinal);
    fields.addOrNull("line", wait.line);
    fields.add("instruction", wait.instruction);
    fields.add("counter", wait.counter);
    fields.add("reason", wait.reason);
    fields.add("executions", wait.executions);
}

void alternativeFields(Fields& fields, LdsLayout& layout, const ArrayLayouts& array) {
    fields.derive("kind", std::string_view(layout.isSwizzle() ? "swizzle" : "pitch"));
    fields.add("row_bytes", layout.rowBytes);
    fields.add("pad_bytes", layout.padBytes);
    fields.add("unit_bytes", layout.unitBytes);
    fields.add("mask", layout.mask);
    fields.add("added_bytes", layout.addedBytes);
    fields.add("passes", layout.passes);
    if (fields.isReading() && (layout.passes < array.idealPasses || layout.passes >= array.passes))
        fields.source()["passes"].reject(
            phrase("must be at least the array's ideal passes, and less than its present passes"));
}

void layoutsFields(Fields& fields, ArrayLayouts& array) {
    fields.add("array", array.array);
    fields.addOrNull("line", array.line);
    fields.add("bytes", array.bytes);
    fields.addOrNull("element_bytes", array.elementBytes);
    fields.addOrNull("row_bytes", array.rowBytes);
    fields.add("passes", array.passes);
    fields.add("ideal_passes", array.idealPasses);
    fields.add("alternatives", array.alternatives,
               [&](Fields& inner, LdsLayout& each) { alternativeFields(inner, each, array); });
}

void reuseFields(Fields& fields, ArrayReuse& array) {
    fields.add("array", array.array);
    fields.add("loaded_bytes", array.loadedBytes);
    fields.add("distinct_bytes", array.distinctBytes);
    if (fields.isReading() && array.distinctBytes == 0)
        fields.source()["distinct_bytes"].reject(phrase("must be above 0"));
}

} // namespace

void listFields(Fields& fields, MemoryProfile& profile) {
    totalFields(fields, profile.totals());
    fields.derive("sampled", profile.sampled());
    fields.add("workgroups", profile.workgroups);
    fields.add("profiled_workgroups", profile.profiledWorkgroups);
    fields.add("wave_size", profile.waveSize);
    fields.derive("float_operations", profile.floatOperations());
    fields.derive("arithmetic_intensity", profile.intensity());
    fields.derive("operations", profile.operationsByType());
    fields.derive("arrays", pairsOf(profile.byArray()), arrayTotalFields);
    fields.derive("lines", pairsOf(profile.byLine()), lineTotalFields);
    fields.add("accesses", profile.accesses, accessFields);
    fields.addNew("layouts", profile.layouts, layoutsFields);
    fields.addNew("reuse", profile.reuse, reuseFields);
    fields.add("arithmetic", profile.arithmetic, arithmeticFields);
    fields.add("waits", profile.waits, waitProfileFields);
}

void listFields(Fields& fields, ArrayChange& change) {
    const auto sideFields = [&](Fields& inner, AccessCounts& counts) { countFields(inner, counts, change.space); };
    fields.derive("space", change.space);
    fields.derive("array", unlessEmpty(change.array));
    fields.derive("kind", change.kind);
    fields.derive("estimated", change.estimated);
    fields.derive("before", change.before, sideFields);
    fields.derive("after", change.after, sideFields);
}

void listFields(Fields& fields, WaitFrequencyChange& change) {
    fields.derive("counter", change.counter);
    fields.derive("reason", change.reason);
    fields.derive("before", change.before);
    fields.derive("after", change.after);
}

} // namespace heddle
