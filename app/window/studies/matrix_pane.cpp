#include "app/window/studies/matrix_pane.h"

#include "app/window/common/data_folder.h"
#include "app/window/common/progress_banner.h"
#include "app/window/studies/overview_pane.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/readers.h"
#include "widgets/common/page_stack.h"
#include "widgets/studies/matrix/matrix_page.h"
#include "widgets/studies/matrix/pattern_plot.h"

namespace heddle::window {

using widgets::Tone;

MatrixPane::MatrixPane(const Path& path, EngineThread& engine)
    : StudyPane(path, engine), m_banner(new ProgressBanner), m_pages(new widgets::PageStack),
      m_page(new widgets::MatrixPage(true)) {
    m_banner->setObjectName("matrixBanner");
    m_pages->addPages({{m_page, tr("Formats")}});
    m_pages->hide();
    layOut(m_banner, m_pages);
    connect(m_banner, &ProgressBanner::stopWanted, this, &MatrixPane::stop);
    connect(m_page, &widgets::MatrixPage::kernelWanted, this, &MatrixPane::openKernel);
    connect(&m_page->pattern(), &widgets::PatternPlot::detailWanted, this,
            [this](sparse::Pattern::Range rows, sparse::Pattern::Range columns) {
                this->engine().submit(
                    this, RequestKind::Detail,
                    [matrix = m_matrix, rows, columns](const std::stop_token&) {
                        return matrix ? patternOf(*matrix, rows, columns) : sparse::Pattern();
                    },
                    [this](const Outcome<sparse::Pattern>& outcome) {
                        m_page->pattern().showPattern(outcome.value.value_or(sparse::Pattern()));
                    });
            });
    read();
}

void MatrixPane::read() {
    using Read = std::pair<std::shared_ptr<const sparse::Matrix>, SharedStudy>;
    const auto work = [file = path(), progress = m_banner->follow(tr("Reading…"))](const std::stop_token& stop) {
        const auto matrix = std::make_shared<const sparse::Matrix>(sparse::readMatrix(file, progress, stop));
        return Read(matrix, std::make_shared<const sparse::Study>(sparse::Study{structureOf(*matrix, stop)}));
    };
    engine().submit(this, RequestKind::Load, work, [this](const Outcome<Read>& outcome) {
        m_banner->finish(Tone::Worse, outcome.error);
        if (!outcome.value)
            return;
        m_matrix = outcome.value->first;
        show(outcome.value->second);
        run({}, {});
    });
}

void MatrixPane::show(SharedStudy study) {
    m_study = std::move(study);
    showContent();
    m_page->showStudy(*m_study);
    emit changed();
}

void MatrixPane::run(const RunOptions& options, const std::string& /*target*/) {
    const auto work = [matrix = m_matrix, earlier = m_study, options, compiler = settings(),
                       progress = m_banner->follow(tr("Timing each format…"))](const std::stop_token& stop) {
        sparse::Study study = *earlier;
        if (options.settings.device == DeviceKind::Cpu)
            timeOnCpu(study, *matrix, 0, progress, stop);
        else
            timeOnDevice(study, *matrix, runnerOn(options, compiler), progress, stop);
        return std::make_shared<const sparse::Study>(std::move(study));
    };
    engine().submit(this, RequestKind::Load, work, [this](const Outcome<SharedStudy>& outcome) {
        m_banner->finish(Tone::Worse, outcome.error);
        if (outcome.value)
            show(*outcome.value);
    });
}

void MatrixPane::openKernel(std::size_t kernel) {
    const Path folder = dataFolder() / "matrices" / sparse::experimentFolderOf(path());
    openWhenWritten([matrix = m_matrix, study = m_study, kernel, folder](const std::stop_token&) {
        return writeExperiment(*matrix, study->structure, sparse::deviceKernels.at(kernel), folder);
    });
}

bool MatrixPane::canStop() const {
    return m_banner->isFollowing();
}

void MatrixPane::stop() {
    engine().cancel(this, RequestKind::Load);
    m_banner->finish(Tone::Caution, tr("Stopped."), {{tr("Read it again"), [this] { read(); }}});
}

std::optional<analysis::Input> MatrixPane::input() const {
    return m_study ? std::optional(analysis::Input{.matrix = m_study}) : std::nullopt;
}

std::vector<StudyPane::Export> MatrixPane::exports() const {
    if (!m_study)
        return {};
    return exportsOf([input = analysis::Input{.name = path().filename(), .path = path(), .matrix = m_study}] {
        return analysis::analyse({input}, {analysis::thisCpu()});
    });
}

} // namespace heddle::window
