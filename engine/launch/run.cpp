#include "engine/launch/run.h"

#include "engine/base/error.h"
#include "engine/launch/chain_builder.h"
#include "engine/launch/device_code.h"
#include "engine/launch/devices.h"
#include "engine/launch/equal_inputs.h"
#include "engine/launch/experiment/buffer_spec.h"

#include "engine/base/strings.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/launch/captured_launch.h"
#include "engine/launch/launch_limits.h"
#include "engine/launch/prediction_plan.h"
#include "engine/run/job/texture.h"
#include <algorithm>

namespace heddle {
namespace {

/// With no time limit, a run that gets no further for this long is taken to hang.
constexpr double secondsWithoutProgress = 30;
constexpr double longestTimeLimitSeconds = 7 * 24 * 3600;
constexpr std::uint32_t mostPairs = 100000;
constexpr std::uint32_t mostDispatches = 10000;

void validate(const RunSettings& settings) {
    if (settings.pairs < fewestPairs || settings.pairs > mostPairs)
        fail("timing needs from {} to {} pairs of samples", fewestPairs, mostPairs);
    if (settings.dispatches > mostDispatches)
        fail("a sample can have at most {} dispatches", mostDispatches);
    if (settings.flushCache && settings.dispatches > 1)
        fail("with the cache flushed, a sample can have only one dispatch, because a second dispatch would find the "
             "cache warm again");
}

/// A capture has the executor's own form of a tensor map, which would mean something else to a GPU.
void refuseTensorMaps(const Chain& chain) {
    const auto mark = std::bit_cast<std::array<char, sizeof(std::uint64_t)>>(executor::TensorMap::validMark);
    for (const JobLaunch& launch : chain.launches)
        if (contains(launch.arguments, {mark.data(), mark.size()}))
            fail("{} takes a tensor map that was captured on the CPU executor, so it runs only there", launch.name);
}

Chain chainOf(const CompiledExperiment& subject, const RunSettings& settings, const std::stop_token& stop) {
    const Target& target = *subject.module->target;
    if (!canRun(settings.device, target))
        fail("a {} device cannot run code for {}; choose a target such as {}", nameOf(settings.device), target.name,
             settings.device == DeviceKind::Cuda ? "sm_90" : defaultTargetName);
    const bool foreignCode = subject.code && subject.code->toolchain.kind == Toolchain::Kind::Rocm;
    Chain chain = buildChain(
        subject.experiment, *subject.module,
        {settings.profiles(), settings.searches(), foreignCode ? std::string_view(subject.code->bytes) : "", stop},
        subject.code.get());
    if (settings.predicts && settings.profiles())
        planPrediction(chain, subject, stop);
    if (settings.device != DeviceKind::Cpu) {
        if (!subject.code)
            fail("machine code for {} needs a CUDA toolkit on this machine; set CUDA_PATH", target.name);
        refuseTensorMaps(chain);
        addDeviceCode(chain, *subject.code, stop);
    }
    return chain;
}

/// Read and checked ahead of the run, so that a mistake does not cost a long one.
std::vector<BufferRecipe> referencesOf(const Experiment& experiment, const Chain& chain) {
    Evaluator evaluator(experiment.parameters);
    std::vector<BufferRecipe> references;
    for (const NamedText& expectation : experiment.expectations) {
        const std::string spec = isBufferSpec(expectation.text) ? expectation.text : '@' + expectation.text;
        references.push_back(withPlace(phrase("the expected ") + expectation.name,
                                       [&] { return parseBufferSpec(spec, evaluator, experiment.folder); }));
        references.back().name = expectation.name;
        requireBuffer(chain, expectation.name);
    }
    return references;
}

} // namespace

RunSettings withBuffersToShow(RunSettings settings) {
    settings.returnedBytes = 2 * MiB;
    settings.excerptElements = 32768;
    return settings;
}

RunSettings onlyPredicting() {
    return {.searchedWorkgroups = 0, .predicts = true, .onlyPredicts = true};
}

RunSettings withSampleIfSlow(RunSettings settings) {
    if (settings.device == DeviceKind::Cpu && !settings.profiledWorkgroups)
        settings.workBudget = workOfATrial;
    return settings;
}

CompiledExperiment compileExperiment(const CompileRequest& request, const Experiment& experiment,
                                     const RunSettings& settings, const std::stop_token& stop) {
    const DeviceKind device = settings.device;
    const Target& target = requireTarget(request.options.target);
    const bool needsNoSearch = settings.onlyPredicts && target.vendor == Vendor::Amd && !isPtx(request.source);
    CompiledExperiment subject{std::make_shared<const KernelModule>(needsNoSearch ? compileModuleToRead(request, stop)
                                                                                  : compileModule(request, stop)),
                               experiment};
    const bool isForeign = subject.module->triton ||
                           (target.vendor == Vendor::Amd &&
                            chooseToolchain(target, request.settings.toolchain, stop).kind == Toolchain::Kind::Rocm);
    const bool needsCode = isForeign || (device != DeviceKind::Cpu && canRun(device, target));
    try {
        if (needsCode || (settings.predicts && target.vendor == Vendor::Nvidia && findDisassembler(stop)) ||
            dependsOnRegisters(*subject.module, experiment))
            subject.code = std::make_shared<const Compiled>(compile(request, Artifact::CodeObject, stop));
    } catch (const Error&) {
        // The executor can do without it, and the chain's notes say what is then unknown.
        if (needsCode)
            throw;
    }
    return subject;
}

Job makeJob(const CompiledExperiment& subject, const std::optional<CompiledExperiment>& against,
            const RunSettings& settings, const std::stop_token& stop) {
    validate(settings);
    const std::optional<double>& givenLimit = subject.experiment.timeLimitSeconds;
    if (givenLimit && !(*givenLimit > 0))
        fail("the time limit must be above 0 seconds");
    Job job{.chain = chainOf(subject, settings, stop),
            .tolerance = subject.experiment.tolerance,
            .timeLimit = {std::min(givenLimit.value_or(secondsWithoutProgress), longestTimeLimitSeconds),
                          givenLimit.has_value()},
            .settings = settings};
    if (against) {
        Chain& other = job.against.emplace(
            withPlace(phrase("the other version"), [&] { return chainOf(*against, settings, stop); }));
        job.pairs = equaliseInputs(job.chain, other);
        if (mayBeOutdated(subject.experiment, other.origin.sourceText, job.chain.origin.sourceText))
            job.chain.origin.notes.push_back(phrase(
                "Caution: the edit reaches outside the kernels, but the launch and its data are still those that were "
                "captured. Run the program again to capture them anew."));
    }
    job.expectations = referencesOf(subject.experiment, job.chain);
    for (const std::string& name : settings.returnedBuffers)
        requireBuffer(job.chain, name);
    if (settings.device != DeviceKind::Cpu && settings.timed)
        job.probes = probeCode(*subject.module, stop);
    return job;
}

RunResult runExperiment(const CompiledExperiment& subject, const std::optional<CompiledExperiment>& against,
                        const RunOptions& options, const std::stop_token& stop) {
    return dispatchJob(makeJob(subject, against, options.settings, stop), options.launcher, stop, options.progress);
}

} // namespace heddle
