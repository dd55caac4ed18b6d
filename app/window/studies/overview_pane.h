#pragma once

#include "app/window/studies/study_pane.h"
#include "widgets/studies/analysis/overview_pages.h"

class QComboBox;

namespace heddle::window {

class ProgressBanner;

/// Makes one input of an analysis, on a worker.
using InputMaker = std::function<analysis::Input(const std::stop_token&)>;

/// A saved analysis, or that of all that is open, which is made again whenever it comes to the front.
class OverviewPane : public StudyPane {
    Q_OBJECT

public:
    using Gatherer = std::function<std::vector<InputMaker>()>;

    OverviewPane(const Path& path, EngineThread& engine, widgets::SharedAnalysis saved, Gatherer gather = {});

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    bool canStop() const override;
    void stop() override;

    bool isOfOpenFiles() const { return m_gather != nullptr; }

    /// Analyses the open files again, if the pane is in view.
    void refresh();

signals:
    void evidenceWanted(const heddle::analysis::Source& source, const heddle::analysis::Evidence& evidence, bool tries);

protected:
    void showEvent(QShowEvent* event) override;

private:
    widgets::SharedAnalysis m_analysis;
    Gatherer m_gather;
    ProgressBanner* m_banner;
    QComboBox* m_goal;
    widgets::OverviewPages* m_pages;
};

std::vector<StudyPane::Export> exportsOf(const std::function<analysis::Analysis()>& make);

} // namespace heddle::window
