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
        std::function<std::string()> render; ///< It runs on a worker.
    };

    StudyPane(Path path, EngineThread& engine);
    ~StudyPane() override;

    const Path& path() const { return m_path; }

    void setSettings(const CompilerSettings& settings) { m_settings = settings; }

    /// Not if its file alone cannot bring it back.
    bool isInWorkspace() const { return m_isInWorkspace; }

    void setInWorkspace(bool isIn) { m_isInWorkspace = isIn; }

    virtual widgets::PageStack& pages() const = 0;
    /// The first is what Save writes.
    virtual std::vector<Export> exports() const = 0;

    virtual bool canCompare() const { return false; }

    virtual void openAsBaseline(const Path& /*other*/) {}

    virtual void setBaseline() {}

    /// Returns a function that writes the pane's choices and baseline for a workspace. That function is run on a worker
    /// thread.
    virtual std::function<Json()> state() const { return {}; }

    /// What it adds to the Overview, with no name or path.
    virtual std::optional<analysis::Input> input() const { return std::nullopt; }

    /// False if it has none of that kind.
    virtual bool showEvidence(const analysis::Evidence& evidence) {
        return evidence.kind == analysis::EvidenceKind::Formats;
    }

    virtual bool canRun() const { return false; }

    virtual void run(const RunOptions& /*options*/, const std::string& /*target*/) {}

    virtual bool canStop() const = 0;
    virtual void stop() = 0;

signals:
    void failed(const QString& message);
    /// What it has to show.
    void changed();
    void fileWanted(const heddle::Path& path);
    /// By the name that a trace has for it.
    void kernelWanted(const std::string& name);

protected:
    EngineThread& engine() const { return m_engine; }

    const CompilerSettings& settings() const { return m_settings; }

    void layOut(QWidget* banner, QWidget* content);
    /// For pages that stay hidden until there is something on them. In front, they get the keyboard.
    void showContent();

private:
    Path m_path;
    EngineThread& m_engine;
    CompilerSettings m_settings;
    bool m_isInWorkspace = true;
};

/// As CSV, Markdown and HTML.
void addWriteupExports(std::vector<StudyPane::Export>& files, const QString& title,
                       const std::function<Writeup()>& writeup);

} // namespace heddle::window
