#pragma once

#include "app/window/files/open_files.h"

namespace heddle::window {

/// Opens files, workspaces and recovered edits in new tabs.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(OpenFiles& files, EngineThread& engine);

    /// `adjust` may change the experiment of the file and of its baseline before they are first compiled.
    void open(const Path& path, const std::function<void(Experiment&)>& adjust = {});
    /// Brings a file to the front, and if it is open already, goes to that line.
    void openAt(const Path& path, std::uint32_t line);
    void openAsBaseline(const Path& path);
    void create();
    void recoverUnsavedWork();
    QString askForFileToOpen(const QString& title);
    /// Opens a plan of the pane's chain of launches.
    void planChain(SourcePane& shown);
    void showRunAsTrace(SourcePane& pane);

signals:
    /// A workspace had the Overview open.
    void overviewWanted();

private:
    void showArrivals();
    void show(const Path& path, const Workpiece& piece);
    /// Goes from the tab of one capture to that of the kernel which the user chose in it, if that was captured too.
    void openCaptureOfChosenKernel(SourcePane& pane);
    /// Opens the tabs from `index` on. `wanted` is the one to bring to the front at the end.
    void restoreTab(const std::shared_ptr<const Workspace>& workspace, std::size_t index,
                    const QPointer<QWidget>& wanted);

    OpenFiles& m_files;
    EngineThread& m_engine;
    /// Files are read side by side, and get their tabs in the order given. One that is still being read has no function
    /// yet.
    std::deque<std::shared_ptr<std::function<void()>>> m_arrivals;
};

} // namespace heddle::window
