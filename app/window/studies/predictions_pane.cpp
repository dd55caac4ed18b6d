#include "app/window/studies/predictions_pane.h"

#include "app/window/common/progress_banner.h"
#include "engine/kernel/version/target_survey.h"
#include "widgets/common/page_stack.h"
#include "widgets/studies/program/predictions_page.h"

namespace heddle::window {

PredictionsPane::PredictionsPane(const Path& path, EngineThread& engine, std::shared_ptr<const PredictionReport> saved)
    : StudyPane(path, engine), m_banner(new ProgressBanner), m_pages(new widgets::PageStack),
      m_page(new widgets::PredictionsPage) {
    m_pages->addPages({{m_page, tr("GPUs")}});
    m_pages->hide();
    layOut(m_banner, m_pages);
    connect(m_banner, &ProgressBanner::stopWanted, this, &PredictionsPane::stop);
    if (saved)
        show(std::move(saved));
}

void PredictionsPane::predict(const Version& version) {
    const auto work = [version,
                       progress = m_banner->follow(tr("Predicting for each GPU…"))](const std::stop_token& stop) {
        const auto jobFor = [&](const Product& product) {
            Version own = version;
            own.experiment.options.calibration.clear();
            retarget(own.experiment.options, requireTarget(product.target));
            own.experiment.options.gpu = product.name;
            return makeJob(
                compileExperiment(requestOf(own, version.module->settings), own.experiment, onlyPredicting(), stop),
                std::nullopt, onlyPredicting(), stop);
        };
        PredictionReport report = predictAcross({}, jobFor, progress, stop);
        report.source = version.module->sourceName;
        return std::make_shared<const PredictionReport>(std::move(report));
    };
    engine().submit(this, RequestKind::Run, work,
                    [this](const Outcome<std::shared_ptr<const PredictionReport>>& outcome) {
                        m_banner->finish(widgets::Tone::Worse, outcome.error);
                        if (outcome.value)
                            show(*outcome.value);
                    });
}

void PredictionsPane::show(std::shared_ptr<const PredictionReport> report) {
    m_report = std::move(report);
    showContent();
    m_page->showReport(*m_report);
    emit changed();
}

std::vector<StudyPane::Export> PredictionsPane::exports() const {
    if (!m_report)
        return {};
    return {{tr("Predicted times"), ".prediction.json", [report = m_report] { return dumpJson(toJson(*report)); }}};
}

bool PredictionsPane::canStop() const {
    return m_banner->isFollowing();
}

void PredictionsPane::stop() {
    engine().cancelAll(this);
    m_banner->finish(widgets::Tone::Plain, tr("Stopped."));
    emit changed();
}

} // namespace heddle::window
