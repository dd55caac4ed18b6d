#pragma once

#include "app/window/kernel/source_pane.h"
#include "app/window/studies/study_pane.h"

#include <QTabWidget>

namespace heddle::window {

/// The tabs of the open files. FileOpener fills them, and FileSaver saves and closes them.
class OpenFiles : public QTabWidget {
    Q_OBJECT

public:
    OpenFiles(EngineThread& engine, QWidget* parent = nullptr);
    ~OpenFiles() override;

    /// Each of these is null unless the tab has such a pane.
    SourcePane* paneAt(int index) const;
    SourcePane* front() const;
    StudyPane* frontStudy() const;
    Path frontPath() const;

    const CompilerSettings& settings() const { return m_settings; }

    void setSettings(const CompilerSettings& settings);

    /// From now until Heddle ends, it may run this Python file to compile its kernels.
    void allowScript(const Path& path);

    /// With an `includer`, the piece is one of that pane's headers.
    SourcePane& add(const Workpiece& piece, SourcePane* includer = nullptr);
    void addStudy(StudyPane* pane, const QString& title);
    /// Brings the file that has this kernel of a trace to the front.
    void showKernel(const std::string& traced);

    static QStringList recentFiles();
    void remember(const Path& path);

signals:
    /// Another pane is in front, or something in that pane has changed.
    void frontChanged();
    void recentFilesChanged();
    /// The results of any open file have changed.
    void resultsChanged();
    void sourceAdded(heddle::window::SourcePane* pane);
    void studyAdded(heddle::window::StudyPane* pane);
    void layoutWanted(const std::map<std::string, std::string>& layout);
    /// The evidence is in the file in front.
    void kernelEvidenceWanted(const heddle::analysis::Evidence& evidence, bool tries);
    void failed(const QString& message);
    void done(const QString& message);

private:
    EngineThread& m_engine;
    CompilerSettings m_settings;
};

} // namespace heddle::window
