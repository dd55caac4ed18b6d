#include "app/window/open_files.h"

#include "app/window/common/examples.h"
#include "engine/code/binary/binary_report.h"
#include "engine/run/job/run_json.h"
#include "engine/kernel/guidance/advice_json.h"
#include "engine/base/input_guard.h"
#include "engine/code/comparison_json.h"
#include "engine/code/report_json.h"
#include "engine/kernel/tune/sweep_json.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace heddle::window {
namespace {

using widgets::toQt;

constexpr qsizetype mostRecentFiles = 10;

/// Source that is not in a file, or no longer is.
Workpiece unsavedPiece(const Path& path, const std::string& text) {
    const Path named = path.empty() ? std::filesystem::current_path() / "untitled.hip" : path;
    return {.path = path,
            .current = {.source = SourceFile{named, text}, .experiment = {.folder = named.parent_path()}},
            .shownText = text};
}

std::shared_ptr<const Workspace> workspaceOf(const Workpiece& piece) {
    const auto* found = std::get_if<std::shared_ptr<const Workspace>>(piece.other.get());
    return found != nullptr ? *found : nullptr;
}

Workpiece pieceToRecover(const UnsavedWork& work) {
    for (const Path& path : {work.experimentPath, work.path}) {
        try {
            if (Workpiece piece = openWorkpiece(path); piece.current.source && piece.path == work.path)
                return piece;
        } catch (const std::exception&) {
            continue; // The file is gone or damaged, which makes the copy all the more precious.
        }
    }
    return unsavedPiece(work.path, "");
}

} // namespace

OpenFiles::OpenFiles(EngineThread& engine, QWidget* parent)
    : QTabWidget(parent), m_engine(engine),
      m_settings{.toolchain = QSettings().value("toolchain").toString().toStdString()} {
    setObjectName("openFiles");
    setAccessibleName(tr("Open files"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(this, &QTabWidget::currentChanged, this, &OpenFiles::frontChanged);
    connect(this, &QTabWidget::tabCloseRequested, this, &OpenFiles::closePane);
}

OpenFiles::~OpenFiles() {
    for (SourcePane* pane : findChildren<SourcePane*>())
        if (&pane->owner() != pane)
            delete pane;
}

SourcePane* OpenFiles::paneAt(int index) const {
    return qobject_cast<SourcePane*>(widget(index));
}

SourcePane* OpenFiles::front() const {
    return paneAt(currentIndex());
}

Path OpenFiles::frontPath() const {
    if (const SourcePane* pane = front())
        return pane->path();
    return frontStudy() != nullptr ? frontStudy()->path() : Path();
}

void OpenFiles::setSettings(const CompilerSettings& settings) {
    m_settings = settings;
    for (SourcePane* pane : findChildren<SourcePane*>())
        pane->document().setSettings(settings);
    for (StudyPane* study : findChildren<StudyPane*>())
        study->setSettings(settings);
}

SourcePane& OpenFiles::add(const Workpiece& piece, SourcePane* includer) {
    auto* pane = new SourcePane(piece, m_engine, m_settings, includer);
    const auto showState = [this, pane] {
        setTabText(indexOf(pane),
                   widgets::plainTitle(pane->isMissing() ? tr("%1 (deleted)").arg(pane->name()) : pane->name()) +
                       (pane->isModified() ? QStringLiteral(" •") : QString()));
        setTabToolTip(indexOf(pane), widgets::plainTooltip(toQt(pane->path().native())));
        if (pane == front())
            emit frontChanged();
    };
    connect(pane, &SourcePane::stateChanged, this, showState);
    connect(&pane->guide(), &Guide::changed, this, &OpenFiles::resultsChanged);
    setCurrentIndex(addTab(pane, QString()));
    showState();
    pane->setFocus();
    return *pane;
}

void OpenFiles::open(const Path& path, const std::function<void(Experiment&)>& adjust) {
    const auto work = [path, adjust, usesProject = m_settings.usesProject](const std::stop_token&) {
        Workpiece piece = openWorkpiece(path, usesProject);
        if (adjust)
            adjust(piece.current.experiment);
        if (const std::string& target = piece.current.experiment.options.target;
            piece.current.binary && target != defaultTargetName)
            piece.current = completeVersion(piece.current, target, {}, {});
        if (adjust && piece.baseline)
            adjust(piece.baseline->experiment);
        const bool isStudy = piece.other && !workspaceOf(piece);
        return std::pair(isStudy ? prepareStudy(piece.path, *piece.other) : nullptr, piece);
    };
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, path](const Outcome<std::pair<StudyMaker, Workpiece>>& outcome) {
                        if (!outcome.value) {
                            emit failed(outcome.error);
                        } else if (const StudyMaker& make = outcome.value->first) {
                            remember(path);
                            addStudy(make(m_engine), toQt(path.filename().native()));
                        } else if (const auto workspace = workspaceOf(outcome.value->second)) {
                            remember(path);
                            restoreTab(workspace, 0, nullptr);
                        } else {
                            show(path, outcome.value->second);
                        }
                    });
}

void OpenFiles::show(const Path& path, const Workpiece& piece) {
    if (piece.counters && front() == nullptr) {
        emit failed(tr("%1 holds measured counters. Open the kernel or the run result that they belong to first.")
                        .arg(toQt(path.native())));
        return;
    }
    remember(path);
    if (piece.counters) {
        front()->document().setCounters(piece.counters);
        return;
    }
    for (SourcePane* pane : findChildren<SourcePane*>()) {
        if (pane->path() == piece.path && pane->isEditable() &&
            (piece.experimentPath().empty() || pane->experimentPath() == piece.experimentPath())) {
            setCurrentWidget(pane);
            return;
        }
    }
    add(piece);
}

void OpenFiles::openAsBaseline(const Path& path) {
    if (StudyPane* study = frontStudy())
        study->openAsBaseline(path);
    SourcePane* pane = front();
    if (pane == nullptr)
        return;
    const auto work = [path](const std::stop_token&) {
        Workpiece piece = openWorkpiece(path);
        if (!piece.current.source && !piece.current.report)
            fail("{}: has no source and no report, so it cannot be the baseline of a kernel", path.string());
        return piece;
    };
    m_engine.submit(pane, RequestKind::Independent, work, [this, pane](Outcome<Workpiece> outcome) {
        if (!outcome.value) {
            emit failed(outcome.error);
            return;
        }
        Version& version = outcome.value->current;
        if (version.source && outcome.value->experimentPath().empty())
            version.experiment = pane->document().experiment();
        pane->document().addBaseline(std::move(version));
    });
}

void OpenFiles::create() {
    add(unsavedPiece({}, starterSource()));
}

void OpenFiles::recoverUnsavedWork() {
    const RecoveryFile::Orphans orphans = RecoveryFile::adoptOrphans();
    for (const RecoveryFile::Orphan& orphan : orphans.whole)
        add(pieceToRecover(orphan.work)).recover(orphan);
    if (!orphans.damaged.empty())
        emit failed(
            tr("A copy of unsaved edits is damaged, and could not be recovered. It is kept, so that you can take "
               "text from it; delete it to end this message. %1")
                .arg(widgets::engineText(orphans.damaged).join(u' ')));
}

QString OpenFiles::askForFileToOpen(const QString& title) {
    return QFileDialog::getOpenFileName(this, title, toQt(frontPath().parent_path().native()),
                                        tr("All files (*);;Source (*.hip *.cu *.cuh *.cpp *.cc *.cxx *.h *.hpp);;"
                                           "Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb);;Models "
                                           "(*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx "
                                           "*.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)"));
}

Path OpenFiles::askForFileToSave(const QString& title, const Path& suggested) {
    return QFileDialog::getSaveFileName(this, title, toQt(suggested.native())).toStdString();
}

bool OpenFiles::mayReplace(SourcePane& pane, const Path& path) {
    if (!pane.wouldReplaceNewer(path))
        return true;
    setCurrentWidget(&pane);
    QMessageBox question(QMessageBox::Warning, tr("The file has changed"),
                         tr("Another program changed %1 after you opened it. Replace that version with yours?")
                             .arg(toQt(path.filename().native())),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QAbstractButton* replace = question.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

bool OpenFiles::refuseIfOpen(const Path& output, const Path& exception) {
    std::vector<Path> inputs;
    for (SourcePane* pane : findChildren<SourcePane*>()) {
        inputs.insert(inputs.end(), {pane->path(), pane->experimentPath()});
        std::ranges::copy(pane->document().headers(), std::back_inserter(inputs));
    }
    for (const StudyPane* study : findChildren<StudyPane*>())
        inputs.push_back(study->path());
    const bool isOpen = !isSameFile(output, exception) &&
                        std::ranges::any_of(inputs, [&](const Path& input) { return isSameFile(output, input); });
    if (isOpen)
        emit failed(tr("%1 is open here, so it was not replaced. Choose another name.").arg(toQt(output.native())));
    return isOpen;
}

bool OpenFiles::saveSource(SourcePane& pane, bool askForName) {
    const Path path = askForName || pane.path().empty()
                          ? askForFileToSave(tr("Save source"), pane.path().empty() ? "kernel.hip" : pane.path())
                          : pane.path();
    if (path.empty() || !mayReplace(pane, path) || !pane.saveSource(path))
        return false;
    remember(path);
    emit done(tr("Saved %1").arg(toQt(path.native())));
    return true;
}

bool OpenFiles::saveExperiment(SourcePane& shown, bool askForName) {
    SourcePane& pane = shown.owner();
    // An experiment names its source, so that needs a file first.
    if (pane.path().empty() && !saveSource(pane, true))
        return false;
    Path path = pane.experimentPath();
    if (askForName || path.empty())
        path =
            askForFileToSave(tr("Save experiment"), path.empty() ? Path(pane.path()).replace_extension(".toml") : path);
    if (path.empty() || refuseIfOpen(path, pane.experimentPath()) || !mayReplace(pane, path) ||
        !pane.saveExperiment(path))
        return false;
    emit done(tr("Saved %1").arg(toQt(path.native())));
    return true;
}

bool OpenFiles::closePane(int index) {
    SourcePane* pane = paneAt(index);
    if (pane == nullptr) {
        const std::unique_ptr<QWidget> study(widget(index));
        removeTab(index);
        return true;
    }
    for (SourcePane* header : findChildren<SourcePane*>())
        if (header != pane && &header->owner() == pane && !closePane(indexOf(header)))
            return false;
    pane->checkDisk();
    if (pane->isModified()) {
        setCurrentWidget(pane);
        const QString edited =
            pane->isTextModified() ? tr("Save the changes to %1?") : tr("Save the launch of %1 as an experiment?");
        QMessageBox question(
            QMessageBox::Warning, tr("Unsaved changes"),
            (pane->isMissing() ? tr("%1 is no longer on disk. Save it again?") : edited).arg(pane->name()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer == QMessageBox::Cancel)
            return false;
        if (answer == QMessageBox::Save && ((pane->isTextModified() && !saveSource(*pane, false)) ||
                                            (pane->isLaunchModified() && !saveExperiment(*pane, false))))
            return false;
    }
    removeTab(indexOf(pane));
    delete pane;
    return true;
}

bool OpenFiles::closeAll() {
    while (count() > 0)
        if (!closePane(count() - 1))
            return false;
    return true;
}

void OpenFiles::saveResult(const QString& title, const char* extension, const std::function<std::string()>& render) {
    const Path path =
        askForFileToSave(title, Path(frontPath().empty() ? "kernel" : frontPath()).replace_extension(extension));
    if (!path.empty())
        write(path, render);
}

void OpenFiles::write(const Path& path, const std::function<std::string()>& render) {
    if (refuseIfOpen(path))
        return;
    const auto work = [path, render](const std::stop_token&) {
        writeFileAtomically(path, render());
        return toQt(path.native());
    };
    m_engine.submit(this, RequestKind::Save, work, [this](const Outcome<QString>& outcome) {
        if (outcome.value)
            emit done(tr("Saved %1").arg(*outcome.value));
        else
            emit failed(outcome.error);
    });
}

void OpenFiles::saveReport() {
    saveResult(tr("Save report"), ".report.json", [view = front()->document().view()] {
        CompileReport report = view->current.report;
        if (isQuickToAnalyse(report))
            analyseAll(report);
        return dumpJson(toJson(report));
    });
}

void OpenFiles::saveComparison() {
    saveResult(tr("Save comparison"), ".comparison.json",
               [comparison = front()->document().comparison()] { return dumpJson(toJson(comparison())); });
}

void OpenFiles::saveRunResult() {
    saveResult(tr("Save run result"), ".result.json",
               [result = front()->document().runResult()] { return dumpJson(toJson(*result)); });
}

void OpenFiles::saveAdvice() {
    saveResult(tr("Save advice"), ".advice.json",
               [advice = front()->guide().state().advice] { return dumpJson(toJson(*advice)); });
}

void OpenFiles::saveSweep() {
    saveResult(tr("Save sweep"), ".sweep.json",
               [sweep = front()->sweeper().state().sweep] { return dumpJson(toJson(*sweep)); });
}

void OpenFiles::packJob(RunSettings settings) {
    settings.returnedBytes = 0;
    if (const auto job = front()->document().job(settings))
        saveResult(tr("Pack a job for heddle-runner"), ".job", [job] { return encodeJob(job({})); });
}

QStringList OpenFiles::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void OpenFiles::remember(const Path& path) {
    QStringList recent = recentFiles();
    recent.prepend(toQt(std::filesystem::absolute(path).lexically_normal().native()));
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
    emit recentFilesChanged();
}

} // namespace heddle::window
