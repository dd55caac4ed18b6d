#pragma once

#include "app/window/source_pane.h"

#include <QPointer>

class QLabel;
class QTabWidget;

namespace heddle::widgets {
class DiffPage;
class KernelsPage;
class MemoryPage;
class OutputPage;
class TimingPage;
class ResourcesPage;
class WaitsPage;
} // namespace heddle::widgets

namespace heddle::window {

/// The side-by-side pages for the file in front, and the links between them and its editor.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPane(QWidget* parent = nullptr);

    void showFor(SourcePane& pane);
    void showPage(int index);
    QStringList pageTitles() const;

signals:
    void saveExperimentRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void turnToRun(const RunResult* run);
    void showCaption(const Document& document);
    void showWarning(Document& document);

    QPointer<SourcePane> m_pane;
    QPointer<QObject> m_connections; ///< Deleting it ends the links to the present pane.
    std::shared_ptr<const SideBySide> m_shown;
    QLabel* m_caption;
    widgets::Banner* m_warning;
    QTabWidget* m_tabs;
    widgets::ResourcesPage* m_resources;
    widgets::WaitsPage* m_waits;
    widgets::DiffPage* m_isa;
    widgets::DiffPage* m_source;
    widgets::KernelsPage* m_kernels;
    widgets::MemoryPage* m_memory;
    widgets::TimingPage* m_timing;
    widgets::LaunchForm* m_launch;
    widgets::OutputPage* m_output;
};

} // namespace heddle::window
