#include "app/window/kernel/document.h"

#include "widgets/common/text.h"

namespace heddle::window {

using widgets::toQt;

QString Document::target() const {
    if (isEditable())
        return toQt(m_experiment.options.target);
    if (const auto& report = m_current.report)
        return toQt(m_current.binary && report->binary ? report->binary->target : report->identity.target);
    return m_run.result ? toQt(m_run.result->origin.target) : QString();
}

QStringList Document::targets() const {
    if (m_current.binary)
        return toQt(m_current.binary->targets());
    QStringList names;
    if (isEditable() && !isPrecompiled())
        for (const Target& each : allTargets())
            names << toQt(each.name);
    return names.isEmpty() ? QStringList{target()} : names;
}

void Document::setTarget(const std::string& name) {
    if (const Target* known = findTarget(name); known != nullptr && isEditable()) {
        Experiment experiment = m_experiment;
        retarget(experiment.options, *known);
        setExperiment(experiment);
    }
    if (!m_current.binary)
        return;
    const auto work = [version = m_current, name](const std::stop_token& stop) {
        return completeVersion(version, name, {}, stop);
    };
    m_agenda.start(Step::Report);
    m_engine.submit(this, RequestKind::Compile, work, [this](Outcome<Version> outcome) {
        if (outcome.value) {
            m_current = std::move(*outcome.value);
            m_agenda.want(Step::Baseline);
        } else {
            m_compared.failures = {outcome.message};
        }
        m_agenda.finish(Step::Report);
        advance();
    });
}

void Document::assumeLaunch(const LaunchShape& launch) {
    std::erase_if(m_choice.assumedLaunches, [&](const LaunchShape& each) { return each.kernel == launch.kernel; });
    m_choice.assumedLaunches.push_back(launch);
    m_survey.revision.reset();
    m_agenda.want(Step::Comparison);
    advance();
}

bool Document::isSurveying() const {
    return m_engine.isPending(this, RequestKind::Survey);
}

void Document::surveyTargets() {
    if ((!m_current.source && !m_current.binary) || !m_current.report || isStale() || isCompiling() ||
        m_survey.revision == m_agenda.revision())
        return;
    m_survey.revision = m_agenda.revision();
    const auto work = [version = m_current, settings = m_settings,
                       assumed = m_choice.assumedLaunches](const std::stop_token& stop) {
        TargetSurvey survey = version.source ? surveySource(requestOf(version, settings), {}, stop)
                                             : surveyBinary(*version.binary, {}, stop);
        applyLaunches(survey, version.source ? version.experiment.launchShapes() : assumed);
        return std::make_shared<const TargetSurvey>(std::move(survey));
    };
    m_engine.submit(this, RequestKind::Survey, work,
                    [this](const Outcome<std::shared_ptr<const TargetSurvey>>& outcome) {
                        m_survey.value = outcome.value.value_or(nullptr);
                        emit changed();
                    });
}

} // namespace heddle::window
