#include "engine/dispatch/run.h"

#include "engine/dispatch/buffer_spec.h"
#include "engine/dispatch/equal_inputs.h"
#include "engine/dispatch/job_builder.h"
#include "engine/io/digest.h"
#include "engine/io/strings.h"

#include <algorithm>
#include <cmath>

namespace heddle {
namespace {

/// The runner keeps the time limit itself, so that it can say where the kernel was. This is for a runner that does not.
constexpr Seconds runnerGrace{120};

JobResult dispatch(const Job& job, const std::stop_token& stop) {
    ProcessResult process = runProcess({runnerPath()}, Seconds(job.timeLimitSeconds) + runnerGrace, stop, encode(job));
    if (!process.succeeded())
        fail("the runner {}{}{}", process.describeEnding(), process.errors.empty() ? "" : ": ",
             trim(process.errors).substr(0, 300));
    return decodeJobResult(std::move(process.output));
}

BufferResult summarise(FinalBuffer final) {
    const Buffer& buffer = final.contents;
    BufferResult result{.name = buffer.name,
                        .type = buffer.type,
                        .count = buffer.count(),
                        .sha256 = sha256(buffer.bytes),
                        .written = final.written,
                        .isVariable = final.isVariable};
    for (std::uint64_t i = 0; i < result.count; ++i) {
        const Number value = buffer.at(i);
        result.sum += value;
        result.nanCount += std::isnan(value) ? 1 : 0;
    }
    result.contents = std::make_shared<const Buffer>(std::move(final.contents));
    return result;
}

RunResult execute(const KernelModule& module, const PreparedJob& prepared, const std::stop_token& stop) {
    JobResult outcome = dispatch(prepared.job, stop);
    RunResult result{.source = module.sourceName,
                     .target = std::string(module.target->name),
                     .compiler = module.compiler,
                     .compilerName = module.compilerName,
                     .notes = module.notes,
                     .faults = std::move(outcome.faults),
                     .completed = outcome.completed,
                     .printed = std::move(outcome.printed)};
    result.notes.insert(result.notes.end(), prepared.notes.begin(), prepared.notes.end());
    for (FinalBuffer& buffer : outcome.buffers)
        if (const BufferResult& added = result.buffers.emplace_back(summarise(std::move(buffer)));
            added.written && added.nanCount > 0)
            result.notes.push_back(
                fmt::format("{} holds {} NaN. Reading LDS or scratch that was never written is one way to get them.",
                            added.name, added.nanCount));
    for (std::size_t i = 0; i < outcome.cpuSeconds.size(); ++i) {
        const JobLaunch& launch = prepared.job.launches.at(i);
        result.launches.push_back(
            {launch.name, launch.grid, launch.block, launch.dynamicSharedBytes, outcome.cpuSeconds[i]});
    }
    return result;
}

/// Read ahead of the run, so that a missing file does not cost a long one.
std::vector<Buffer> readReferences(const Experiment& experiment) {
    Evaluator evaluator(experiment.parameters);
    std::vector<Buffer> references;
    for (const NamedText& expectation : experiment.expectations) {
        const std::string spec = isBufferSpec(expectation.text) ? expectation.text : '@' + expectation.text;
        references.push_back(withPlace("the expected " + expectation.name, [&] {
            return makeBuffer(parseBufferSpec(spec, evaluator, experiment.folder));
        }));
        references.back().name = expectation.name;
    }
    return references;
}

void checkExpectations(RunResult& result, const std::vector<Buffer>& references, const Tolerance& tolerance) {
    for (const Buffer& reference : references) {
        const BufferCheck check = checkBuffer(*result.buffer(reference.name).contents, reference, tolerance);
        if (!check.problem.empty())
            fail("{} cannot be checked: {}", check.name, check.problem);
        result.expectations.push_back(check);
    }
}

void compareWithOther(RunResult& result, const BufferPairs& pairs, const Tolerance& tolerance) {
    const RunResult& other = *result.against;
    std::vector<std::string> unmatched;
    bool anyOutputCompared = false;
    for (const BufferResult& buffer : result.buffers) {
        const auto pair = pairs.find(buffer.name);
        const BufferResult* reference = pair != pairs.end() ? other.findBuffer(pair->second) : nullptr;
        if (buffer.isVariable)
            reference = other.findBuffer(buffer.name);
        if (reference != nullptr) {
            result.againstChecks.push_back(checkBuffer(*buffer.contents, *reference->contents, tolerance));
            anyOutputCompared = anyOutputCompared || buffer.written || reference->written;
        } else if (buffer.written) {
            unmatched.push_back(buffer.name);
        }
    }
    for (const BufferResult& buffer : other.buffers)
        if (buffer.written && std::ranges::count(result.againstChecks, buffer.name, &BufferCheck::referenceName) == 0)
            unmatched.push_back(buffer.name);

    // A buffer of only one version is its scratch space, so long as there is some output to compare.
    for (const std::string& name : unmatched) {
        if (anyOutputCompared)
            result.notes.push_back(fmt::format("{} was not compared: only one version writes such a buffer.", name));
        else
            result.againstChecks.push_back({.name = name, .problem = "only one version writes such a buffer"});
    }
    if (!anyOutputCompared && unmatched.empty())
        result.notes.emplace_back("Neither version wrote to any buffer, so their agreement shows nothing.");
}

} // namespace

Path runnerPath() {
    return ownExecutable().parent_path() / "heddle-runner";
}

const BufferResult* RunResult::findBuffer(std::string_view name) const {
    const auto found = std::ranges::find(buffers, name, &BufferResult::name);
    return found == buffers.end() ? nullptr : &*found;
}

const BufferResult& RunResult::buffer(std::string_view name) const {
    if (const BufferResult* found = findBuffer(name))
        return *found;
    std::vector<std::string> names;
    std::ranges::transform(buffers, std::back_inserter(names), &BufferResult::name);
    fail("there is no buffer '{}'; the buffers are {}", name, join(names, ", "));
}

std::optional<bool> RunResult::agrees() const {
    if (!against || !completed || !against->completed)
        return std::nullopt;
    return std::ranges::all_of(againstChecks, &BufferCheck::agrees);
}

bool RunResult::hasFinding() const {
    return !faults.empty() || !std::ranges::all_of(expectations, &BufferCheck::agrees) || !agrees().value_or(true) ||
           (against && against->hasFinding());
}

bool RunResult::wasRefused() const {
    return std::ranges::count(faults, fault_kind::unsupported, &Fault::kind) > 0 || (against && against->wasRefused());
}

RunResult runExperiment(const RunPlan& plan, const std::optional<RunPlan>& against, const std::stop_token& stop) {
    const PreparedJob prepared = prepareJob(plan.experiment, *plan.module);
    std::optional<PreparedJob> other;
    BufferPairs pairs;
    if (against) {
        other = withPlace("the other version", [&] { return prepareJob(against->experiment, *against->module); });
        pairs = equaliseInputs(prepared.job, other->job);
    }
    const std::vector<Buffer> references = readReferences(plan.experiment);

    RunResult result = execute(*plan.module, prepared, stop);
    if (result.completed)
        checkExpectations(result, references, plan.experiment.tolerance);
    if (against && other) {
        result.against = std::make_shared<const RunResult>(execute(*against->module, *other, stop));
        if (result.completed && result.against->completed)
            compareWithOther(result, pairs, plan.experiment.tolerance);
    }
    return result;
}

} // namespace heddle
