#pragma once

#include "app/window/common/engine_thread.h"
#include "engine/analysis/analyser.h"
#include "engine/base/writeup.h"
#include "engine/launch/run.h"

#include <QWidget>

namespace heddle::widgets {
class PageStack;
} // namespace heddle::widgets

namespace heddle::window {

/// An open file that is no kernel, such as a graph to plan. It has the whole window to itself.
class StudyPane : public QWidget {
    Q_OBJECT

public:
    /// A file that it can write.
    struct Export {
        QString title;
        const char* extension;
        std::function<std::string()> render; ///< Makes the file's bytes, on a worker thread.
    };

    StudyPane(Path path, EngineThread& engine);
    ~StudyPane() override;

    const Path& path() const { return m_path; }

    void setSettings(const CompilerSettings& settings) { m_settings = settings; }

    /// False for a pane that its file alone could not bring back, such as the trace of an unsaved run.
    bool isInWorkspace() const { return m_isInWorkspace; }

    void setInWorkspace(bool isIn) { m_isInWorkspace = isIn; }

    virtual widgets::PageStack& pages() const = 0;
    /// The files that the pane can write. Save writes the first.
    virtual std::vector<Export> exports() const = 0;

    virtual bool canCompare() const { return false; }

    virtual void openAsBaseline(const Path& /*other*/) {}

    virtual void setBaseline() {}

    /// Returns a function that writes the pane's choices and baseline for a workspace. That function is run on a worker
    /// thread.
    virtual std::function<Json()> state() const { return {}; }

    /// The result that the pane adds to the Overview. The caller fills in the name and the path.
    virtual std::optional<analysis::Input> input() const { return std::nullopt; }

    /// Turns to the evidence. Returns false if the pane has no evidence of that kind.
    virtual bool showEvidence(const analysis::Evidence& evidence) {
        return evidence.kind == analysis::EvidenceKind::Formats;
    }

    virtual bool canRun() const { return false; }

    virtual void run(const RunOptions& /*options*/, const std::string& /*target*/) {}

    virtual bool canStop() const = 0;
    virtual void stop() = 0;

signals:
    void failed(const QString& message);
    /// The pane's result has changed.
    void changed();
    void fileWanted(const heddle::Path& path);
    /// The user asked to see a kernel, by the name that a trace has for it.
    void kernelWanted(const std::string& name);

protected:
    EngineThread& engine() const { return m_engine; }

    const CompilerSettings& settings() const { return m_settings; }

    void layOut(QWidget* banner, QWidget* content);
    /// For pages that stay hidden until there is something on them. In front, they get the keyboard.
    void showContent();
    /// Runs `write` on a worker thread, and then asks for the file that it returns to be opened.
    void openWhenWritten(const std::function<Path(const std::stop_token&)>& write);

private:
    Path m_path;
    EngineThread& m_engine;
    CompilerSettings m_settings;
    bool m_isInWorkspace = true;
};

/// Adds three exports of the write-up: CSV, Markdown and HTML.
void addWriteupExports(std::vector<StudyPane::Export>& files, const QString& title,
                       const std::function<Writeup()>& writeup);

} // namespace heddle::window
