#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/launch/captured_launch.h"
#include "engine/program/program_result.h"

#include <QTimer>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace heddle::widgets {
class Banner;
class ProgramPage;
} // namespace heddle::widgets

namespace heddle::window {

/// A whole program, which is built and run only when the user asks for that.
class ProgramPane : public StudyPane {
    Q_OBJECT

public:
    using SharedResult = std::shared_ptr<const program::ProgramResult>;

    /// With a `saved` result, it only shows that. Otherwise `path` is the source.
    ProgramPane(const Path& path, EngineThread& engine, CompileOptions options, SharedResult saved = nullptr);
    ~ProgramPane() override;

    /// Fills in the fields from what a capture says, and shows the whole path of the program.
    void prefill(const ProgramOrigin& origin);
    /// Only the user may start such a pane, having seen its fields.
    bool isPrefilled() const;

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;

    bool canRun() const override { return !m_isSaved && !canStop(); }

    void run(const RunOptions& options, const std::string& target) override;

    bool canStop() const override { return m_watch.isActive(); }

    void stop() override { m_stop.request_stop(); }

signals:
    /// The user pressed the pane's own button, and the window knows the device.
    void runWanted();
    void lineWanted(const heddle::Path& file, std::uint32_t line);

private:
    struct Feed;

    Path capturesFolder() const;
    void showFeed();
    void showControls();
    void show(SharedResult result);
    void openKernel(std::size_t index);
    void openStreams();

    CompileOptions m_options;
    bool m_isSaved;
    SharedResult m_result;
    std::shared_ptr<Feed> m_feed;
    std::stop_source m_stop;
    QTimer m_watch;
    QLineEdit* m_source;
    QLineEdit* m_arguments;
    QLineEdit* m_flags;
    QComboBox* m_gpu;
    QPushButton* m_button;
    widgets::Banner* m_banner;
    widgets::PageStack* m_pages;
    widgets::ProgramPage* m_page;
};

} // namespace heddle::window
