#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/session/planning.h"
#include "widgets/studies/plan/plan_pages.h"

class QPushButton;

namespace heddle::widgets {
class Banner;
class PlanControls;
} // namespace heddle::widgets

namespace heddle::window {

/// A graph with its plan, which is made again whenever a choice changes.
class PlanPane : public StudyPane {
    Q_OBJECT

public:
    /// `earlier` has the choices that a workspace kept.
    PlanPane(const Path& path, PlanSubject subject, EngineThread& engine,
             const std::optional<PlanRequest>& earlier = {});

    const widgets::ShownPlan& shown() const { return m_shown; }

    /// Plans for that product's memory. An empty name changes nothing.
    void chooseGpu(const std::string& name);

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    std::function<Json()> state() const override;
    std::optional<analysis::Input> input() const override;
    bool showEvidence(const analysis::Evidence& evidence) override;

    bool canCompare() const override { return true; }

    void openAsBaseline(const Path& other) override;
    void setBaseline() override;

    bool canRun() const override { return m_subject.chain && m_shown; }

    void run(const RunOptions& options, const std::string& target) override;

    bool canStop() const override { return !m_activity.isEmpty(); }

    void stop() override;

private:
    using Work = std::function<plan::Plan(const std::stop_token&)>;

    void replan(bool searches);
    /// `activity` is what the banner says meanwhile, if the work may be long.
    void showWhenDone(const Work& work, const QString& activity = {});
    void showAgain();
    void refreshGrowth();
    void findList(const QString& counter);

    PlanSubject m_subject;
    widgets::ShownPlan m_shown;
    std::stop_source m_search;
    QString m_activity;
    widgets::Banner* m_banner;
    widgets::PlanControls* m_controls;
    widgets::Table* m_figures;
    QPushButton* m_searchButton;
    widgets::PlanPages* m_pages;
};

} // namespace heddle::window
