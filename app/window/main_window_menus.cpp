#include "app/window/common/examples.h"
#include "app/window/kernel/results_pane.h"
#include "app/window/kernel/workbench_bar.h"
#include "app/window/main_window.h"
#include "widgets/kernel/source/find_bar.h"

#include "app/window/studies/program_pane.h"
#include "engine/base/input_guard.h"
#include "engine/program/build/source_survey.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/icons.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/side_by_side_page.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/summary/summary_page.h"

#include "app/window/studies/predictions_pane.h"
#include "engine/compile/source/dialect.h"
#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace heddle::window {
namespace {

bool isEditable(SourcePane& pane) {
    return pane.document().isEditable();
}

bool hasEditableText(SourcePane& pane) {
    return pane.isEditable();
}

bool compiles(SourcePane& pane) {
    return isEditable(pane) && !pane.document().isStale();
}

} // namespace

QAction* MainWindow::addPaneAction(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                                   const Condition& condition, const std::function<void(SourcePane&)>& action) {
    QAction* added = menu->addAction(text, key, this, [this, action] {
        if (SourcePane* pane = m_files->front())
            action(*pane);
    });
    added->setObjectName(name);
    m_paneActions.emplace_back(added, condition);
    return added;
}

void MainWindow::alsoForStudies(QAction* action, const StudyCondition& condition,
                                const std::function<void(StudyPane&)>& work) {
    connect(action, &QAction::triggered, this, [this, work] {
        if (StudyPane* study = m_files->frontStudy())
            work(*study);
    });
    m_studyActions.emplace_back(action, condition);
}

void MainWindow::buildFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const QAction* create = menu->addAction(tr("&New"), QKeySequence::New, m_opener, &FileOpener::create);
    const QAction* open = menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path = m_opener->askForFileToOpen(tr("Open")); !path.isEmpty())
            m_opener->open(path.toStdString());
    });
    menu->addAction(tr("Open &folder…"), this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a folder, such as Triton's cache"));
            !path.isEmpty())
            m_opener->open(path.toStdString());
    });
    connect(m_welcome, &widgets::WelcomePage::newRequested, create, &QAction::trigger);
    connect(m_welcome, &widgets::WelcomePage::openRequested, open, &QAction::trigger);
    const auto askForBaseline = [this](QWidget&) {
        if (const QString path = m_opener->askForFileToOpen(tr("Open as baseline")); !path.isEmpty())
            m_opener->openAsBaseline(path.toStdString());
    };
    alsoForStudies(
        addPaneAction(menu, "openBaseline", tr("Open as &baseline…"), tr("Ctrl+Shift+O"), {}, askForBaseline),
        &StudyPane::canCompare, askForBaseline);
    addPaneAction(
        menu, "gitBaseline", tr("Baseline from &git…"), tr("Ctrl+Shift+G"),
        [](SourcePane& pane) { return isEditable(pane) && !pane.path().empty(); },
        [this](SourcePane&) { m_project->askForRevision(); });
    QMenu* headers = menu->addMenu(tr("Open &header"));
    QAction* included = addPaneAction(headers, "openHeader", tr("At the cursor"), tr("F2"), isEditable,
                                      [this](SourcePane&) { m_project->openIncludedHeader(); });
    included->setParent(this);
    connect(headers, &QMenu::aboutToShow, this, [this, headers, included] {
        headers->clear();
        headers->addAction(included);
        for (const Path& header :
             m_files->front() != nullptr ? m_files->front()->document().headers() : std::vector<Path>())
            headers->addAction(widgets::plainTitle(QString::fromStdString(header)), this,
                               [this, header] { m_project->showPlace(header, 1, 1); });
    });
    QMenu* recent = menu->addMenu(tr("Open re&cent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : OpenFiles::recentFiles())
            recent->addAction(widgets::plainTitle(path), this, [this, path] { m_opener->open(path.toStdString()); });
    });
    QAction* last = menu->addAction(tr("Reopen the last files"), tr("Ctrl+Shift+T"), this,
                                    [this] { m_opener->open(lastWorkspace()); });
    last->setEnabled(pathExists(lastWorkspace()));
    QMenu* examples = menu->addMenu(tr("Open e&xample"));
    for (const widgets::Example& example : bundledExamples())
        examples->addAction(example.title, this, [this, name = example.name] { openExample(name); });

    menu->addSeparator();
    QAction* save = addPaneAction(menu, "save", tr("&Save"), QKeySequence::Save, hasEditableText,
                                  [this](SourcePane& pane) { m_saver->saveSource(pane, false); });
    const auto hasResult = [](const StudyPane& study) { return !study.exports().empty(); };
    alsoForStudies(save, hasResult, [this](StudyPane& study) { m_saver->exportStudy(study.exports().front()); });
    addPaneAction(menu, "saveAs", tr("Save &as…"), tr("Ctrl+Shift+S"), hasEditableText,
                  [this](SourcePane& pane) { m_saver->saveSource(pane, true); });
    addPaneAction(menu, "saveExperiment", tr("Save &experiment as…"), tr("Ctrl+E"), isEditable,
                  [this](SourcePane& pane) { m_saver->saveExperiment(pane, true); });
    addPaneAction(
        menu, "saveReport", tr("Save &report…"), {}, [](SourcePane& pane) { return pane.document().view() != nullptr; },
        [this](SourcePane&) { m_saver->saveReport(); });
    addPaneAction(
        menu, "saveComparison", tr("Save co&mparison…"), {},
        [](SourcePane& pane) { return pane.document().hasComparison(); },
        [this](SourcePane&) { m_saver->saveComparison(); });
    addPaneAction(
        menu, "saveRunResult", tr("Save r&un result…"), {},
        [](SourcePane& pane) { return pane.document().runResult() != nullptr; },
        [this](SourcePane&) { m_saver->saveRunResult(); });
    addPaneAction(
        menu, "saveAdvice", tr("Save a&dvice…"), {},
        [](SourcePane& pane) { return pane.guide().state().advice != nullptr; },
        [this](SourcePane&) { m_saver->saveAdvice(); });
    addPaneAction(
        menu, "saveSweep", tr("Save s&weep…"), {},
        [](SourcePane& pane) { return pane.sweeper().state().sweep != nullptr; },
        [this](SourcePane&) { m_saver->saveSweep(); });
    menu->addAction(tr("Save wor&kspace…"), tr("Ctrl+Alt+S"), this, &MainWindow::saveWorkspace)
        ->setObjectName("saveWorkspace");
    QMenu* exports = menu->addMenu(tr("Expor&t"));
    exports->setObjectName("exports");
    m_paneActions.emplace_back(exports->menuAction(), [](SourcePane& pane) { return pane.document().hasComparison(); });
    m_studyActions.emplace_back(exports->menuAction(), hasResult);
    connect(exports, &QMenu::aboutToShow, this, [this, exports] {
        exports->clear();
        for (const StudyPane::Export& file : m_saver->exports())
            exports->addAction(tr("%1…").arg(file.title), this, [this, file] { m_saver->exportStudy(file); })
                ->setObjectName(file.extension);
    });
    menu->addSeparator();
    // Queued, so that the pane that comes to the front is not closed too.
    const auto close = [this](QWidget&) {
        QMetaObject::invokeMethod(this, [this] { m_saver->closePane(m_files->currentIndex()); }, Qt::QueuedConnection);
    };
    alsoForStudies(addPaneAction(menu, "close", tr("C&lose"), tr("Ctrl+W"), {}, close), {}, close);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::buildEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    addPaneAction(menu, "undo", tr("&Undo"), QKeySequence::Undo, hasEditableText,
                  [](SourcePane& pane) { pane.editor().undo(); });
    addPaneAction(menu, "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), hasEditableText,
                  [](SourcePane& pane) { pane.editor().redo(); });
    menu->addSeparator();
    addPaneAction(menu, "find", tr("&Find…"), QKeySequence::Find, {},
                  [](SourcePane& pane) { pane.findBar().open(false); });
    addPaneAction(menu, "findNext", tr("Find &next"), tr("F3"), {},
                  [](SourcePane& pane) { pane.findBar().findNext(); });
    addPaneAction(menu, "findPrevious", tr("Find &previous"), tr("Shift+F3"), {},
                  [](SourcePane& pane) { pane.findBar().findPrevious(); });
    addPaneAction(menu, "replace", tr("R&eplace…"), tr("Ctrl+H"), hasEditableText,
                  [](SourcePane& pane) { pane.findBar().open(true); });
    addPaneAction(menu, "goToLine", tr("&Go to line…"), tr("Ctrl+G"), {}, [this](SourcePane& pane) {
        bool accepted = false;
        const int line =
            QInputDialog::getInt(this, tr("Go to line"), tr("Line"), 1, 1, pane.editor().lines(), 1, &accepted);
        pane.editor().goTo(accepted ? static_cast<std::uint32_t>(line) : 0, 0);
    });
    menu->addSeparator();
    menu->addAction(tr("&Settings…"), tr("Ctrl+Shift+P"), this, &MainWindow::editSettings);
}

void MainWindow::buildViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("&Overview of all open files"), tr("F10"), m_overview, &OverviewKeeper::showOverview)
        ->setObjectName("overview");
    menu->addAction(tr("Next file"), tr("Ctrl+PgDown"), this, [this] {
        m_files->setCurrentIndex((m_files->currentIndex() + 1) % std::max(m_files->count(), 1));
    });
    addPaneAction(menu, "switchFocus", tr("Switch between editor and results"), tr("Ctrl+J"), {},
                  [this](SourcePane& pane) {
                      if (pane.editor().hasFocus())
                          m_results->pages().focusPage();
                      else
                          pane.editor().setFocus();
                  });
    menu->addSeparator();
    ResultPages& pages = m_results->pages();
    for (std::size_t number = 0; number < pages.sections().size(); ++number)
        addPaneAction(menu, "showPage", pages.sections()[number].title, pages.sections()[number].key, {},
                      [&pages, number](SourcePane&) { pages.turnToNumber(number); });
    addPaneAction(menu, "toggleWholeWindow", tr("Toggle side by side in the whole window"), tr("F11"), {},
                  [&pages](SourcePane&) {
                      pages.turnToSection(pages.sideBySide);
                      pages.sideBySide->wholeWindow().toggle();
                  });
    menu->addSeparator();
    addPaneAction(menu, "wrap", tr("Toggle line &wrapping"), tr("Alt+Z"), {}, [](SourcePane& pane) {
        pane.editor().setWrapMode(pane.editor().wrapMode() == QsciScintilla::WrapNone ? QsciScintilla::WrapWord
                                                                                      : QsciScintilla::WrapNone);
    });
    addPaneAction(menu, "zoomIn", tr("&Larger text"), QKeySequence::ZoomIn, {},
                  [](SourcePane& pane) { pane.editor().zoomIn(); });
    addPaneAction(menu, "zoomOut", tr("&Smaller text"), QKeySequence::ZoomOut, {},
                  [](SourcePane& pane) { pane.editor().zoomOut(); });
    menu->addSeparator();
    m_showsRail = menu->addAction(tr("&Kernels and versions"));
    m_showsRail->setCheckable(true);
    m_showsRail->setChecked(true);
    connect(m_showsRail, &QAction::toggled, this, &MainWindow::arrangePanes);
    menu->addAction(m_problemsDock->toggleViewAction());
    for (QAction* action : {m_showsRail, m_problemsDock->toggleViewAction()})
        m_paneActions.emplace_back(action, nullptr);
}

ProgramPane* MainWindow::offerProgram(SourcePane& pane) {
    if ((pane.isTextModified() || pane.path().empty()) && !m_saver->saveSource(pane, false))
        return nullptr;
    const std::optional<ProgramOrigin> origin = programOriginOf(pane.document().experiment());
    const Path source = origin ? origin->source : pane.path();
    for (ProgramPane* earlier : m_files->findChildren<ProgramPane*>()) {
        if (earlier->path() == source || isSameFile(earlier->path(), source)) {
            m_files->setCurrentWidget(earlier);
            return earlier;
        }
    }
    auto* program = new ProgramPane(source, m_engine, pane.document().experiment().resolvedOptions());
    if (origin)
        program->prefill(*origin);
    program->setInWorkspace(false);
    connect(program, &ProgramPane::runWanted, this, [this, program] {
        if (isPython(program->path()))
            m_files->allowScript(program->path());
        withRunOptions([&](const RunOptions& options) { program->run(options, m_devices.chosen().target); });
    });
    connect(program, &ProgramPane::lineWanted, this,
            [this](const Path& file, std::uint32_t line) { m_opener->openAt(file, line); });
    m_files->addStudy(program, tr("Program %1").arg(widgets::toQt(source.filename().native())));
    return program;
}

void MainWindow::buildRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    QAction* run = addPaneAction(menu, "run", tr("&Run"), tr("F5"), isEditable, [this](SourcePane& pane) {
        withRunOptions([&](const RunOptions& options) { pane.document().run(options); });
    });
    QAction* stop = addPaneAction(
        menu, "stop", tr("&Stop"), tr("Shift+F5"),
        [](SourcePane& pane) {
            return pane.document().isRunning() || pane.guide().state().trying || pane.sweeper().state().isRunning;
        },
        [](SourcePane& pane) {
            pane.document().stop();
            pane.guide().stop();
            pane.sweeper().stop();
        });
    alsoForStudies(run, &StudyPane::canRun, [this](StudyPane& study) {
        withRunOptions([&](const RunOptions& options) { study.run(options, m_devices.chosen().target); });
    });
    alsoForStudies(stop, &StudyPane::canStop, &StudyPane::stop);
    QAction* program = addPaneAction(
        menu, "runProgram", tr("Run pr&ogram…"), tr("Ctrl+F5"),
        [](SourcePane& pane) {
            const std::optional<SourceFile>& source = pane.document().current().source;
            return isPython(pane.owner().path()) ||
                   (isEditable(pane) && source && program::definesMain(source->text)) ||
                   programOriginOf(pane.document().experiment()).has_value();
        },
        [this](SourcePane& pane) { offerProgram(pane.owner()); });
    program->setToolTip(tr("Build and run the whole program, to get each kernel's real launch and data"));
    addPaneAction(
        menu, "predictAcross", tr("Predict on &every GPU"), {},
        [](SourcePane& pane) {
            return compiles(pane) && !pane.document().isCompiling() && pane.document().current().module &&
                   pane.document().currentRun();
        },
        [this](SourcePane& pane) {
            auto* predictions = new PredictionsPane(pane.path(), m_engine, nullptr);
            predictions->setInWorkspace(false);
            m_files->addStudy(predictions, tr("GPUs for %1").arg(pane.name()));
            predictions->predict(pane.document().launchedVersion());
        });
    addPaneAction(
        menu, "plan", tr("P&lan the buffers"), tr("F4"),
        [](SourcePane& pane) { return compiles(pane) && !pane.document().experiment().launches.empty(); },
        [this](SourcePane& pane) { m_opener->planChain(pane); });
    addPaneAction(
        menu, "showAsTrace", tr("Show the run as a &trace"), {},
        [](SourcePane& pane) { return pane.document().runResult() != nullptr; },
        [this](SourcePane& pane) { m_opener->showRunAsTrace(pane); });
    addPaneAction(
        menu, "pack", tr("&Pack as a job…"), {},
        [](SourcePane& pane) {
            return compiles(pane) && !pane.document().isCompiling() && pane.document().current().module;
        },
        [this](SourcePane&) {
            withRunOptions([&](const RunOptions& options) { m_saver->packJob(options.settings); });
        });
    menu->addSeparator();
    menu->addAction(tr("Remote &devices…"), this, &MainWindow::editDevices);
    const auto addSwitch = [&](const QString& text, bool RunSettings::* setting) {
        menu->addAction(text, this, [this, setting](bool checked) { m_devices.settings().*setting = checked; })
            ->setCheckable(true);
    };
    addSwitch(tr("&Flush the GPU's cache when timing"), &RunSettings::flushCache);
    menu->addAction(tr("Dis&patches in a sample…"), this, [this] {
        std::uint32_t& dispatches = m_devices.settings().dispatches;
        dispatches = static_cast<std::uint32_t>(
            QInputDialog::getInt(this, tr("Timing"), tr("Dispatches in each sample (0 lets Heddle choose):"),
                                 static_cast<int>(dispatches), 0, 10000));
    });
    addSwitch(tr("Check the &GPU against the CPU executor"), &RunSettings::checkWithCpu);
    menu->addAction(tr("Search e&very workgroup for races"), this,
                    [this](bool checked) {
                        RunSettings& settings = m_devices.settings();
                        settings.searchesWithoutBound = checked;
                        settings.profiledWorkgroups = checked ? std::optional(allWorkgroups) : std::nullopt;
                    })
        ->setCheckable(true);
    menu->addSeparator();
    QAction* baseline = addPaneAction(menu, "setBaseline", tr("Set &baseline"), tr("Ctrl+B"), compiles,
                                      [](SourcePane& pane) { pane.document().keepVersion(tr("Baseline"), true); });
    alsoForStudies(baseline, &StudyPane::canCompare, &StudyPane::setBaseline);
    addPaneAction(menu, "keepVersion", tr("&Keep this version"), tr("Ctrl+K"), compiles,
                  [](SourcePane& pane) { pane.document().keepVersion(tr("Kept"), false); });
    menu->addSeparator();
    addPaneAction(menu, "recompile", tr("&Compile again"), tr("F7"), isEditable,
                  [](SourcePane& pane) { pane.document().recompile(); });
    QAction* options = addPaneAction(menu, "options", tr("Compile &options…"), tr("Ctrl+,"), isEditable,
                                     [this](SourcePane& pane) { editOptions(pane); });

    run->setIcon(widgets::iconOf(widgets::Icon::Run, widgets::Tone::Better));
    run->setToolTip(tr("Run the kernel and its baseline on equal inputs: compare their outputs and memory profiles, "
                       "and on a GPU their times (F5)"));
    stop->setIcon(widgets::iconOf(widgets::Icon::Stop));
    baseline->setIcon(widgets::iconOf(widgets::Icon::Flag, widgets::Tone::Accent));
    baseline->setToolTip(tr("Compare further edits with the code as it is now (Ctrl+B)"));
    options->setIcon(widgets::iconOf(widgets::Icon::Options));
    // These two show only their icons.
    stop->setPriority(QAction::LowPriority);
    options->setPriority(QAction::LowPriority);
    m_bar->addSeparator();
    m_bar->addActions({run, stop, baseline, options});
    m_bar->addWhileEnabled(*program);
}

void MainWindow::buildGuidanceMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Guidance"));
    widgets::GuidanceCards* page = &m_results->guidance();
    ResultPages& pages = m_results->pages();
    const auto stepper = [&pages, page](int by) {
        return [&pages, page, by](SourcePane&) {
            pages.turnToSection(pages.summary);
            page->step(by);
        };
    };
    addPaneAction(menu, "nextSuggestion", tr("&Next suggestion"), tr("F8"), {}, stepper(1));
    addPaneAction(menu, "previousSuggestion", tr("&Previous suggestion"), tr("Shift+F8"), {}, stepper(-1));
    addPaneAction(menu, "trySuggestion", tr("&Try suggestion"), tr("F9"), isEditable, [&pages, page](SourcePane&) {
        pages.turnToSection(pages.summary);
        page->trySelected();
    });
    addPaneAction(menu, "applySuggestion", tr("&Apply suggestion"), tr("Ctrl+F9"), isEditable,
                  [page](SourcePane&) { page->applySelected(); });
    menu->addSeparator();
    addPaneAction(menu, "tune", tr("Start or stop t&uning"), tr("F6"), isEditable, [&pages](SourcePane&) {
        pages.turnToSection(pages.tune);
        pages.tune->toggle();
    });
}

void MainWindow::buildHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keys"), tr("F1"), this, &MainWindow::showShortcuts);
    menu->addAction(tr("&About Heddle"), this, [this] {
        QMessageBox::about(this, tr("About Heddle"),
                           tr("Heddle %1, a workbench for tuning GPU kernels.\n\nIt is free software under the GNU "
                              "General Public License, version 3 or later.")
                                   .arg(HEDDLE_VERSION) +
                               QStringLiteral("\n\n") + tr("The translations are model-made."));
    });
}

void MainWindow::withRunOptions(const std::function<void(const RunOptions&)>& action) {
    if (m_bar->fitTargetToDevice())
        emit m_files->done(tr("Heddle changed the target to match the device. You can try a suggestion or pack a job "
                              "once the source has compiled for the new target."));
    try {
        action(m_devices.runOptions());
    } catch (const Error& error) {
        emit m_files->failed(tr("%1: %2").arg(m_devices.chosen().name, widgets::engineText(messageOf(error))));
    }
}

void MainWindow::showShortcuts() {
    std::vector<std::vector<widgets::Cell>> rows;
    for (const QAction* action : menuBar()->findChildren<QAction*>())
        if (!action->shortcut().isEmpty())
            rows.push_back({{action->shortcut().toString(QKeySequence::NativeText)}, {action->text().remove(u'&')}});
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Keys"));
    auto* table = new widgets::Table(tr("Keys"));
    table->showRows({{tr("Key")}, {tr("Action")}}, std::move(rows), {1});
    (new QVBoxLayout(&dialog))->addWidget(table);
    dialog.resize(520, 600);
    dialog.exec();
}

} // namespace heddle::window
