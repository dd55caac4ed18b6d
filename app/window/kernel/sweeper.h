#pragma once

#include "app/window/kernel/document.h"
#include "widgets/kernel/tune/tune_page.h"

namespace heddle::window {

/// Runs a document's sweeps on a snapshot of it, and opens their candidates side by side.
class Sweeper : public QObject {
    Q_OBJECT

public:
    Sweeper(Document& document, EngineThread& engine, std::shared_ptr<const Sweep> saved);
    ~Sweeper() override;

    const widgets::TuneState& state() const { return m_state; }

    /// The text and the budget become the experiment's own.
    void start(const std::string& tuningText, std::uint64_t budget, std::size_t jobs, const RunOptions& options);
    void stop();
    /// When it is done, the document previews the two.
    void compare(std::size_t before, std::size_t after, const RunOptions& options);
    void useValuesOf(std::size_t candidate);

signals:
    void changed();

private:
    struct Progress;
    void takeProgress();

    Document& m_document;
    EngineThread& m_engine;
    widgets::TuneState m_state;
    std::shared_ptr<Progress> m_progress;
    QTimer m_poll;
};

} // namespace heddle::window
