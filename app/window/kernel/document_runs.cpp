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
    m_runProgress.stop();
    emit changed();
}

std::function<Job(const std::stop_token&)> Document::job(const RunSettings& settings) const {
    const std::optional<Pairing> subject = pairing();
    if (!subject || isCompiling())
        return nullptr;
    return [subject = *subject, settings](const std::stop_token& stop) { return subject.job(settings, stop); };
}

Version Document::launchedVersion() const {
    Version version = m_current;
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (!launch)
        return {.report = m_current.report};
    const KernelModule& module = *m_current.module;
    version.experiment = selectKernel(launch->experiment, module, module.kernel(launch->kernel.name.symbol));
    if (launch->isGuess && (!currentRun() || !currentRun()->completed))
        version.experiment.launches.clear();
    version.experiment.options.instantiations = module.options.instantiations;
    return version;
}

std::shared_ptr<const RunResult> Document::withCounters(std::shared_ptr<const RunResult> result) const {
    if (!result || !m_run.counters)
        return result;
    RunResult fuller = *result;
    attachCounters(fuller, *m_run.counters);
    return std::make_shared<const RunResult>(std::move(fuller));
}

void Document::setCounters(std::shared_ptr<const MeasuredCounters> counters) {
    m_run.counters = std::move(counters);
    m_run.result = withCounters(m_run.result);
    m_glance.value.run = withCounters(glance().run);
    emit changed();
    emit countersOpened();
}

void Document::startRun() {
    const auto finish = [this](std::shared_ptr<const RunResult> result, const QString& failure,
                               std::uint64_t revision) {
        m_run.result = withCounters(std::move(result));
        m_runProgress.stop();
        m_agenda.finish(Step::Run);
        m_run.failure = failure;
        m_run.revision = revision;
        if (revision == m_agenda.revision())
            judge();
        emit changed();
        emit runFinished();
    };
    const std::optional<Pairing> subject = pairing();
    if (!subject) {
        m_engine.cancel(this, RequestKind::Run);
        finish(nullptr, isStale() ? tr("the source does not compile.") : tr("no kernel is selected."),
               m_agenda.revision());
        return;
    }
    m_run.options.progress = m_runProgress.start();
    const auto work = [subject = *subject, options = m_run.options](const std::stop_token& stop) {
        return std::make_shared<const RunResult>(subject.run(options, stop));
    };
    m_engine.submit(this, RequestKind::Run, work,
                    [this, finish, revision = m_agenda.revision(),
                     ran = subject->current.experiment](const Outcome<std::shared_ptr<const RunResult>>& outcome) {
                        const std::shared_ptr<const RunResult> result = outcome.value.value_or(nullptr);
                        if (result && !result->hasFinding())
                            m_history.shareLaunches(ran, m_current, result->against != nullptr);
                        if (revision == m_agenda.revision())
                            keepVersion(tr("Run"), false);
                        finish(result, outcome.error, revision);
                    });
}

} // namespace heddle::window
