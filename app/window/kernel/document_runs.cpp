#include "app/window/kernel/document.h"

#include "engine/launch/launch_selection.h"

namespace heddle::window {

void Document::run(const RunOptions& options) {
    if (!isEditable())
        return;
    m_preview.reset();
    m_runOptions = options;
    m_runWanted = true;
    if (m_pause.isActive())
        compile();
    startRunIfReady();
    emit changed();
}

void Document::stop() {
    m_runWanted = false;
    m_engine.cancel(this, RequestKind::Run);
    emit changed();
}

bool Document::isRunning() const {
    return m_runWanted || m_engine.isPending(this, RequestKind::Run);
}

/// A launch that has worked belongs to the versions that had none, whatever becomes of it afterwards.
void Document::adoptLaunches(const Experiment& ran, bool baselineRanToo) {
    for (KeptVersion& kept : m_versions) {
        Version& version = kept.version;
        if (version.source && version.experiment.launches.empty() && (baselineRanToo || sameCode(version, m_current)))
            version.experiment = withLaunchesOf(version.experiment, ran);
    }
}

std::function<Job(const std::stop_token&)> Document::job(const RunSettings& settings) const {
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (isStale() || isCompiling() || !launch)
        return nullptr;
    Version current = m_current;
    current.experiment = launch->experiment;
    std::optional<Version> earlier = baseline();
    if (earlier && m_choice.before.empty() && sameState(*earlier, m_current))
        earlier.reset();
    return [current, kernel = launch->kernel.name.name, earlier, counterpart = m_choice.before,
            settings](const std::stop_token& stop) {
        return jobOfVersions(current, kernel, earlier, counterpart, settings, stop);
    };
}

Version Document::launchedVersion() const {
    Version version = m_current;
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (!launch)
        return {.report = m_current.report};
    const KernelModule& module = *m_current.module;
    version.experiment = selectKernel(launch->experiment, module, module.kernel(launch->kernel.name.symbol));
    if (launch->isGuess && (!m_run || isRunOutdated() || !m_run->completed))
        version.experiment.launches.clear();
    version.experiment.options.instantiations = module.options.instantiations;
    return version;
}

void Document::setRun(std::shared_ptr<const RunResult> result) {
    m_run = std::move(result);
    if (!m_run || !m_counters)
        return;
    RunResult withCounters = *m_run;
    attachCounters(withCounters, *m_counters);
    m_run = std::make_shared<const RunResult>(std::move(withCounters));
}

void Document::setCounters(std::shared_ptr<const MeasuredCounters> counters) {
    m_counters = std::move(counters);
    setRun(m_run);
    emit changed();
    emit countersOpened();
}

void Document::startRunIfReady() {
    if (!m_runWanted || isCompiling())
        return;
    m_runWanted = false;
    const auto finish = [this](std::shared_ptr<const RunResult> result, const QString& failure,
                               std::uint64_t revision) {
        setRun(std::move(result));
        m_runFailure = failure;
        m_runRevision = revision;
        emit changed();
        emit runFinished();
    };
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (isStale() || !launch) {
        finish(nullptr, isStale() ? tr("the source does not compile.") : tr("no kernel is selected."), m_revision);
        return;
    }
    const auto work = [makeJob = job(m_runOptions.settings),
                       launcher = m_runOptions.launcher](const std::stop_token& stop) {
        return std::make_shared<const RunResult>(dispatchJob(makeJob(stop), launcher, stop));
    };
    m_engine.submit(this, RequestKind::Run, work,
                    [this, finish, revision = m_revision,
                     ran = launch->experiment](const Outcome<std::shared_ptr<const RunResult>>& outcome) {
                        const std::shared_ptr<const RunResult> result = outcome.value.value_or(nullptr);
                        if (result && !result->hasFinding())
                            adoptLaunches(ran, result->against != nullptr);
                        if (revision == m_revision)
                            keepVersion(tr("Run"), false);
                        finish(result, outcome.error, revision);
                    });
}

} // namespace heddle::window
