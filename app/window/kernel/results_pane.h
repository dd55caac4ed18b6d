#pragma once

#include "app/window/kernel/result_pages.h"
#include "app/window/kernel/source_pane.h"
#include "engine/analysis/analysis.h"

#include <QPointer>

namespace heddle::widgets {
class VerdictStrip;
} // namespace heddle::widgets

namespace heddle::window {

using UseOfRunOptions = std::function<void(const RunOptions&)>;

/// Fills the pages and the verdict strip for the file in front, and links them with its editor.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    /// The strip runs across the whole window, so the window lays it out.
    explicit ResultsPane(widgets::VerdictStrip& strip, QWidget* parent = nullptr);

    void showFor(SourcePane& pane);
    void showEvidence(const analysis::Evidence& evidence, bool tries);

    ResultPages& pages() const { return *m_pages; }

    widgets::GuidanceCards& guidance() const;

signals:
    /// `use` is called at once with those of the chosen device, unless they are of no use.
    void runOptionsWanted(const heddle::window::UseOfRunOptions& use);
    void saveExperimentRequested();
    /// In a file that is not in front. With no name, the document's own source.
    void placeWanted(const QString& file, std::uint32_t line);
    /// The same, for the first line of a kernel that the user has chosen.
    void kernelPlaceWanted(const QString& file, std::uint32_t line);
    void headerEditWanted(const heddle::Path& header, const std::string& bytes);

protected:
    void changeEvent(QEvent* event) override;

private:
    void linkPages();
    void linkToEditor(SourcePane& pane);
    void linkDocument(Document& document);
    void light(const std::string& file, std::uint32_t line, const std::vector<std::uint32_t>& related = {});
    std::string fileOfCode() const;
    void turnToFirstPage();
    void refresh();
    void offerSections();
    void showWhileInFront();
    void turnToRun(const RunResult* run);

    void linkGuidance(SourcePane& pane);
    void linkTuning(SourcePane& pane);
    void linkVariants(SourcePane& pane);
    void turnToPreview();
    void showGuidance();
    void apply(std::size_t suggestion);
    void showPreviewBanner(const Preview& preview);
    void endPreview();

    void linkVerdict();
    void turnToOutputs();
    void showVerdict();
    void showStrip();
    bool allowsBetter() const;
    QString subjectOf(const Document& document) const;
    void showWarning(Document& document);

    QPointer<SourcePane> m_pane;
    QPointer<Document> m_document;
    QPointer<QObject> m_connections; ///< Deleting it ends the links to the present pane.
    std::shared_ptr<const SideBySide> m_shown;
    bool m_showsBetter = false; ///< How the pages that call a figure better were last filled.
    Verdict m_verdict;          ///< The document's, or its preview's.
    /// What the Summary page was last filled from.
    std::tuple<std::shared_ptr<const SideBySide>, std::shared_ptr<const RunResult>, QString> m_summarised;
    widgets::VerdictStrip& m_strip;
    widgets::Banner* m_warning;
    ResultPages* m_pages;
    QWidget* m_previewOrigin = nullptr; ///< The section to go back to.
};

} // namespace heddle::window
