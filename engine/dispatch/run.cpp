#include "engine/dispatch/run.h"

#include "engine/dispatch/buffer_spec.h"
#include "engine/dispatch/chain_builder.h"
#include "engine/dispatch/device_code.h"
#include "engine/dispatch/devices.h"
#include "engine/dispatch/equal_inputs.h"
#include "engine/io/error.h"

#include "engine/dispatch/launch_limits.h"
#include <algorithm>

namespace heddle {
namespace {

constexpr double longestTimeLimitSeconds = 7 * 24 * 3600;
constexpr std::uint32_t mostPairs = 100000;
constexpr std::uint32_t mostDispatches = 10000;

void validate(const RunSettings& settings) {
    if (settings.pairs < fewestPairs || settings.pairs > mostPairs)
        fail("timing takes from {} to {} pairs of samples", fewestPairs, mostPairs);
    if (settings.dispatches > mostDispatches)
        fail("a sample can have at most {} dispatches", mostDispatches);
    if (settings.flushCache && settings.dispatches > 1)
        fail("with the cache flushed, a sample has one dispatch: the second would find it full again");
}

Chain chainOf(const RunPlan& plan, const RunSettings& settings, const std::stop_token& stop) {
    const Target& target = *plan.module->target;
    if (!canRun(settings.device, target))
        fail("a {} device cannot run code for {}; choose a target such as {}", nameOf(settings.device), target.name,
             settings.device == DeviceKind::Cuda ? "sm_90" : defaultTargetName);
    const bool foreignCode = plan.code && plan.code->toolchain.kind == Toolchain::Kind::Rocm;
    Chain chain =
        buildChain(plan.experiment, *plan.module,
                   {settings.profiles(), foreignCode ? std::string_view(plan.code->bytes) : "", stop}, plan.code.get());
    if (settings.device != DeviceKind::Cpu) {
        if (!plan.code)
            fail("machine code for {} needs a CUDA toolkit on this machine; set CUDA_PATH", target.name);
        addDeviceCode(chain, *plan.code, stop);
    }
    return chain;
}

/// Read and checked ahead of the run, so that a mistake does not cost a long one.
std::vector<BufferRecipe> referencesOf(const Experiment& experiment, const Chain& chain) {
    Evaluator evaluator(experiment.parameters);
    std::vector<BufferRecipe> references;
    for (const NamedText& expectation : experiment.expectations) {
        const std::string spec = isBufferSpec(expectation.text) ? expectation.text : '@' + expectation.text;
        references.push_back(withPlace("the expected " + expectation.name,
                                       [&] { return parseBufferSpec(spec, evaluator, experiment.folder); }));
        references.back().name = expectation.name;
        requireBuffer(chain, expectation.name);
    }
    return references;
}

} // namespace

RunPlan planRun(const CompileRequest& request, const Experiment& experiment, DeviceKind device,
                const std::stop_token& stop) {
    RunPlan plan{std::make_shared<const KernelModule>(compileModule(request, stop)), experiment};
    const Target& target = *plan.module->target;
    const bool fromRocm = target.vendor == Vendor::Amd &&
                          chooseToolchain(target, request.settings.toolchain, stop).kind == Toolchain::Kind::Rocm;
    const bool needsCode = fromRocm || (device != DeviceKind::Cpu && canRun(device, target));
    try {
        if (needsCode || dependsOnRegisters(*plan.module, experiment))
            plan.code = std::make_shared<const Compiled>(compile(request, Artifact::CodeObject, stop));
    } catch (const Error&) {
        // The executor can do without it, and the chain's notes say what is then unknown.
        if (needsCode)
            throw;
    }
    return plan;
}

Job makeJob(const RunPlan& plan, const std::optional<RunPlan>& against, const RunSettings& settings,
            const std::stop_token& stop) {
    validate(settings);
    if (!(plan.experiment.timeLimitSeconds > 0))
        fail("the time limit must be above 0 seconds");
    Job job{.chain = chainOf(plan, settings, stop),
            .tolerance = plan.experiment.tolerance,
            .timeLimitSeconds = std::min(plan.experiment.timeLimitSeconds, longestTimeLimitSeconds),
            .settings = settings};
    if (against) {
        Chain& other =
            job.against.emplace(withPlace("the other version", [&] { return chainOf(*against, settings, stop); }));
        job.pairs = equaliseInputs(job.chain, other);
    }
    job.expectations = referencesOf(plan.experiment, job.chain);
    for (const std::string& name : settings.returnedBuffers)
        requireBuffer(job.chain, name);
    if (settings.device != DeviceKind::Cpu && settings.timed)
        job.probes = probeCode(*plan.module, stop);
    return job;
}

RunResult runExperiment(const RunPlan& plan, const std::optional<RunPlan>& against, const RunOptions& options,
                        const std::stop_token& stop) {
    return dispatchJob(makeJob(plan, against, options.settings, stop), options.launcher, stop);
}

} // namespace heddle
