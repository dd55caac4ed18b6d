#include "app/window/studies/overview_pane.h"

#include "app/window/common/progress_banner.h"
#include "engine/analysis/analysis_format.h"
#include "engine/analysis/analysis_writeup.h"

#include <QComboBox>

namespace heddle::window {

using widgets::SharedAnalysis;

OverviewPane::OverviewPane(const Path& path, EngineThread& engine, SharedAnalysis saved, Gatherer gather)
    : StudyPane(path, engine), m_analysis(std::move(saved)), m_gather(std::move(gather)), m_banner(new ProgressBanner),
      m_goal(new QComboBox), m_pages(new widgets::OverviewPages) {
    m_goal->setObjectName("goal");
    m_goal->setAccessibleName(tr("Whether matrix formats are chosen for speed or for memory"));
    m_goal->addItems({tr("Fastest formats"), tr("Smallest formats")});
    m_pages->addBeside(m_goal);
    m_goal->hide();
    layOut(m_banner, m_pages);
    setFocusProxy(m_pages);
    connect(m_banner, &ProgressBanner::stopWanted, this, &OverviewPane::stop);
    connect(m_goal, &QComboBox::activated, this, &OverviewPane::refresh);
    connect(m_pages, &widgets::OverviewPages::evidenceWanted, this,
            [this](const analysis::Evidence& evidence, bool tries) {
                const SharedAnalysis kept = m_analysis;
                emit evidenceWanted(kept->sources.at(evidence.source), evidence, tries);
            });
    if (m_analysis)
        m_pages->showAnalysis(m_analysis);
}

void OverviewPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void OverviewPane::refresh() {
    if (!m_gather || !isVisible())
        return;
    const auto work = [makers = m_gather(), known = m_analysis, compiler = settings(),
                       goal = static_cast<analysis::Goal>(m_goal->currentIndex()),
                       progress = m_banner->follow(tr("Analysing…"))](const std::stop_token& stop) {
        std::vector<analysis::Input> inputs;
        for (const InputMaker& make : makers) {
            progress(static_cast<double>(inputs.size()) / static_cast<double>(makers.size()));
            inputs.push_back(make(stop));
        }
        return std::make_shared<const analysis::Analysis>(
            analyse(inputs, known ? known->machines : machinesFor(inputs, {}, compiler, stop), goal, stop));
    };
    engine().submit(this, RequestKind::Load, work, [this](const Outcome<SharedAnalysis>& outcome) {
        m_banner->finish(widgets::Tone::Worse, outcome.error);
        if (!outcome.value)
            return;
        m_analysis = *outcome.value;
        m_goal->setVisible(!m_analysis->matrices.empty());
        m_pages->showAnalysis(m_analysis);
    });
}

bool OverviewPane::canStop() const {
    return m_banner->isFollowing();
}

void OverviewPane::stop() {
    engine().cancel(this, RequestKind::Load);
    m_banner->finish(widgets::Tone::Caution, tr("Stopped."));
}

std::vector<StudyPane::Export> OverviewPane::exports() const {
    return m_analysis ? exportsOf([analysis = m_analysis] { return *analysis; }) : std::vector<Export>();
}

std::vector<StudyPane::Export> exportsOf(const std::function<analysis::Analysis()>& make) {
    std::vector<StudyPane::Export> files{
        {OverviewPane::tr("Analysis"), ".analysis.json", [make] { return dumpJson(toJson(make())); }}};
    addWriteupExports(files, OverviewPane::tr("Analysis"), [make] { return writeupOf(make()); });
    return files;
}

} // namespace heddle::window
