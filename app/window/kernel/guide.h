#pragma once

#include "app/window/kernel/document.h"
#include "engine/kernel/guidance/trial.h"
#include "widgets/kernel/guidance/guidance_cards.h"

namespace heddle::window {

/// Keeps the advice on a document's selected kernel up to date, and tries its suggestions.
class Guide : public QObject {
    Q_OBJECT

public:
    /// Advice that was `saved` is only shown.
    Guide(Document& document, EngineThread& engine, std::shared_ptr<const Advice> saved);
    ~Guide() override;

    widgets::GuidanceState state() const;
    /// On every kernel of the document, with the state's own for the selected one. What it gives runs on a worker.
    std::function<std::shared_ptr<const Advice>(const std::stop_token&)> adviceOnAll();
    /// When it is done, the document previews the edit.
    void tryEdit(std::size_t suggestion, RunOptions options);
    void stop();
    /// Null unless it was tried on the document as it is now, and was neither wrong nor failed.
    const Version* editOf(std::size_t suggestion) const;

signals:
    void changed();
    /// Only the progress of a trial has changed.
    void advanced();

private:
    struct KeptAdvice;

    void refresh();
    void submit(std::function<Advice(const std::stop_token&)> advise);
    void findEditedLines();
    void screenEdits();
    void abandon();
    bool isOutdated() const;

    Document& m_document;
    EngineThread& m_engine;

    bool m_isSaved;
    widgets::GuidanceState m_state;
    Version m_version; ///< What the advice is of, or will be.
    std::string m_kernel;
    std::optional<std::size_t> m_faults; ///< Of the glance that it goes by. Absent if nothing ran.
    std::uint64_t m_revision = 0;
    ProgressWatch m_trialProgress;
    std::map<std::size_t, Version> m_edits;
    std::shared_ptr<KeptAdvice> m_onAll;
};

} // namespace heddle::window
