#include "engine/run/job/result_format.h"

#include "engine/run/profile/profile_format.h"

namespace heddle {
namespace {

/// For a double that may be infinite or NaN.
void addAnyNumber(Fields& fields, std::string_view key, double& value) {
    fields.convert(key, [&] { return Number{value}; }, [&](Number read) { value = static_cast<double>(read); });
}

void addPositive(Fields& fields, std::string_view key, double& value) {
    fields.add(key, value);
    if (fields.isReading() && !(value > 0))
        fields.source()[key].reject(phrase("must be above 0"));
}

void bufferFields(Fields& fields, BufferResult& buffer) {
    fields.add("name", buffer.name);
    fields.convert(
        "type", [&] { return std::string(nameOf(buffer.type)); },
        [&](const std::string& name) { buffer.type = parseElementType(name); });
    fields.add("count", buffer.count);
    fields.add("sum", buffer.sum);
    fields.add("nan_count", buffer.nanCount);
    fields.add("sha256", buffer.sha256);
    fields.add("written", buffer.written);
    fields.add("changed_count", buffer.changedCount);
}

void addBuffers(Fields& fields, std::string_view key, std::vector<BufferResult>& all, bool areVariables) {
    const auto get = [&] {
        std::vector<BufferResult> some = all;
        std::erase_if(some, [&](const BufferResult& each) { return each.isVariable != areVariables; });
        return some;
    };
    const auto set = [&](const std::vector<BufferResult>& some) {
        for (const BufferResult& each : some)
            all.emplace_back(each).isVariable = areVariables;
    };
    fields.convert(key, get, set, bufferFields);
}

void counterFields(Fields& fields, CounterReading& reading) {
    fields.add("name", reading.name);
    fields.addOrNull("unit", reading.unit);
    addAnyNumber(fields, "measured", reading.measured);
    fields.add("dispatches", reading.dispatches);
    fields.add("modelled", reading.modelled);
    fields.addOrNull("modelled_as", reading.meaning);
    fields.add("estimated", reading.estimated);
}

void throughputFields(Fields& fields, const Throughput& throughput) {
    const RooflinePoint point = throughput.point.value_or(RooflinePoint());
    fields.derive("bytes_per_second", throughput.bytesPerSecond);
    fields.derive("float_operations_per_second", onlyIf(throughput.point.has_value(), point.operationsPerSecond));
    fields.derive("chief_type", unlessEmpty(point.type));
}

/// `time` is a GPU's, so the CPU executor leaves it unknown.
void launchFields(Fields& fields, LaunchResult& launch) {
    fields.add("kernel", launch.kernel);
    fields.add("grid", launch.grid);
    fields.add("block", launch.block);
    fields.add("dynamic_shared_bytes", launch.dynamicSharedBytes);
    fields.add("time", launch.time);
    fields.derive("throughput", throughputOf(launch), throughputFields);
    fields.add("executor_cpu_seconds", launch.cpuSeconds);
    fields.addNew("native_workgroups", launch.nativeWorkgroups);
    fields.addOrNull("source_file", launch.sourceFile);
    fields.add("searched_workgroups", launch.searchedWorkgroups);
    fields.add("sampled_workgroups", launch.sampledWorkgroups);
    fields.add("prediction", launch.prediction);
    fields.add("memory", launch.memory);
    fields.addNew("measured_counters", launch.counters, counterFields);
}

void overrunFields(Fields& fields, OverrunPlace& overrun) {
    fields.add("space", overrun.space);
    fields.add("array", overrun.array);
    fields.add("byte_offset", overrun.byteOffset);
    fields.add("dynamic", overrun.isDynamicLds);
}

void mismatchFields(Fields& fields, Mismatch& mismatch) {
    fields.add("index", mismatch.index);
    fields.add("actual", mismatch.actual);
    fields.add("reference", mismatch.reference);
}

void checkFields(Fields& fields, BufferCheck& check) {
    fields.add("name", check.name);
    fields.addOrNull("reference_name", check.referenceName);
    fields.derive("agree", check.agrees());
    fields.add("rtol", check.relative);
    fields.add("atol", check.absolute);
    fields.add("compared_count", check.comparedCount);
    fields.add("mismatches", check.mismatches);
    fields.add("first_difference", check.first, mismatchFields);
    addAnyNumber(fields, "largest_error", check.largestError);
    fields.addOrNull("problem", check.problem);
}

void methodFields(Fields& fields, TimingMethod& method) {
    fields.derive("timer", std::string_view("device_events"));
    fields.add("dispatches_per_sample", method.dispatches);
    fields.add("graphs", method.graphs);
    fields.add("cache_flushed", method.cacheFlushed);
    fields.add("buffers_restored", method.buffersRestored);
}

void replayEventFields(Fields& fields, ReplayEvent& event) {
    fields.add("kind", event.kind);
    fields.add("what", event.what);
}

struct ProfileChanges {
    std::vector<ArrayChange> arrays;
    std::optional<std::vector<WaitFrequencyChange>> waits;
};

void profileChangeFields(Fields& fields, const ProfileChanges& changes) {
    fields.derive("arrays", changes.arrays);
    fields.derive("waits", changes.waits);
}

/// For each launch, how its profile differs from its counterpart's.
std::vector<std::optional<ProfileChanges>> profileChangesOf(const RunResult& result) {
    std::vector<std::optional<ProfileChanges>> changes(result.launches.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const std::optional<MemoryProfile>& after = result.launches[i].memory;
        if (const LaunchResult* before = result.counterpartOf(i); before != nullptr && before->memory && after)
            changes[i] = {arrayChanges(*before->memory, *after), waitChanges(*before->memory, *after)};
    }
    return changes;
}

void againstFields(Fields& fields, RunResult& result) {
    fields.derive("agree", result.agrees());
    fields.add("speed", result.speed);
    fields.add("buffers", result.againstChecks, checkFields);
    fields.derive("memory_changes", [&] { return profileChangesOf(result); }, profileChangeFields);
    fields.addShared("run", result.against);
}

using Peak = std::pair<std::string, double>;

void peakFields(Fields& fields, Peak& peak) {
    fields.add("type", peak.first);
    addPositive(fields, "operations_per_second", peak.second);
}

} // namespace

void listFields(Fields& fields, Timing& timing) {
    fields.derive("median_ns", [&] { return timing.median(); });
    fields.derive("mean_ns", [&] { return timing.mean(); });
    fields.derive("min_ns", [&] { return timing.quantile(0); });
    fields.derive("max_ns", [&] { return timing.quantile(1); });
    fields.add("samples_ns", timing.samplesNs);
    if (fields.isReading() && (timing.samplesNs.empty() || std::ranges::min(timing.samplesNs) <= 0))
        fields.source()["samples_ns"].reject(timing.samplesNs.empty() ? phrase("must not be empty")
                                                                      : phrase("must be above 0"));
}

void listFields(Fields& fields, SpeedComparison& comparison) {
    fields.add("verdict", comparison.verdict);
    fields.add("improvement_percent", comparison.improvementPercent);
    fields.convert(
        "ci95_percent", [&] { return std::array{comparison.lowPercent, comparison.highPercent}; },
        [&](std::array<double, 2> read) {
            std::tie(comparison.lowPercent, comparison.highPercent) = std::pair(read[0], read[1]);
        });
    fields.add("work_changed", comparison.workChanged);
}

void listFields(Fields& fields, Roof& roof) {
    addPositive(fields, "bytes_per_second", roof.bytesPerSecond);
    fields.convert(
        "peaks", [&] { return pairsOf(roof.operationsPerSecond); },
        [&](const std::vector<Peak>& read) { roof.operationsPerSecond = {read.begin(), read.end()}; }, peakFields);
}

void listFields(Fields& fields, GpuInfo& gpu) {
    fields.add("api", gpu.kind);
    fields.add("index", gpu.index);
    fields.add("name", gpu.name);
    fields.addOrNull("architecture", gpu.architecture);
    fields.add("driver", gpu.driver);
    fields.addOrNull("multiprocessors", gpu.multiprocessors);
    fields.add("memory_bytes", gpu.memoryBytes);
    fields.addOrNull("l2_bytes", gpu.cacheBytes);
}

void listFields(Fields& fields, ReplayRecord& replay) {
    fields.add("device", replay.device);
    fields.add("device_identity", replay.deviceIdentity);
    fields.add("as_graph", replay.asGraph);
    fields.add("separate_bytes", replay.separateBytes);
    fields.add("arena_bytes", replay.arenaBytes);
    fields.derive("outputs_equal", replay.problem.empty());
    fields.addOrNull("problem", replay.problem);
    fields.add("events", replay.events, replayEventFields);
}

void listFields(Fields& fields, RunResult& result) {
    Origin& origin = result.origin;
    fields.document("heddle.run_result", 1);
    fields.derive("device", result.gpu ? result.gpu->kind : DeviceKind::Cpu);
    fields.add("gpu", result.gpu);
    fields.add("source", origin.source);
    fields.add("target", origin.target);
    fields.add("compiler", origin.compiler);
    fields.add("compiler_name", origin.compilerName);
    fields.addOrNull("code_digest", origin.codeDigest);
    fields.add("completed", result.completed);
    fields.addNew("launch_guessed", result.isOfGuess);
    fields.add("notes", origin.notes);
    addBuffers(fields, "buffers", result.buffers, false);
    addBuffers(fields, "variables", result.buffers, true);
    fields.add("time", result.time);
    fields.group(
        "timing_method", [&](Fields& inner) { methodFields(inner, result.timingMethod); }, result.time.has_value());
    fields.add("roof", result.roof);
    fields.add("replay", result.replay);
    fields.add("launches", result.launches, launchFields);
    fields.add("faults", result.faults);
    fields.add("printed", result.printed);
    fields.add("expectations", result.expectations, checkFields);
    fields.add("cpu_checks", result.cpuChecks, checkFields);
    fields.addOrNull("source_text", origin.sourceText);
    fields.group("against", [&](Fields& inner) { againstFields(inner, result); }, result.against != nullptr);
}

void listFields(Fields& fields, RunnerDevices& devices) {
    fields.document("heddle.runner_devices", 1);
    fields.add("version", devices.version);
    fields.add("job_format", devices.jobFormat);
    if (devices.version != HEDDLE_VERSION || devices.jobFormat != jobFormatVersion)
        fail("the runner is heddle-runner {} (job format {}), and this is heddle {} (job format {}); copy the "
             "heddle-runner that came with this heddle to that machine",
             devices.version, devices.jobFormat, HEDDLE_VERSION, jobFormatVersion);
    fields.add("apis", devices.apis, [](Fields& inner, GpuListing& api) {
        inner.add("api", api.kind);
        inner.add("gpus", api.gpus);
        inner.addOrNull("reason", api.problem);
    });
}

void listFields(Fields& fields, Fault& fault) {
    const auto addPosition = [&](std::string_view key, Extent& position) {
        fields.convert(
            key, [&] { return onlyIf(fault.located, position); },
            [&](const std::optional<Extent>& read) {
                position = read.value_or(Extent());
                fault.located = read.has_value();
            });
    };
    fields.add("kind", fault.kind);
    fields.addOrNull("line", fault.line);
    fields.addOrNull("other_line", fault.otherLine);
    fields.addOrNull("source_file", fault.file);
    fields.addOrNull("header", fault.header);
    fields.add("kernel", fault.kernel);
    addPosition("block", fault.block);
    addPosition("thread", fault.thread);
    fields.add("message", fault.message);
    fields.add("overrun", fault.overrun, overrunFields);
}

} // namespace heddle
