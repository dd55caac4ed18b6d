#pragma once

#include "app/window/kernel/source_pane.h"

#include "app/window/studies/overview_pane.h"
#include "engine/session/workspace.h"
#include <QTabWidget>

namespace heddle::window {

/// The open files, a tab each, and the questions that opening, saving and closing them put to the user.
class OpenFiles : public QTabWidget {
    Q_OBJECT

public:
    OpenFiles(EngineThread& engine, QWidget* parent = nullptr);
    ~OpenFiles() override;

    /// Each is null unless such a pane is in front.
    SourcePane* front() const;
    StudyPane* frontStudy() const;
    Path frontPath() const;

    const CompilerSettings& settings() const { return m_settings; }

    void setSettings(const CompilerSettings& settings);

    /// `adjust` may change the experiment of the file and of its baseline before they are first compiled.
    void open(const Path& path, const std::function<void(Experiment&)>& adjust = {});
    void openAsBaseline(const Path& path);
    void askForRevision();
    void openRevisionAsBaseline(SourcePane& pane, const std::string& revision);
    /// Brings a file of the document in front into view: a header, or with no path, its own source. With a `column`,
    /// the cursor goes there too.
    void showPlace(const Path& file, std::uint32_t line, std::uint32_t column);
    /// Opens one of its headers, and puts these bytes in the editor as an edit that is not saved.
    void editHeader(const Path& header, const std::string& bytes);
    /// That of the line with the cursor.
    void openIncludedHeader();
    void create();
    void recoverUnsavedWork();
    QString askForFileToOpen(const QString& title);

    /// These return false if the user cancels or the file cannot be written.
    bool saveSource(SourcePane& pane, bool askForName);
    bool saveExperiment(SourcePane& shown, bool askForName);
    bool closePane(int index);
    bool closeAll();

    void saveReport();
    void saveComparison();
    void saveRunResult();
    void saveAdvice();
    void saveSweep();
    void packJob(RunSettings settings);
    /// Opens a plan of its chain of launches.
    void planChain(SourcePane& shown);
    void showRunAsTrace(SourcePane& pane);
    void showOverview();
    /// `layout` is the window's own.
    void saveWorkspace(const Path& path, const std::map<std::string, std::string>& layout);
    /// Brings the file that has it to the front.
    void showKernel(const std::string& traced);
    /// Of the file in front.
    std::vector<StudyPane::Export> exports() const;
    void exportStudy(const StudyPane::Export& file);

    static QStringList recentFiles();

signals:
    /// The pane in front, or something in it.
    void frontChanged();
    void recentFilesChanged();
    /// Those of any open file.
    void resultsChanged();
    void layoutWanted(const std::map<std::string, std::string>& layout);
    /// Of the file in front.
    void kernelEvidenceWanted(const heddle::analysis::Evidence& evidence, bool tries);
    void failed(const QString& message);
    void done(const QString& message);

private:
    using StudyMaker = std::function<StudyPane*(EngineThread&)>;

    /// Does the slow part, on a worker.
    static StudyMaker prepareStudy(const Path& path, const OpenedFile& file);
    void addStudy(StudyPane* pane, const QString& title);
    std::vector<InputMaker> gatherInputs() const;
    static StudyMaker restoredStudy(const Workpiece& piece, const Json& state, const CompilerSettings& settings,
                                    const std::stop_token& stop);
    std::function<Workspace()> workspace(const std::map<std::string, std::string>& layout) const;
    /// And those after it. `wanted` is the one to bring to the front at the end.
    void restoreTab(const std::shared_ptr<const Workspace>& workspace, std::size_t index,
                    const QPointer<QWidget>& wanted);
    /// Asks the user, if another program has changed the file.
    bool mayReplace(SourcePane& pane, const Path& path);
    /// Says so and returns true if a tab shows that file, or depends on it.
    bool refuseIfOpen(const Path& output, const Path& exception = {});
    void write(const Path& path, const std::function<std::string()>& render);
    void showEvidence(const analysis::Source& source, const analysis::Evidence& evidence, bool tries);
    void show(const Path& path, const Workpiece& piece);
    void withFileInFront(const Path& file, const std::function<void(SourcePane&)>& action);
    SourcePane* paneAt(int index) const;
    SourcePane& add(const Workpiece& piece, SourcePane* includer = nullptr);
    void remember(const Path& path);
    Path askForFileToSave(const QString& title, const Path& suggested);
    void saveResult(const QString& title, const char* extension, const std::function<std::string()>& render);

    EngineThread& m_engine;
    CompilerSettings m_settings;
};

} // namespace heddle::window
