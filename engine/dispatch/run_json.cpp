#include "engine/dispatch/run_json.h"

#include <cmath>
#include <limits>

namespace heddle {
namespace {

/// JSON has no NaN or infinity, so those are the strings `nan`, `inf` and `-inf`.
Json numberJson(Number value) {
    if (!std::isfinite(static_cast<double>(value)))
        return std::isnan(value) ? "nan" : fmt::format("{}", static_cast<double>(value));
    if (value == std::trunc(value) && value > -0x1p63L && value < 0x1p64L)
        return wideInteger(value < 0, static_cast<std::uint64_t>(std::abs(value)));
    return static_cast<double>(value);
}

Number readNumber(const JsonCursor& value) {
    const Json& json = value.json();
    if (json == "nan" || json == "inf" || json == "-inf")
        return std::stold(value.text());
    if (json.is_number_unsigned())
        return json.get<std::uint64_t>();
    return json.is_number_integer() ? static_cast<Number>(json.get<std::int64_t>()) : value.real();
}

Extent readExtent(const JsonCursor& value) {
    const std::vector<std::uint32_t> parts = value.list(&JsonCursor::count32);
    if (parts.size() != 3)
        value.reject("must have three numbers");
    return {parts[0], parts[1], parts[2]};
}

Json buffersJson(const RunResult& result, bool variables) {
    Json rows = Json::array();
    for (const BufferResult& buffer : result.buffers)
        if (buffer.isVariable == variables)
            rows.push_back({{"name", buffer.name},
                            {"type", nameOf(buffer.type)},
                            {"count", buffer.count},
                            {"sum", numberJson(buffer.sum)},
                            {"nan_count", buffer.nanCount},
                            {"sha256", buffer.sha256},
                            {"written", buffer.written}});
    return rows;
}

BufferResult readBuffer(const JsonCursor& row) {
    return {row["name"].text(),       parseElementType(row["type"].text()),
            row["count"].count(),     readNumber(row["sum"]),
            row["nan_count"].count(), row["sha256"].text(),
            row["written"].flag()};
}

/// `time` is a device's, so the CPU executor leaves it unknown.
Json launchJson(const LaunchResult& launch) {
    return {{"kernel", launch.kernel}, {"grid", launch.grid},
            {"block", launch.block},   {"dynamic_shared_bytes", launch.dynamicSharedBytes},
            {"time", nullptr},         {"executor_cpu_seconds", launch.cpuSeconds},
            {"memory", nullptr}};
}

LaunchResult readLaunch(const JsonCursor& row) {
    return {row["kernel"].text(), readExtent(row["grid"]), readExtent(row["block"]),
            row["dynamic_shared_bytes"].count32(), row["executor_cpu_seconds"].real()};
}

Json faultJson(const Fault& fault) {
    return {{"kind", fault.kind},
            {"line", fault.line == 0 ? Json() : Json(fault.line)},
            {"header", orNull(fault.header)},
            {"kernel", fault.kernel},
            {"block", fault.block},
            {"thread", fault.thread},
            {"message", fault.message}};
}

Fault readFault(const JsonCursor& row) {
    return {row["kind"].text(),
            row["message"].text(),
            row["kernel"].text(),
            row["line"].optionalCount32().value_or(0),
            row["header"].optionalText().value_or(""),
            readExtent(row["block"]),
            readExtent(row["thread"])};
}

Json checkJson(const BufferCheck& check) {
    Json first;
    if (check.first)
        first = {{"index", check.first->index},
                 {"actual", numberJson(check.first->actual)},
                 {"reference", numberJson(check.first->reference)}};
    return {{"name", check.name},
            {"reference_name", orNull(check.referenceName)},
            {"agree", check.agrees()},
            {"rtol", check.relative},
            {"atol", check.absolute},
            {"mismatches", check.mismatches},
            {"first_difference", first},
            {"largest_error", numberJson(check.largestError)},
            {"problem", orNull(check.problem)}};
}

BufferCheck readCheck(const JsonCursor& row) {
    BufferCheck check{row["name"].text(),
                      row["rtol"].real(),
                      row["atol"].real(),
                      row["mismatches"].count(),
                      std::nullopt,
                      static_cast<double>(readNumber(row["largest_error"])),
                      row["problem"].optionalText().value_or(""),
                      row["reference_name"].optionalText().value_or("")};
    if (const JsonCursor first = row["first_difference"]; first.hasValue())
        check.first = Mismatch{first["index"].count(), readNumber(first["actual"]), readNumber(first["reference"])};
    return check;
}

} // namespace

Json toJson(const RunResult& result) {
    Json against;
    if (result.against)
        against = {{"agree", orNull(result.agrees())},
                   {"buffers", jsonArray(result.againstChecks, checkJson)},
                   {"run", toJson(*result.against)}};
    return {{"kind", runResultKind},
            {"schema_version", runResultSchemaVersion},
            {"device", "cpu"},
            {"source", result.source},
            {"target", result.target},
            {"compiler", result.compiler},
            {"compiler_name", result.compilerName},
            {"completed", result.completed},
            {"notes", result.notes},
            {"buffers", buffersJson(result, false)},
            {"variables", buffersJson(result, true)},
            {"launches", jsonArray(result.launches, launchJson)},
            {"faults", jsonArray(result.faults, faultJson)},
            {"printed", result.printed},
            {"expectations", jsonArray(result.expectations, checkJson)},
            {"against", against}};
}

RunResult readRunResult(const JsonCursor& root) {
    checkSchemaVersion(root, runResultSchemaVersion);
    RunResult result{.source = root["source"].text(),
                     .target = root["target"].text(),
                     .compiler = root["compiler"].text(),
                     .compilerName = root["compiler_name"].text(),
                     .notes = root["notes"].texts(),
                     .buffers = root["buffers"].list(readBuffer),
                     .launches = root["launches"].list(readLaunch),
                     .faults = root["faults"].list(readFault),
                     .completed = root["completed"].flag(),
                     .printed = root["printed"].text(),
                     .expectations = root["expectations"].list(readCheck)};
    for (const JsonCursor& row : root["variables"].items())
        result.buffers.emplace_back(readBuffer(row)).isVariable = true;
    if (const JsonCursor against = root["against"]; against.hasValue()) {
        result.against = std::make_shared<const RunResult>(readRunResult(against["run"]));
        result.againstChecks = against["buffers"].list(readCheck);
    }
    return result;
}

} // namespace heddle
