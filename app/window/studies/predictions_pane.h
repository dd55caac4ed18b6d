#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/kernel/version/version.h"

namespace heddle {
struct PredictionReport;
} // namespace heddle

namespace heddle::widgets {
class PredictionsPage;
} // namespace heddle::widgets

namespace heddle::window {

class ProgressBanner;

/// The predicted times of one launch on several GPUs.
class PredictionsPane : public StudyPane {
    Q_OBJECT

public:
    PredictionsPane(const Path& path, EngineThread& engine, std::shared_ptr<const PredictionReport> saved);

    /// On every product. The version has its module and its launch.
    void predict(const Version& version);

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    bool canStop() const override;
    void stop() override;

private:
    void show(std::shared_ptr<const PredictionReport> report);

    ProgressBanner* m_banner;
    widgets::PageStack* m_pages;
    widgets::PredictionsPage* m_page;
    std::shared_ptr<const PredictionReport> m_report;
};

} // namespace heddle::window
