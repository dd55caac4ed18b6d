#include "app/window/kernel/document.h"

#include "engine/launch/launch_selection.h"

namespace heddle::window {

void Document::run(const RunOptions& options) {
    if (!isEditable())
        return;
    m_preview = {};
    m_run.options = options;
    m_agenda.want(Step::Run);
    stopWaitingForTyping();
    advance();
}

void Document::stop() {
    m_agenda.cancel(Step::Run);
    m_engine.cancel(this, RequestKind::Run);
    emit changed();
}

std::function<Job(const std::stop_token&)> Document::job(const RunSettings& settings) const {
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (isStale() || isCompiling() || !launch)
        return nullptr;
    Version current = m_current;
    current.experiment = launch->experiment;
    std::optional<Version> earlier = baseline();
    if (earlier && m_choice.kernels.before.empty() && sameState(*earlier, m_current))
        earlier.reset();
    return [current, kernel = launch->kernel.name.name, earlier, counterpart = m_choice.kernels.before,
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
    if (launch->isGuess && (!m_run.result || isRunOutdated() || !m_run.result->completed))
        version.experiment.launches.clear();
    version.experiment.options.instantiations = module.options.instantiations;
    return version;
}

void Document::setRun(std::shared_ptr<const RunResult> result) {
    m_run.result = std::move(result);
    if (!m_run.result || !m_run.counters)
        return;
    RunResult withCounters = *m_run.result;
    attachCounters(withCounters, *m_run.counters);
    m_run.result = std::make_shared<const RunResult>(std::move(withCounters));
}

void Document::setCounters(std::shared_ptr<const MeasuredCounters> counters) {
    m_run.counters = std::move(counters);
    setRun(m_run.result);
    emit changed();
    emit countersOpened();
}

void Document::startRun() {
    const auto finish = [this](std::shared_ptr<const RunResult> result, const QString& failure,
                               std::uint64_t revision) {
        setRun(std::move(result));
        m_agenda.finish(Step::Run);
        m_run.failure = failure;
        m_run.revision = revision;
        emit changed();
        emit runFinished();
    };
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (isStale() || !launch) {
        m_engine.cancel(this, RequestKind::Run);
        finish(nullptr, isStale() ? tr("the source does not compile.") : tr("no kernel is selected."),
               m_agenda.revision());
        return;
    }
    const auto work = [makeJob = job(m_run.options.settings),
                       launcher = m_run.options.launcher](const std::stop_token& stop) {
        return std::make_shared<const RunResult>(dispatchJob(makeJob(stop), launcher, stop));
    };
    m_engine.submit(this, RequestKind::Run, work,
                    [this, finish, revision = m_agenda.revision(),
                     ran = launch->experiment](const Outcome<std::shared_ptr<const RunResult>>& outcome) {
                        const std::shared_ptr<const RunResult> result = outcome.value.value_or(nullptr);
                        if (result && !result->hasFinding())
                            m_history.shareLaunches(ran, m_current, result->against != nullptr);
                        if (revision == m_agenda.revision())
                            keepVersion(tr("Run"), false);
                        finish(result, outcome.error, revision);
                    });
}

} // namespace heddle::window
