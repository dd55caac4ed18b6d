#pragma once

#include "app/window/files/open_files.h"

namespace heddle::window {

/// Saves and closes the open files, and puts the questions to the user that this needs.
class FileSaver : public QObject {
    Q_OBJECT

public:
    FileSaver(OpenFiles& files, EngineThread& engine);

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
    /// `layout` is the arrangement of the window.
    void saveWorkspace(const Path& path, const std::map<std::string, std::string>& layout);
    /// The files that the pane in front can write.
    std::vector<StudyPane::Export> exports() const;
    void exportStudy(const StudyPane::Export& file);

private:
    /// Asks the user, if another program has changed the file.
    bool mayReplace(SourcePane& pane, const Path& path);
    /// Says so and returns true if a tab shows that file, or depends on it.
    bool refuseIfOpen(const Path& output, const Path& exception = {});
    Path askForFileToSave(const QString& title, const Path& suggested);
    void saveResult(const QString& title, const char* extension, const std::function<std::string()>& render);
    void write(const Path& path, const std::function<std::string()>& render);
    std::function<Workspace()> workspace(const std::map<std::string, std::string>& layout) const;

    OpenFiles& m_files;
    EngineThread& m_engine;
};

} // namespace heddle::window
