#pragma once

#include "app/window/common/device_list.h"
#include "app/window/common/engine_thread.h"
#include "app/window/files/file_opener.h"
#include "app/window/files/file_saver.h"
#include "app/window/files/overview_keeper.h"
#include "app/window/files/project_files.h"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace heddle::widgets {
class ProblemsView;
class VerdictStrip;
class WelcomePage;
} // namespace heddle::widgets

namespace heddle::window {

class ProgramPane;
class Rail;
class ResultsPane;

class WorkbenchBar;

/// Lays out the panes and offers the actions. It neither loads nor analyses anything itself.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    OpenFiles& files() const { return *m_files; }

    FileOpener& opener() const { return *m_opener; }

    FileSaver& saver() const { return *m_saver; }

    DeviceList& devices() { return m_devices; }

    void openExample(const QString& name);
    /// Nothing is being loaded, compiled, compared, run or saved.
    bool isIdle() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Condition = std::function<bool(SourcePane&)>;
    using StudyCondition = std::function<bool(const StudyPane&)>;

    using Arrangement = std::map<std::string, std::string>;

    /// An action on the file in front, enabled while there is one and it meets `condition`.
    QAction* addPaneAction(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                           const Condition& condition, const std::function<void(SourcePane&)>& action);
    /// Makes one of those work on a file that is no kernel too.
    void alsoForStudies(QAction* action, const StudyCondition& condition, const std::function<void(StudyPane&)>& work);
    void buildPanes();
    void buildFileMenu();
    void buildEditMenu();
    void buildViewMenu();
    void buildRunMenu();
    void buildGuidanceMenu();
    void buildHelpMenu();
    void editOptions(SourcePane& pane);
    /// Opens the pane in which a source is run as a whole program.
    /// Null if the user does not save the file.
    ProgramPane* offerProgram(SourcePane& pane);
    void editDevices();
    void editSettings();
    void setToolchain(const QString& toolchain);
    /// Where what was open is kept when the window closes.
    static Path lastWorkspace();
    Arrangement layoutNow() const;
    void applyLayout(Arrangement layout);
    void restoreSettings();
    void storeSettings();
    void saveWorkspace();
    void showShortcuts();
    /// Runs `action` with the options of the chosen device, or says why they are of no use.
    void withRunOptions(const std::function<void(const RunOptions&)>& action);
    void showFront();
    void arrangePanes();
    void showProblems(SourcePane* pane);
    void makeRoomForResults(bool wanted);
    void showActivity();

    EngineThread m_engine;
    DeviceList m_devices{m_engine};
    OpenFiles* m_files;
    FileOpener* m_opener;
    FileSaver* m_saver;
    ProjectFiles* m_project;
    OverviewKeeper* m_overview;
    widgets::VerdictStrip* m_strip;
    ResultsPane* m_results;
    WorkbenchBar* m_bar;
    Rail* m_rail;
    widgets::ProblemsView* m_problems;
    widgets::WelcomePage* m_welcome;
    widgets::Banner* m_banner;
    QStackedWidget* m_pages;
    QSplitter* m_railSplitter;
    QSplitter* m_splitter;   ///< Between the editor and the results.
    QByteArray m_usualSplit; ///< Kept while the results have more room.
    QLabel* m_activity;
    QDockWidget* m_problemsDock;
    std::optional<Diagnostic::Severity> m_gravestProblem;
    QAction* m_showsRail = nullptr;
    QPointer<SourcePane> m_linked;
    std::vector<std::pair<QAction*, Condition>> m_paneActions;
    std::vector<std::pair<QAction*, StudyCondition>> m_studyActions;
};

} // namespace heddle::window
