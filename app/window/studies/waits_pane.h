#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/session/waits_file.h"

namespace heddle::widgets {
class MeasuredWaitsPage;
} // namespace heddle::widgets

namespace heddle::window {

/// The waits that a profiler measured, with any baseline and any prediction beside them.
class WaitsPane : public StudyPane {
    Q_OBJECT

public:
    using SharedWaits = std::shared_ptr<const stalls::MeasuredWaits>;

    WaitsPane(const Path& path, EngineThread& engine, SharedWaits measured);

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    std::function<Json()> state() const override;

    bool canCompare() const override { return true; }

    void openAsBaseline(const Path& other) override { take(other, takeBaseline); }

    bool canStop() const override { return false; }

    void stop() override {}

private:
    void take(const Path& other, void (*add)(stalls::MeasuredWaits&, const OpenedFile&));

    SharedWaits m_measured;
    widgets::PageStack* m_pages;
    widgets::MeasuredWaitsPage* m_page;
};

} // namespace heddle::window
