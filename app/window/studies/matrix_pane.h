#pragma once

#include "app/window/studies/study_pane.h"

namespace heddle::widgets {
class MatrixPage;
} // namespace heddle::widgets

namespace heddle::window {

class ProgressBanner;

/// A sparse matrix, which is read, sized and timed on the CPU when it opens.
class MatrixPane : public StudyPane {
    Q_OBJECT

public:
    MatrixPane(const Path& path, EngineThread& engine);

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    std::optional<analysis::Input> input() const override;

    bool canRun() const override { return m_matrix && !canStop(); }

    /// Times the products again, on that device.
    void run(const RunOptions& options, const std::string& target) override;
    bool canStop() const override;
    void stop() override;

private:
    using SharedStudy = std::shared_ptr<const sparse::Study>;

    void read();
    void show(SharedStudy study);
    void openKernel(std::size_t kernel);

    std::shared_ptr<const sparse::Matrix> m_matrix;
    SharedStudy m_study;
    ProgressBanner* m_banner;
    widgets::PageStack* m_pages;
    widgets::MatrixPage* m_page;
};

} // namespace heddle::window
