#include "engine/run/job/timing_json.h"

namespace heddle {
namespace {

double positive(const JsonCursor& value) {
    if (!(value.real() > 0))
        value.reject("must be above 0");
    return value.real();
}

} // namespace

Json toJson(const Timing& timing) {
    return {{"median_ns", timing.median()},
            {"mean_ns", timing.mean()},
            {"min_ns", timing.quantile(0)},
            {"max_ns", timing.quantile(1)},
            {"samples_ns", timing.samplesNs}};
}

Json toJson(const TimingMethod& method) {
    return {{"timer", "device_events"},
            {"dispatches_per_sample", method.dispatches},
            {"graphs", method.graphs},
            {"cache_flushed", method.cacheFlushed},
            {"buffers_restored", method.buffersRestored}};
}

Json toJson(const SpeedComparison& comparison) {
    return {{"verdict", nameOf(comparison.verdict)},
            {"improvement_percent", comparison.improvementPercent},
            {"ci95_percent", {comparison.lowPercent, comparison.highPercent}},
            {"work_changed", comparison.workChanged}};
}

Json toJson(const Roof& roof) {
    return {{"bytes_per_second", roof.bytesPerSecond},
            {"peaks", jsonArray(roof.operationsPerSecond, [](const auto& peak) {
                 return Json{{"type", peak.first}, {"operations_per_second", peak.second}};
             })}};
}

Json toJson(const GpuInfo& gpu) {
    return {{"api", nameOf(gpu.kind)},
            {"index", gpu.index},
            {"name", gpu.name},
            {"architecture", orNull(gpu.architecture)},
            {"driver", gpu.driver},
            {"multiprocessors", nullIfZero(gpu.multiprocessors)},
            {"memory_bytes", gpu.memoryBytes},
            {"l2_bytes", nullIfZero(gpu.cacheBytes)}};
}

Json toJson(const Throughput& throughput) {
    return {{"bytes_per_second", throughput.bytesPerSecond},
            {"float_operations_per_second", throughput.point ? Json(throughput.point->operationsPerSecond) : Json()},
            {"chief_type", throughput.point ? Json(throughput.point->type) : Json()}};
}

Timing readTiming(const JsonCursor& json) {
    Timing timing{json["samples_ns"].list(positive)};
    if (timing.samplesNs.empty())
        json["samples_ns"].reject("must not be empty");
    return timing;
}

TimingMethod readTimingMethod(const JsonCursor& json) {
    return {json["dispatches_per_sample"].count32(), json["graphs"].flag(), json["cache_flushed"].flag(),
            json["buffers_restored"].flag()};
}

SpeedComparison readSpeedComparison(const JsonCursor& json) {
    const std::vector<double> interval = json["ci95_percent"].list(&JsonCursor::real);
    if (interval.size() != 2)
        json["ci95_percent"].reject("must have two numbers");
    return {json["improvement_percent"].real(), interval[0], interval[1], json["work_changed"].flag(),
            json["verdict"].named(SpeedVerdict::NoDifference)};
}

Roof readRoof(const JsonCursor& json) {
    Roof roof{positive(json["bytes_per_second"])};
    for (const JsonCursor& peak : json["peaks"].items())
        roof.operationsPerSecond[peak["type"].text()] = positive(peak["operations_per_second"]);
    return roof;
}

GpuInfo readGpuInfo(const JsonCursor& json) {
    return {json["api"].named(DeviceKind::Cuda),
            json["index"].count32(),
            json["name"].text(),
            json["architecture"].optionalText().value_or(""),
            json["driver"].text(),
            json["multiprocessors"].optionalCount32().value_or(0),
            json["memory_bytes"].count(),
            json["l2_bytes"].optionalCount().value_or(0)};
}

} // namespace heddle
