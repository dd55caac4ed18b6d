#include "engine/kernel/version/glance.h"

#include "engine/launch/launch_fit.h"

namespace heddle {
namespace {

constexpr double longestGlanceSeconds = 10;
constexpr std::uint64_t workgroupsProfiledAtAGlance = 64;
constexpr std::uint64_t workgroupsSearchedAtAGlance = 6;

RunSettings settingsOfAGlance(bool searches) {
    return withBuffersToShow({.profiledWorkgroups = workgroupsProfiledAtAGlance,
                              .searchedWorkgroups = searches ? workgroupsSearchedAtAGlance : 0,
                              .workBudget = workOfAGlance,
                              .predicts = true});
}

bool timedOut(const RunResult& run) {
    return std::ranges::count(run.faults, fault_kind::timeout, &Fault::kind) > 0;
}

bool lacksLaunch(Version& version, const KernelSignature& kernel) {
    return findLaunch(version.experiment, *version.module, kernel) == nullptr;
}

} // namespace

Job Pairing::job(const RunSettings& settings, const std::stop_token& stop) const {
    return jobOfVersions(current, kernel, baseline, counterpart, settings, stop);
}

RunResult Pairing::run(const RunOptions& options, const std::stop_token& stop) const {
    RunResult result = dispatchJob(job(options.settings, stop), options.launcher, stop, options.progress);
    result.isOfGuess = isGuess;
    return result;
}

Pairing withLaunches(Pairing pairing, const std::stop_token& stop) {
    Version& current = pairing.current;
    const KernelSignature& kernel = current.module->kernel(pairing.kernel);
    if (!lacksLaunch(current, kernel))
        return pairing;
    pairing.isGuess = true;
    current.experiment = withFittedLaunch({current.module, current.experiment, current.code}, kernel, stop);
    if (!pairing.baseline || !pairing.baseline->module || pairing.counterpart.empty())
        return pairing;
    Version& baseline = *pairing.baseline;
    if (const KernelSignature* other = baseline.module->findKernel(pairing.counterpart);
        other != nullptr && lacksLaunch(baseline, *other)) {
        Experiment shared = withLaunchesOf(baseline.experiment, current.experiment);
        // In another file, the current kernel's launch would be taken for one of a kernel that has been renamed.
        if (baseline.module->findKernel(pairing.kernel) == nullptr)
            shared.launches = shared.alternatives = {};
        baseline.experiment = withFittedLaunch({baseline.module, shared, baseline.code}, *other, stop);
    }
    return pairing;
}

Glance glanceAt(const Pairing& pairing, bool searches, const std::stop_token& stop) {
    try {
        Job job = pairing.job(settingsOfAGlance(searches), stop);
        const bool isUsersLimit = job.timeLimit.isHard && job.timeLimit.seconds <= longestGlanceSeconds;
        if (!isUsersLimit)
            job.timeLimit = {longestGlanceSeconds};
        RunResult run = dispatchJob(job, {}, stop);
        run.isOfGuess = pairing.isGuess;
        // A kernel that outlasts a baseline that ends has most likely begun to hang. Otherwise it may just be slow.
        if (!isUsersLimit && timedOut(run) && !(run.against && run.against->completed))
            return {.whyNoRun = phrase("even a sample of the workgroups takes more than {:g} s", longestGlanceSeconds)};
        return {std::make_shared<const RunResult>(std::move(run)), "",
                std::make_shared<const Chain>(std::move(job.chain))};
    } catch (const Error& error) {
        return {.whyNoRun = firstLineOf(error.message())};
    }
}

std::optional<Glance> searchedGlance(const Pairing& pairing, const RunResult& first, const std::stop_token& stop) {
    if (first.agrees() == false)
        return glanceAt(pairing, true, stop);
    Pairing alone = pairing;
    alone.baseline.reset();
    const Glance searched = glanceAt(alone, true, stop);
    if (!searched.run || searched.run->faults.empty())
        return std::nullopt;
    return pairing.baseline ? glanceAt(pairing, true, stop) : searched;
}

PendingModule::Preparation preparationLike(const Pairing& earlier) {
    // An Error is lost with the future that holds it. The glance itself meets it again, and reports it.
    return [experiment = earlier.current.experiment,
            kernel = earlier.kernel](const std::shared_ptr<const KernelModule>& module, const std::stop_token& stop) {
        Pairing{{.experiment = experiment, .module = module}, kernel}.job(settingsOfAGlance(false), stop);
    };
}

} // namespace heddle
