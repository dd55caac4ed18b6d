#include "engine/run/runner/run_job.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/run/executor/executor.h"
#include "engine/run/gpu/stopwatch.h"
#include "engine/run/runner/outcomes.h"

#include "engine/run/model/predictor.h"
#include "engine/run/runner/replay.h"
#include "engine/run/runner/sampled_checks.h"
#include <algorithm>
#include <deque>

namespace heddle {
namespace {

constexpr std::uint64_t workgroupsProfiledOnCpu = 1024;
constexpr std::uint64_t workgroupsProfiledBesideGpu = 64;

ChainOutcome runOnExecutor(const Chain& chain, const Job& job, std::uint64_t usuallyProfiled,
                           executor::ExecutorSettings settings) {
    settings.timeLimit = job.timeLimit;
    settings.profiledWorkgroups = job.settings.profiledWorkgroups.value_or(usuallyProfiled);
    settings.boundsProfile = !job.settings.profiledWorkgroups;
    settings.searchedWorkgroups = job.settings.searchedWorkgroups.value_or(settings.profiledWorkgroups);
    settings.searchesWithoutBound = job.settings.searchesWithoutBound;
    return executor::execute(chain, settings);
}

RunResult predictOnly(const Chain& chain) {
    RunResult result =
        resultOf(chain, {.launches = std::vector<LaunchOutcome>(chain.launches.size()), .completed = true});
    model::addPredictions(result, chain);
    return result;
}

RunResult runOnCpu(const Chain& chain, const Job& job, const Progress& progress) {
    const RunSettings& settings = job.settings;
    ChainOutcome outcome =
        runOnExecutor(chain, job, workgroupsProfiledOnCpu,
                      {.onlyProfiled = settings.onlyProfiled, .workBudget = settings.workBudget, .progress = progress});
    if (settings.onlyProfiled)
        outcome.buffers.clear();
    RunResult result = resultOf(chain, std::move(outcome));
    if (result.completed)
        model::addPredictions(result, chain);
    return result;
}

/// CUDA prints `file:line: function: block: [0,0,0], thread: [3,0,0] Assertion ... failed.`, and HIP the same without
/// the block and thread.
void addAssertion(Fault& fault, std::string_view printed, const std::string& source) {
    for (const std::string_view line : splitLines(printed)) {
        const auto text = std::min(line.find("Device-side assertion"), line.find("Assertion `"));
        if (text == std::string_view::npos)
            continue;
        fault.kind = fault_kind::assertion;
        fault.message = std::string(trim(line.substr(text)));
        if (const std::vector<std::string_view> place = split(line, ':'); place.size() > 1 && place[0] == source)
            fault.line = parseNumber<std::uint32_t>(place[1]).value_or(0);
        return;
    }
}

/// The executor's side of a GPU run: the profile of a sample of workgroups, or a whole run to check the GPU's against.
void addExecutorsView(RunResult& result, const Chain& chain, const Job& job) {
    const RunSettings& settings = job.settings;
    if (result.completed)
        model::addPredictions(result, chain);
    if (!result.completed || (!settings.profiles() && !settings.checkWithCpu))
        return;
    ChainOutcome outcome =
        runOnExecutor(chain, job, workgroupsProfiledBesideGpu, {.onlyProfiled = !settings.checkWithCpu});
    // A launch that follows a sampled one reads what was never computed, so it may take other paths, and even fault.
    bool inputsWhole = true;
    std::size_t trustedFaults = 0;
    for (std::size_t i = 0; i < outcome.launches.size(); ++i) {
        trustedFaults = inputsWhole ? outcome.launches[i].faultsSoFar : trustedFaults;
        result.launches.at(i).searchedWorkgroups = inputsWhole ? outcome.launches[i].searchedWorkgroups : std::nullopt;
        std::optional<MemoryProfile>& memory = result.launches.at(i).memory = std::move(outcome.launches[i].memory);
        if (!memory)
            break;
        if (!inputsWhole)
            for (AccessProfile& access : memory->accesses)
                access.instruction = withDoubt(
                    access.instruction,
                    phrase("an earlier launch was only sampled, so this launch saw different data than on the GPU"));
        inputsWhole = inputsWhole && (settings.checkWithCpu || !memory->sampled());
    }
    for (std::size_t i = 0; i < outcome.faults.size(); ++i) {
        Fault& fault = outcome.faults[i];
        const bool executorsOwn =
            fault.kind == fault_kind::unsupported || fault.kind == fault_kind::timeout || i >= trustedFaults;
        // The GPU has just run it.
        if (fault.kind == fault_kind::invalidLaunch)
            continue;
        if (executorsOwn && !settings.checkWithCpu) {
            result.origin.notes.push_back(phrase(
                "The memory profile is incomplete. On the CPU executor, at line {}: {}.", fault.line, fault.message));
        } else {
            fault.message += phrase(" (found on the CPU executor)");
            result.faults.push_back(fault);
        }
    }
    std::ranges::copy(outcome.notes, std::back_inserter(result.origin.notes));
    if (!settings.checkWithCpu || !outcome.completed)
        return;
    std::vector<BufferCheck>& checks = result.cpuChecks.emplace();
    for (const FinalBuffer& reference : outcome.buffers)
        if (const BufferResult* buffer = result.findBuffer(reference.contents.name))
            checks.push_back(checkBuffer(*buffer->contents, reference.contents, job.tolerance));
}

bool sameWork(const Chain& a, const Chain& b) {
    const auto shapeOf = [](const JobLaunch& launch) {
        return std::tie(launch.symbol, launch.grid, launch.block, launch.dynamicSharedBytes, launch.arguments,
                        launch.pointers);
    };
    return a.origin.codeDigest == b.origin.codeDigest &&
           std::ranges::equal(a.launches, b.launches, {}, shapeOf, shapeOf) && a.buffers == b.buffers &&
           a.variables == b.variables;
}

class GpuRun {
public:
    GpuRun(const Job& job, CapturedOutput& output, const Checkpoint& checkpoint)
        : m_job(job), m_output(output), m_checkpoint(checkpoint),
          m_device(job.settings.device, job.settings.deviceIndex, job.timeLimit.seconds) {}

    RunResult run() {
        m_checkpoint.keep(aboutToRun(m_job.chain));
        RunResult result = check(m_job.chain);
        checkExpectations(result, m_job);
        if (m_job.arena && m_deviceUsable)
            result.replay = replayOnGpu(m_job, m_device, m_loaded.front());
        std::optional<RunResult> other;
        if (m_job.against && m_deviceUsable) {
            keepCheckpoint(result, aboutToRun(*m_job.against));
            other = check(*m_job.against);
            compareBuffers(result, *other, m_job);
        }
        if (m_job.settings.timed && m_deviceUsable) {
            if (std::ranges::all_of(result.againstChecks, &BufferCheck::agrees) &&
                std::ranges::all_of(result.expectations, &BufferCheck::agrees))
                time(result, other);
            else
                result.origin.notes.emplace_back(
                    phrase("Nothing was timed, because the outputs differ. If the difference is "
                           "only rounding, raise the tolerance."));
        }
        addExecutorsView(result, m_job.chain, m_job);
        if (other && m_job.against) {
            addExecutorsView(*other, *m_job.against, m_job);
            result.against = std::make_shared<const RunResult>(std::move(*other));
        }
        return result;
    }

private:
    static Fault pendingFault(const Chain& chain, bool alone, const Message& context) {
        return {.message = context,
                .kernel = alone && chain.launches.size() == 1 ? chain.launches.front().name : "one of the kernels",
                .located = false};
    }

    RunResult aboutToRun(const Chain& chain) const {
        return {.origin = chain.origin, .gpu = m_device.info(), .faults = {pendingFault(chain, true, "")}};
    }

    void keepCheckpoint(RunResult result, const std::optional<RunResult>& other) const {
        result.against = other ? std::make_shared<const RunResult>(*other) : nullptr;
        m_checkpoint.keep(result);
    }

    RunResult check(const Chain& chain) {
        gpu::LoadedChain& loaded =
            m_loaded.emplace_back(m_device, chain, m_loaded.empty() ? nullptr : &m_loaded.front(), m_job.pairs);
        m_output.take();
        ChainOutcome outcome = loaded.runFresh();
        outcome.printed = m_output.take();
        for (Fault& fault : outcome.faults)
            addAssertion(fault, outcome.printed, chain.origin.source);
        m_deviceUsable = outcome.completed;
        RunResult result = resultOf(chain, std::move(outcome));
        result.gpu = m_device.info();
        if (const std::string& architecture = m_device.info().architecture;
            !architecture.empty() && !runsOn(chain.origin.target, architecture))
            result.origin.notes.push_back(
                phrase("The GPU is {}, so its driver compiled the PTX again; the report and the profile are of {}.",
                       architecture, chain.origin.target));
        return result;
    }

    void time(RunResult& result, std::optional<RunResult>& other) {
        m_output.discardFromNowOn();
        const auto versions = mapped<gpu::LoadedChain*>(m_loaded, [](gpu::LoadedChain& loaded) { return &loaded; });
        constexpr auto context = FixedPhrase("the kernel ran once, and failed when it was repeated for timing: ");
        RunResult ifItFaults = result;
        ifItFaults.faults.push_back(pendingFault(m_job.chain, !other, context));
        keepCheckpoint(std::move(ifItFaults), other);
        try {
            gpu::Probes probes(m_device, m_job.probes, m_job.chain.origin.target);
            const gpu::Measurement measurement = gpu::measure(m_device, probes, versions, m_job.settings);
            keep(result, measurement, 0);
            if (other && m_job.against) {
                keep(*other, measurement, 1);
                result.speed = compareSpeed(measurement.versions[1].whole, measurement.versions[0].whole,
                                            !sameWork(m_job.chain, *m_job.against));
            }
            if (measurement.method.buffersRestored && m_job.settings.dispatches == 0 && !m_job.settings.flushCache)
                result.origin.notes.emplace_back(
                    phrase("A kernel may read what it writes, so each sample is one dispatch on restored buffers, and "
                           "includes the timer's own cost of a few microseconds. If the buffers' values do not affect "
                           "the kernel's speed, ask for more dispatches in a sample."));
            addRoof(result, probes);
        } catch (const gpu::KernelFailed& failure) {
            result.faults.emplace_back(failure.fault).message = context + failure.fault.message;
        }
    }

    static void addRoof(RunResult& result, gpu::Probes& probes) {
        try {
            result.roof = probes.measureRoof();
        } catch (const Error& error) {
            result.origin.notes.push_back(phrase("There is no roofline: {}.", error.message()));
        }
    }

    static void keep(RunResult& result, const gpu::Measurement& measurement, std::size_t version) {
        const gpu::ChainTimes& times = measurement.versions.at(version);
        result.time = times.whole;
        result.timingMethod = measurement.method;
        for (std::size_t i = 0; i < times.launches.size(); ++i)
            result.launches.at(i).time = times.launches[i];
    }

    const Job& m_job;
    CapturedOutput& m_output;
    const Checkpoint& m_checkpoint;
    gpu::Device m_device;
    std::deque<gpu::LoadedChain> m_loaded;
    bool m_deviceUsable = true;
};

} // namespace

RunResult runJob(const Job& job, CapturedOutput& output, const Checkpoint& checkpoint, const Progress& progress) {
    if (job.settings.onlyPredicts) {
        RunResult result = predictOnly(job.chain);
        result.against = job.against ? std::make_shared<const RunResult>(predictOnly(*job.against)) : nullptr;
        return result;
    }
    checkHostMemory(job);
    if (job.settings.device != DeviceKind::Cpu)
        return GpuRun(job, output, checkpoint).run();
    const std::size_t versions = job.against ? 2 : 1;
    RunResult result = runOnCpu(job.chain, job, partOf(progress, 0, versions));
    checkExpectations(result, job);
    if (job.settings.workBudget && !job.against)
        countChanges(result, job.chain);
    if (job.arena && result.completed)
        result.replay = replayOnCpu(job);
    if (job.against) {
        result.against = std::make_shared<const RunResult>(runOnCpu(*job.against, job, partOf(progress, 1, versions)));
        compareBuffers(result, *result.against, job);
    }
    return result;
}

} // namespace heddle
