#include "app/window/main_window.h"

#include "app/window/common/examples.h"
#include "app/window/kernel/rail.h"
#include "app/window/kernel/results_pane.h"
#include "app/window/kernel/workbench_bar.h"
#include "app/window/studies/program_pane.h"
#include "engine/base/input_guard.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/vendor_terms.h"
#include "widgets/kernel/compare/side_by_side_page.h"
#include "widgets/kernel/source/problems_view.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/summary/verdict_strip.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>

#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace heddle::window {

MainWindow::MainWindow()
    : m_files(new OpenFiles(m_engine)), m_opener(new FileOpener(*m_files, m_engine)),
      m_saver(new FileSaver(*m_files, m_engine)), m_project(new ProjectFiles(*m_files, m_engine)),
      m_overview(new OverviewKeeper(*m_files, m_engine)), m_strip(new widgets::VerdictStrip),
      m_results(new ResultsPane(*m_strip)), m_bar(new WorkbenchBar(m_devices)), m_rail(new Rail),
      m_problems(new widgets::ProblemsView), m_welcome(new widgets::WelcomePage(bundledExamples())),
      m_banner(new widgets::Banner), m_pages(new QStackedWidget), m_railSplitter(new QSplitter),
      m_splitter(new QSplitter), m_activity(widgets::plainLabel()), m_problemsDock(new QDockWidget(tr("Problems"))) {
    setAcceptDrops(true);
    buildPanes();
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    buildRunMenu();
    buildGuidanceMenu();
    buildHelpMenu();

    connect(m_files, &OpenFiles::frontChanged, this, &MainWindow::showFront);
    connect(&m_engine, &EngineThread::activityChanged, this, &MainWindow::showActivity);
    connect(m_files, &OpenFiles::failed, this,
            [this](const QString& message) { m_banner->say(widgets::Tone::Worse, message, {{tr("Close"), {}}}); });
    connect(m_files, &OpenFiles::done, this,
            [this](const QString& message) { statusBar()->showMessage(message, 5000); });
    connect(m_files, &OpenFiles::recentFilesChanged, this,
            [this] { m_welcome->showRecentFiles(OpenFiles::recentFiles()); });
    connect(m_files, &OpenFiles::sourceAdded, this, [this](SourcePane* pane) {
        connect(pane, &SourcePane::runOfScriptWanted, this, [this, pane] {
            // What a capture names has to wait for the Run button.
            if (ProgramPane* program = offerProgram(*pane);
                program != nullptr && !program->isPrefilled() && isSameFile(program->path(), pane->path()))
                emit program->runWanted();
        });
    });
    connect(m_opener, &FileOpener::overviewWanted, m_overview, &OverviewKeeper::showOverview);
    connect(m_overview, &OverviewKeeper::fileWanted, this, [this](const Path& path) { m_opener->open(path); });
    connect(m_files, &OpenFiles::kernelEvidenceWanted, m_results, &ResultsPane::showEvidence);
    connect(m_bar, &WorkbenchBar::devicesRequested, this, &MainWindow::editDevices);
    connect(m_results, &ResultsPane::runOptionsWanted, this, &MainWindow::withRunOptions);
    connect(m_results, &ResultsPane::saveExperimentRequested, this,
            [this] { m_saver->saveExperiment(*m_files->front(), false); });
    connect(m_welcome, &widgets::WelcomePage::exampleChosen, this, [this](const QString& name) { openExample(name); });
    connect(m_welcome, &widgets::WelcomePage::fileChosen, this,
            [this](const QString& path) { m_opener->open(path.toStdString()); });
    connect(m_problems, &widgets::ProblemsView::problemChosen, this, [this](const widgets::Problem& problem) {
        m_project->showPlace(problem.header, problem.header.empty() ? problem.line : problem.headerLine,
                             std::max(problem.column, 1U));
    });
    // Queued, since it changes the file in front, to which the sender is linked.
    connect(m_results, &ResultsPane::headerEditWanted, m_project, &ProjectFiles::editHeader);
    connect(
        m_results, &ResultsPane::placeWanted, this,
        [this](const QString& file, std::uint32_t line) {
            if (m_files->front() != nullptr)
                m_project->showPlace(file.toStdString(), line, 0);
        },
        Qt::QueuedConnection);

    connect(
        m_results, &ResultsPane::kernelPlaceWanted, this,
        [this](const QString& file, std::uint32_t line) {
            if (m_files->front() != nullptr)
                m_project->showKernelAt(file.toStdString(), line);
        },
        Qt::QueuedConnection);
    ResultPages& pages = m_results->pages();
    connect(m_bar, &WorkbenchBar::launchWanted, this, [&pages] { pages.turnToSection(pages.launch); });
    connect(&pages.sideBySide->wholeWindow(), &QAction::toggled, this, &MainWindow::arrangePanes);
    connect(&pages, &ResultPages::turned, this, &MainWindow::arrangePanes);
    connect(m_files, &OpenFiles::layoutWanted, this, &MainWindow::applyLayout);
    m_welcome->showRecentFiles(OpenFiles::recentFiles());
    restoreSettings();
}

MainWindow::~MainWindow() {
    // The documents use the engine thread, which as a member would otherwise go first.
    m_engine.disconnect(this);
    m_files->disconnect(this);
    delete m_files;
}

void MainWindow::buildPanes() {
    resize((screen()->availableSize() * 0.85).expandedTo({1280, 720}).boundedTo({1900, 1100}));
    m_banner->setObjectName("windowBanner");
    m_splitter->addWidget(m_files);
    m_splitter->addWidget(m_results);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({4850, 5150});
    m_pages->addWidget(m_welcome);
    m_railSplitter->addWidget(m_rail);
    m_railSplitter->addWidget(m_splitter);
    m_railSplitter->setStretchFactor(1, 1);
    m_railSplitter->setChildrenCollapsible(false);
    const int railWidth = 30 * fontMetrics().averageCharWidth();
    m_railSplitter->setSizes({railWidth, width() - railWidth});
    m_pages->addWidget(m_railSplitter);
    auto* centre = new QWidget;
    widgets::vbox({m_strip, m_banner, {m_pages, 1}}, centre, widgets::noGaps);
    setCentralWidget(centre);
    addToolBar(m_bar);
    m_activity->setWordWrap(false);
    statusBar()->addPermanentWidget(m_activity);

    m_problemsDock->setObjectName("problemsDock");
    m_problemsDock->setWidget(m_problems);
    addDockWidget(Qt::BottomDockWidgetArea, m_problemsDock);
}

void MainWindow::openExample(const QString& name) {
    try {
        m_opener->open(installExample(name));
    } catch (const Error& error) {
        emit m_files->failed(widgets::engineText(messageOf(error)));
    }
}

bool MainWindow::isIdle() const {
    SourcePane* pane = m_files->front();
    return m_engine.isIdle() && (pane == nullptr || (!pane->document().isCompiling() && !pane->document().isRunning()));
}

void MainWindow::showFront() {
    SourcePane* pane = m_files->front();
    const bool isStudy = m_files->frontStudy() != nullptr;
    m_pages->setCurrentWidget(pane != nullptr || isStudy ? static_cast<QWidget*>(m_railSplitter) : m_welcome);
    m_results->setHidden(isStudy);
    if (pane == nullptr)
        widgets::useTermsOf("");
    if (pane != nullptr && pane != m_linked)
        m_results->showFor(*pane);
    m_linked = pane;
    makeRoomForResults(pane != nullptr && !pane->isEditable() && pane->document().current().binary);
    m_bar->showFor(pane != nullptr ? &pane->document() : nullptr);
    if (pane != nullptr)
        m_rail->showFor(pane->owner());
    showProblems(pane);
    arrangePanes();
    setWindowTitle(pane != nullptr ? tr("%1[*] – Heddle").arg(pane->name()) : tr("Heddle[*]"));
    if (isStudy)
        setWindowTitle(
            tr("%1[*] – Heddle")
                .arg(m_files->tabText(m_files->currentIndex()).replace(QStringLiteral("&&"), QStringLiteral("&"))));
    setWindowModified(pane != nullptr && pane->isModified());
    showActivity();
}

/// The side-by-side view has the whole window only while it is in front.
void MainWindow::arrangePanes() {
    const ResultPages& pages = m_results->pages();
    const bool isKernel = m_files->front() != nullptr;
    QAction& wholeWindow = pages.sideBySide->wholeWindow();
    if (!isKernel || pages.section() != pages.sideBySide)
        wholeWindow.setChecked(false);
    m_strip->setVisible(isKernel);
    if (m_files->isHidden() != wholeWindow.isChecked()) {
        m_files->setHidden(wholeWindow.isChecked());
        if (wholeWindow.isChecked())
            m_results->pages().focusPage();
        else if (isKernel)
            m_files->front()->setFocus();
    }
    m_rail->setVisible(isKernel && m_showsRail->isChecked() && !wholeWindow.isChecked());
}

/// The list opens and closes as problems come and go. In between, it stays as the user leaves it.
void MainWindow::showProblems(SourcePane* pane) {
    const std::vector<widgets::Problem> problems =
        pane != nullptr ? pane->document().problems() : std::vector<widgets::Problem>();
    std::optional<Diagnostic::Severity> gravest;
    if (!problems.empty())
        gravest = std::ranges::count(problems, Diagnostic::Severity::Error, &widgets::Problem::severity) > 0
                      ? Diagnostic::Severity::Error
                      : Diagnostic::Severity::Warning;
    m_problems->showProblems(problems);
    if (std::exchange(m_gravestProblem, gravest) != gravest || pane == nullptr)
        m_problemsDock->setVisible(gravest.has_value());
}

/// A binary has no text to speak of, and its kernels have long names.
void MainWindow::makeRoomForResults(bool wanted) {
    if (wanted && m_usualSplit.isEmpty()) {
        m_usualSplit = m_splitter->saveState();
        m_splitter->setSizes({2500, 7500});
    } else if (!wanted && !m_usualSplit.isEmpty()) {
        m_splitter->restoreState(std::exchange(m_usualSplit, {}));
    }
}

void MainWindow::showActivity() {
    SourcePane* pane = m_files->front();
    for (const auto& [action, condition] : m_paneActions)
        action->setEnabled(pane != nullptr && (!condition || condition(*pane)));
    if (const StudyPane* study = m_files->frontStudy()) {
        for (const auto& [action, condition] : m_studyActions)
            action->setEnabled(!condition || condition(*study));
        m_bar->showForStudy(study->canRun());
    }
    QString activity = m_engine.isIdle() ? QString() : tr("◌ Working…");
    QString recipe;
    if (pane != nullptr) {
        const Document& document = pane->document();
        if (document.isCompiling())
            activity = tr("◌ Compiling…");
        else if (document.isRunning())
            activity = tr("◌ Running…");
        else if (const auto& report = document.current().report)
            activity = widgets::engineText(FixedPhrase(report->identity.compilerName));
        if (const auto& report = document.current().report; report && report->source && report->source->recipe)
            recipe = widgets::engineText(report->source->recipe->describe());
    }
    m_activity->setText(activity);
    m_activity->setToolTip(recipe.isEmpty() ? recipe : widgets::plainTooltip(recipe));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    storeSettings();
    event->setAccepted(m_saver->closeAll());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            m_opener->open(url.toLocalFile().toStdString());
}

} // namespace heddle::window
