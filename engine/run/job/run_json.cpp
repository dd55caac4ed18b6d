#include "engine/run/job/run_json.h"
#include "engine/run/job/timing_json.h"
#include "engine/run/profile/profile_json.h"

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

template <typename Value> Json jsonOrNull(const std::optional<Value>& value) {
    return value ? toJson(*value) : Json();
}

template <typename Read> auto readIfPresent(const JsonCursor& value, const Read& read) {
    return value.hasValue() ? std::optional(std::invoke(read, value)) : std::nullopt;
}

Json counterJson(const CounterReading& reading) {
    return {{"name", reading.name},
            {"unit", orNull(reading.unit)},
            {"measured", numberJson(reading.measured)},
            {"dispatches", reading.dispatches},
            {"modelled", orNull(reading.modelled)},
            {"modelled_as", orNull(reading.meaning)},
            {"estimated", reading.estimated}};
}

CounterReading readCounter(const JsonCursor& row) {
    return {row["name"].text(),
            row["unit"].optionalText().value_or(""),
            static_cast<double>(readNumber(row["measured"])),
            row["dispatches"].count(),
            row["modelled"].optionalCount(),
            row["modelled_as"].optionalText().value_or(""),
            row["estimated"].flag()};
}

/// `time` is a GPU's, so the CPU executor leaves it unknown.
Json launchJson(const LaunchResult& launch) {
    return {{"kernel", launch.kernel},
            {"grid", launch.grid},
            {"block", launch.block},
            {"dynamic_shared_bytes", launch.dynamicSharedBytes},
            {"time", jsonOrNull(launch.time)},
            {"throughput", jsonOrNull(throughputOf(launch))},
            {"executor_cpu_seconds", orNull(launch.cpuSeconds)},
            {"source_file", orNull(launch.sourceFile)},
            {"searched_workgroups", orNull(launch.searchedWorkgroups)},
            {"memory", jsonOrNull(launch.memory)},
            {"measured_counters", jsonArray(launch.counters, counterJson)}};
}

LaunchResult readLaunch(const JsonCursor& row) {
    return {row["kernel"].text(),
            readExtent(row["grid"]),
            readExtent(row["block"]),
            row["dynamic_shared_bytes"].count32(),
            readIfPresent(row["executor_cpu_seconds"], &JsonCursor::real),
            readIfPresent(row["time"], readTiming),
            readIfPresent(row["memory"], readMemoryProfile),
            row["measured_counters"].hasValue() ? row["measured_counters"].list(readCounter)
                                                : std::vector<CounterReading>(),
            row["searched_workgroups"].optionalCount(),
            row["source_file"].optionalText().value_or("")};
}

Json faultJson(const Fault& fault) {
    return {{"kind", fault.kind},
            {"line", nullIfZero(fault.line)},
            {"other_line", nullIfZero(fault.otherLine)},
            {"source_file", orNull(fault.file)},
            {"header", orNull(fault.header)},
            {"kernel", fault.kernel},
            {"block", fault.located ? Json(fault.block) : Json()},
            {"thread", fault.located ? Json(fault.thread) : Json()},
            {"message", fault.message}};
}

Fault readFault(const JsonCursor& row) {
    return {row["kind"].text(),
            row["message"].text(),
            row["kernel"].text(),
            row["line"].optionalCount32().value_or(0),
            row["header"].optionalText().value_or(""),
            readIfPresent(row["block"], readExtent).value_or(Extent()),
            readIfPresent(row["thread"], readExtent).value_or(Extent()),
            row["block"].hasValue(),
            row["other_line"].optionalCount32().value_or(0),
            row["source_file"].optionalText().value_or("")};
}

/// For each launch, how its profile differs from its counterpart's.
Json profileChangesJson(const RunResult& result) {
    Json changes = Json::array();
    for (std::size_t i = 0; i < result.launches.size(); ++i) {
        const std::optional<MemoryProfile>& after = result.launches[i].memory;
        const LaunchResult* before = result.counterpartOf(i);
        changes.push_back(before != nullptr && before->memory && after ? changesJson(*before->memory, *after) : Json());
    }
    return changes;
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

std::string_view nameOf(ReplayEvent::Kind kind) {
    constexpr std::array<std::string_view, 5> names{"recording", "cache_hit", "submission", "rebinding", "upload"};
    return names.at(static_cast<std::size_t>(kind));
}

Json toJson(const ReplayRecord& replay) {
    return {{"device", replay.device},
            {"device_identity", replay.deviceIdentity},
            {"as_graph", replay.asGraph},
            {"separate_bytes", replay.separateBytes},
            {"arena_bytes", replay.arenaBytes},
            {"outputs_equal", replay.problem.empty()},
            {"problem", orNull(replay.problem)},
            {"events", jsonArray(replay.events, [](const ReplayEvent& each) {
                 return Json{{"kind", nameOf(each.kind)}, {"what", each.what}};
             })}};
}

ReplayRecord readReplayRecord(const JsonCursor& json) {
    const auto readEvent = [](const JsonCursor& each) {
        return ReplayEvent{each["kind"].named(ReplayEvent::Kind::Upload), each["what"].text()};
    };
    return {json["device"].text(),
            json["device_identity"].text(),
            json["as_graph"].flag(),
            json["separate_bytes"].count(),
            json["arena_bytes"].count(),
            json["events"].list(readEvent),
            json["problem"].optionalText().value_or("")};
}

Json toJson(const RunResult& result) {
    Json against;
    if (result.against)
        against = {{"agree", orNull(result.agrees())},
                   {"speed", jsonOrNull(result.speed)},
                   {"buffers", jsonArray(result.againstChecks, checkJson)},
                   {"memory_changes", profileChangesJson(result)},
                   {"run", toJson(*result.against)}};
    const Origin& origin = result.origin;
    return {{"kind", runResultKind},
            {"schema_version", runResultSchemaVersion},
            {"device", nameOf(result.gpu ? result.gpu->kind : DeviceKind::Cpu)},
            {"gpu", jsonOrNull(result.gpu)},
            {"source", origin.source},
            {"target", origin.target},
            {"compiler", origin.compiler},
            {"compiler_name", origin.compilerName},
            {"code_digest", orNull(origin.codeDigest)},
            {"completed", result.completed},
            {"notes", origin.notes},
            {"buffers", buffersJson(result, false)},
            {"variables", buffersJson(result, true)},
            {"time", jsonOrNull(result.time)},
            {"timing_method", result.time ? toJson(result.timingMethod) : Json()},
            {"roof", jsonOrNull(result.roof)},
            {"replay", result.replay ? toJson(*result.replay) : Json()},
            {"launches", jsonArray(result.launches, launchJson)},
            {"faults", jsonArray(result.faults, faultJson)},
            {"printed", result.printed},
            {"expectations", jsonArray(result.expectations, checkJson)},
            {"cpu_checks", result.cpuChecks ? jsonArray(*result.cpuChecks, checkJson) : Json()},
            {"source_text", orNull(origin.sourceText)},
            {"against", against}};
}

RunResult readRunResult(const JsonCursor& root) {
    checkSchemaVersion(root, runResultSchemaVersion);
    RunResult result{
        .origin = {root["source"].text(), root["target"].text(), root["compiler"].text(), root["compiler_name"].text(),
                   root["code_digest"].optionalText().value_or(""), root["notes"].texts(),
                   root["source_text"].optionalText().value_or("")},
        .gpu = readIfPresent(root["gpu"], readGpuInfo),
        .buffers = root["buffers"].list(readBuffer),
        .launches = root["launches"].list(readLaunch),
        .faults = root["faults"].list(readFault),
        .completed = root["completed"].flag(),
        .printed = root["printed"].text(),
        .expectations = root["expectations"].list(readCheck),
        .cpuChecks = readIfPresent(root["cpu_checks"], [](const JsonCursor& checks) { return checks.list(readCheck); }),
        .time = readIfPresent(root["time"], readTiming),
        .timingMethod = readIfPresent(root["timing_method"], readTimingMethod).value_or(TimingMethod()),
        .roof = readIfPresent(root["roof"], readRoof),
        .replay = readIfPresent(root["replay"], readReplayRecord)};
    for (const JsonCursor& row : root["variables"].items())
        result.buffers.emplace_back(readBuffer(row)).isVariable = true;
    if (const JsonCursor against = root["against"]; against.hasValue()) {
        result.against = std::make_shared<const RunResult>(readRunResult(against["run"]));
        result.againstChecks = against["buffers"].list(readCheck);
        result.speed = readIfPresent(against["speed"], readSpeedComparison);
    }
    return result;
}

} // namespace heddle
