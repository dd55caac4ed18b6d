#include "engine/code/report/loom_reader.h"

namespace heddle {
namespace {

constexpr std::string_view loomKind = "loom.compile_report";

constexpr std::array<std::pair<Metric, std::string_view>, 12> metricPointers{{
    {Metric::CodeBytes, "/code_byte_count"},
    {Metric::ScalarRegisters, "/target_resources/scalar/final/register_count"},
    {Metric::VectorRegisters, "/target_resources/vector/final/register_count"},
    {Metric::LocalBytes, "/local_memory_bytes"},
    {Metric::PrivateBytes, "/private_memory_bytes"},
    {Metric::Spills, "/allocation_spill_count"},
    {Metric::OccupancyPercent, "/target_resources/occupancy_percent"},
    {Metric::WavesPerSimd, "/target_resources/resident_subgroups_per_simd"},
    {Metric::BankModeledPackets, "/source_low_memory/bank_service/modeled_packet_count"},
    {Metric::BankUnmodeledPackets, "/source_low_memory/bank_service/unmodeled_packet_count"},
    {Metric::BankConflictedPackets, "/source_low_memory/bank_service/structural/conflicted_packet_count"},
    {Metric::BankExtraRounds, "/source_low_memory/bank_service/structural/extra_round_count"},
}};

std::string lenientText(const JsonCursor& value) {
    return value.json().is_string() ? value.text() : "";
}

Figure lenientCount(const Json& row, std::string_view path) {
    const Json::json_pointer pointer{std::string(path)};
    if (!row.contains(pointer))
        return std::nullopt;
    const Json& value = row.at(pointer);
    return value.is_number_unsigned() || (value.is_number_integer() && value.get<std::int64_t>() >= 0)
               ? Figure(value.get<std::uint64_t>())
               : std::nullopt;
}

bool isCrateTarget(std::string_view target) {
    return target == "amd.xdna.strix_halo.17f0_11" ||
           (target.starts_with("gfx") && (target.size() == 6 || target.size() == 7) &&
            target.find_first_not_of("0123456789abcdef", 3) == std::string_view::npos);
}

ReportIdentity readCrateIdentity(const JsonCursor& envelope) {
    ReportIdentity identity{.compiler = envelope["compiler"].text(), .target = envelope["target"].text()};
    if (identity.compiler.empty())
        envelope["compiler"].reject(phrase("is empty"));
    if (!isCrateTarget(identity.target))
        envelope["target"].reject(phrase("'{}' is not a device profile, such as gfx1151", identity.target));
    const std::string mode = envelope["processor_mode"].text();
    identity.processorMode = parseProcessorMode(mode);
    if (mode != nameOf(*identity.processorMode))
        envelope["processor_mode"].reject(phrase("must be default, compute_unit or workgroup_processor"));
    return identity;
}

void checkSchema(const JsonCursor& document) {
    const Json& kind = document.requireObject()["kind"].json();
    const Json& version = document["schema_version"].json();
    if (kind != loomKind || !version.is_number_integer() || version != 0)
        fail("unknown schema: kind {} with schema_version {}; Heddle reads {} with schema_version 0", kind.dump(),
             version.dump(), loomKind);
}

Entry readLoomEntry(const JsonCursor& row) {
    const std::string function = lenientText(row["function"]);
    Entry entry{.name = {function, function, function, {}}};
    for (const auto& [metric, pointer] : metricPointers)
        entry.metrics[metric] = lenientCount(row.json(), pointer);
    return entry;
}

WaitReason readLoomWaitReason(const JsonCursor& row) {
    return {row["function"].optionalText().value_or(""), row["counter"].optionalText().value_or(""),
            row["reason"].optionalText().value_or(""), "", fromJson<WaitCounts>(row["summary"])};
}

void readTables(const JsonCursor& document, CompileReport& report) {
    const auto entries = loomRowsOf(document["entries"]);
    if (!entries)
        document["entries"].reject(phrase("was not collected, so the report has no kernels to show"));
    for (const JsonCursor& row : *entries)
        report.entries.push_back(readLoomEntry(row));
    if (const auto rows = loomRowsOf(document["wait_reason_summary_rows"])) {
        std::vector<WaitReason>& reasons = report.waitReasons.emplace();
        for (const JsonCursor& row : *rows)
            reasons.push_back(readLoomWaitReason(row));
    }
    if (const JsonCursor rows = document["source_low"]["selection_summaries"]["rows"]; rows.isPresent())
        report.expansions = rows.list([](const JsonCursor& row) { return fromJson<Expansion>(row); });
}

} // namespace

std::optional<std::vector<JsonCursor>> loomRowsOf(const JsonCursor& table) {
    if (!table.hasValue())
        return std::nullopt;
    const JsonCursor count = table.requireObject()["count"];
    if (!table["rows"].isPresent() && count.isPresent() && count.count() == 0)
        return std::vector<JsonCursor>();
    std::vector<JsonCursor> rows = table["rows"].items();
    if (count.isPresent() && count.count() != rows.size())
        count.reject(phrase("is {}, but the table has {} rows", count.count(), rows.size()));
    for (const JsonCursor& row : rows)
        row.requireObject();
    return rows;
}

JsonCursor loomDocumentOf(const Json& root) {
    const JsonCursor file(root);
    if (file["type"].json() == "compile_report")
        return file["compile_report"];
    return file["kind"].json() == loomKind ? file : file["document"];
}

void listFields(Fields& fields, WaitCounts& counts) {
    for (std::size_t i = 0; i < waitCountKeys.size(); ++i)
        fields.add(waitCountKeys.at(i), counts.values.at(i));
}

void listFields(Fields& fields, Expansion& expansion) {
    fields.addOrNull("function", expansion.function);
    fields.addOrNull("source_op", expansion.sourceOperation);
    fields.addOrNull("selection", expansion.selection);
    fields.addOrNull("plan_key", expansion.planKey);
    fields.addOrNull("descriptor_key", expansion.descriptorKey);
    fields.addOrNull("descriptor_semantic_tag", expansion.descriptorTag);
    fields.add("selected_op_count", expansion.selected);
    fields.add("emitted_low_op_count", expansion.emitted);
    fields.add("maximum_emitted_low_op_count", expansion.mostEmitted);
    fields.add("exact_dynamic_op_count", expansion.exactDynamic);
    fields.add("unknown_dynamic_op_count", expansion.unknownDynamic);
    fields.add("dynamic_selected_op_count", expansion.dynamicSelected);
    fields.add("dynamic_emitted_low_op_count", expansion.dynamicEmitted);
    // Loom has no such field of its own, so anything else under this name is ignored.
    if (!fields.isReading() || fields.source()["line"].json().is_number_unsigned())
        fields.addOrNull("line", expansion.line);
}

bool isLoomContainer(const Json& root) {
    const JsonCursor cursor(root);
    return cursor["kind"].json() == loomKind || cursor["type"].json() == "compile_report" ||
           (cursor["document"].isPresent() && (cursor["compiler"].isPresent() || cursor["target"].isPresent()));
}

CompileReport readLoomReport(const Json& root) {
    const JsonCursor file(root);
    CompileReport report;
    LoomOrigin origin{.json = root.dump()};
    const JsonCursor document = loomDocumentOf(root);
    if (file["type"].json() != "compile_report" && file["kind"].json() != loomKind)
        report.identity = readCrateIdentity(file);
    checkSchema(document);
    report.identity.compilerName = "Loom";
    if (report.identity.target.empty())
        report.identity.target = lenientText(document["target_key"]);

    std::size_t next = 0;
    for (const char* key : {"backend", "target_key", "mode"})
        origin.comparabilityKeys.at(next++) = document[key].isPresent() ? document[key].json().dump() : "";
    if (const JsonCursor code = document["status"]["code"]; code.hasValue() && code.json() != 0)
        origin.failure = fmt::format("{} (code {})", lenientText(document["status"]["name"]), code.json().dump());
    readTables(document, report);
    report.loom = std::make_shared<const LoomOrigin>(std::move(origin));
    return report;
}

} // namespace heddle
