#pragma once

#include "app/window/kernel/source_pane.h"
#include "engine/analysis/analysis.h"
#include "widgets/common/page_stack.h"

#include <QPointer>

class QLabel;

namespace heddle::widgets {
class DiffPage;
class ExpansionsPage;
class FlowPage;
class RegistersPage;
class TargetsPage;
class KernelsPage;
class MemoryPage;
class OutputPage;
class TimingPage;
class ResourcesPage;
class WaitsPage;
} // namespace heddle::widgets

namespace heddle::window {

using UseOfRunOptions = std::function<void(const RunOptions&)>;

/// The side-by-side pages for the file in front, and the links between them and its editor.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPane(QWidget* parent = nullptr);

    void showFor(SourcePane& pane);
    void showEvidence(const analysis::Evidence& evidence, bool tries);

    widgets::PageStack& pages() const { return *m_pages; }

    widgets::GuidancePage& guidance() const { return *m_guidance; }

    widgets::TunePage& tuning() const { return *m_tune; }

signals:
    /// `use` is called at once with those of the chosen device, unless they are of no use.
    void runOptionsWanted(const heddle::window::UseOfRunOptions& use);
    void saveExperimentRequested();
    /// In a file that is not in front. With no name, the document's own source.
    void placeWanted(const QString& file, std::uint32_t line);
    void headerEditWanted(const heddle::Path& header, const std::string& bytes);

protected:
    void changeEvent(QEvent* event) override;

private:
    void linkToEditor(SourcePane& pane);
    void light(const std::string& file, std::uint32_t line, const std::vector<std::uint32_t>& related = {});
    std::string fileOfCode() const;
    void linkGuidance(SourcePane& pane);
    void linkTuning(SourcePane& pane);
    void showGuidance();
    void apply(std::size_t suggestion);
    void showPreviewBanner(const Preview& preview);
    void endPreview();
    void refresh();
    void showTargets();
    void turnToRun(const RunResult* run);
    void showCaption(const Document& document);
    void showWarning(Document& document);

    QPointer<SourcePane> m_pane;
    QPointer<Document> m_document;
    QPointer<QObject> m_connections; ///< Deleting it ends the links to the present pane.
    std::shared_ptr<const SideBySide> m_shown;
    QLabel* m_caption;
    widgets::Banner* m_warning;
    widgets::PageStack* m_pages;
    widgets::ResourcesPage* m_resources;
    widgets::WaitsPage* m_waits;
    widgets::DiffPage* m_isa;
    widgets::RegistersPage* m_registers;
    widgets::FlowPage* m_flow;
    widgets::DiffPage* m_source;
    widgets::KernelsPage* m_kernels;
    widgets::TargetsPage* m_targets;
    widgets::MemoryPage* m_memory;
    widgets::TimingPage* m_timing;
    widgets::LaunchForm* m_launch;
    widgets::OutputPage* m_output;
    widgets::ExpansionsPage* m_expansions;
    widgets::GuidancePage* m_guidance;
    widgets::TunePage* m_tune;
    QWidget* m_previewOrigin = nullptr; ///< The page to go back to.
};

} // namespace heddle::window
