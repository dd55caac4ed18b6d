#include "app/window/files/file_opener.h"

#include "app/window/common/examples.h"
#include "app/window/studies/order_pane.h"
#include "app/window/studies/plan_pane.h"
#include "app/window/studies/study_panes.h"
#include "engine/base/input_guard.h"
#include "engine/kernel/version/target_survey.h"
#include "engine/launch/captured_launch.h"
#include "engine/session/workspace.h"
#include "engine/studies/order/readers/readers.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

#include <QFileDialog>

namespace heddle::window {
namespace {

using widgets::toQt;

/// Source that is not in a file, or no longer is.
Workpiece unsavedPiece(const Path& path, const std::string& text) {
    const Path named = path.empty() ? std::filesystem::current_path() / "untitled.hip" : path;
    return {.path = path,
            .current = {.source = SourceFile{named, text}, .experiment = {.folder = named.parent_path()}},
            .shownText = text};
}

Workpiece pieceToRecover(const UnsavedWork& work) {
    for (const Path& path : {work.experimentPath, work.path}) {
        try {
            if (Workpiece piece = openForEditing(path); piece.current.source && piece.path == work.path)
                return piece;
        } catch (const std::exception&) {
            continue; // The file is gone or damaged, which makes the copy all the more precious.
        }
    }
    return unsavedPiece(work.path, "");
}

void applyTab(Workpiece& piece, const Workspace::Tab& tab, const std::stop_token& stop) {
    piece.comparison.pairs = {tab.kernels};
    piece.baseline = tab.baseline;
    try {
        if (const Target* target = findTarget(tab.target); target != nullptr && piece.current.source)
            retarget(piece.current.experiment.options, *target);
        if (tab.baseline && !tab.baseline->binaryPath.empty())
            piece.baseline = openForEditing(tab.baseline->binaryPath).current;
        if (piece.current.binary && !tab.target.empty())
            piece.current = completeVersion(piece.current, tab.target, {}, stop);
    } catch (const Error& error) {
        piece.warning = error.message();
        piece.baseline =
            piece.baseline && (piece.baseline->source || piece.baseline->report) ? piece.baseline : std::nullopt;
    }
}

} // namespace

FileOpener::FileOpener(OpenFiles& files, EngineThread& engine) : QObject(&files), m_files(files), m_engine(engine) {
    connect(&files, &OpenFiles::studyAdded, this, [this](const StudyPane* pane) {
        connect(pane, &StudyPane::fileWanted, this, [this](const Path& path) { open(path); });
    });
    connect(&files, &OpenFiles::sourceAdded, this, [this](SourcePane* pane) {
        connect(pane, &SourcePane::fileWanted, this, [this](const Path& path) { open(path); });
        if (&pane->owner() == pane)
            connect(&pane->document(), &Document::kernelShown, this,
                    [this, pane] { openCaptureOfChosenKernel(*pane); });
    });
}

void FileOpener::open(const Path& path, const std::function<void(Experiment&)>& adjust) {
    const auto work = [path, adjust, settings = m_files.settings()](const std::stop_token& stop) {
        Workpiece piece = openForEditing(path, settings.usesProject);
        if (adjust)
            adjust(piece.current.experiment);
        if (const std::string& target = piece.current.experiment.options.target;
            piece.current.binary && target != defaultTargetName)
            piece.current = completeVersion(piece.current, target, {}, {});
        if (adjust && piece.baseline)
            adjust(piece.baseline->experiment);
        return std::pair(piece.file.workspace ? nullptr : prepareStudy(piece, {}, settings, stop), piece);
    };
    const auto arrival = m_arrivals.emplace_back(std::make_shared<std::function<void()>>());
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, path, arrival](Outcome<std::pair<StudyMaker, Workpiece>> outcome) {
                        *arrival = [this, path, read = std::move(outcome)] {
                            if (!read.value) {
                                emit m_files.failed(read.error);
                            } else if (const StudyMaker& make = read.value->first) {
                                m_files.remember(path);
                                m_files.addStudy(make(m_engine), toQt(path.filename().native()));
                            } else if (const auto workspace = read.value->second.file.workspace) {
                                m_files.remember(path);
                                restoreTab(workspace, 0, nullptr);
                            } else {
                                show(path, read.value->second);
                            }
                        };
                        showArrivals();
                    });
}

void FileOpener::openAt(const Path& path, std::uint32_t line) {
    for (SourcePane* pane : m_files.findChildren<SourcePane*>()) {
        if (isSameFile(pane->path(), path)) {
            m_files.setCurrentWidget(pane);
            pane->editor().goTo(line, 1);
            return;
        }
    }
    open(path);
}

void FileOpener::showArrivals() {
    while (!m_arrivals.empty() && *m_arrivals.front()) {
        const auto next = m_arrivals.front();
        m_arrivals.pop_front();
        (*next)();
    }
}

void FileOpener::show(const Path& path, const Workpiece& piece) {
    if (piece.file.counters && m_files.front() == nullptr) {
        emit m_files.failed(tr("%1 holds measured counters. First open the kernel or run result that they belong to, "
                               "then open this file again.")
                                .arg(toQt(path.native())));
        return;
    }
    m_files.remember(path);
    if (piece.file.counters) {
        m_files.front()->document().setCounters(piece.file.counters);
        return;
    }
    for (SourcePane* pane : m_files.findChildren<SourcePane*>()) {
        if (pane->path() == piece.path && (pane->isEditable() || pane->document().isPrecompiled()) &&
            (piece.experimentPath().empty() || pane->experimentPath() == piece.experimentPath())) {
            m_files.setCurrentWidget(pane);
            return;
        }
    }
    const SourcePane& added = m_files.add(piece);
    // A script that was opened only to be run makes way for its kernel's experiment.
    for (SourcePane* pane : m_files.findChildren<SourcePane*>())
        if (pane != &added && pane->path() == piece.path && pane->document().needsRunOfScript() && !pane->isModified())
            emit m_files.tabCloseRequested(m_files.indexOf(pane));
}

void FileOpener::openCaptureOfChosenKernel(SourcePane& pane) {
    const Document& document = pane.document();
    // Two kernels that are compared with each other need the data of one experiment.
    if (!document.experiment().comment.starts_with(capturedMark) || !document.current().report ||
        document.choice().after.empty() || !document.choice().before.empty())
        return;
    const auto work = [experiment = document.experiment(), report = document.current().report,
                       kernel = document.choice().after,
                       usesProject = m_files.settings().usesProject](const std::stop_token&) {
        const Path found = findCaptureBeside(experiment, report->kernelNames(), kernel);
        return found.empty() ? Workpiece() : openForEditing(found, usesProject);
    };
    const auto arrive = [this, &pane, kernel = document.choice().after](const Outcome<Workpiece>& outcome) {
        if (!outcome.value || m_files.front() == nullptr || &m_files.front()->owner() != &pane ||
            pane.document().choice().after != kernel)
            return;
        const Workpiece& piece = *outcome.value;
        if (piece.experimentPath().empty())
            return;
        if (pane.isTextModified()) {
            pane.say(widgets::Tone::Caution,
                     tr("The launch of this kernel was captured in %1. To open that capture, save your edits and "
                        "choose the kernel again.")
                         .arg(toQt(piece.experimentPath().filename().native())));
            return;
        }
        show(piece.experimentPath(), piece);
        if (Document& shown = m_files.front()->document(); shown.view())
            shown.choose({shown.choice().before, kernel});
        // The tab that is left behind goes back to its own kernel.
        if (const std::vector<Launch>& own = pane.document().experiment().launches; !own.empty())
            pane.document().choose({"", own.front().kernel});
    };
    m_engine.submit(&pane, RequestKind::Independent, work, arrive);
}

void FileOpener::openAsBaseline(const Path& path) {
    if (StudyPane* study = m_files.frontStudy())
        study->openAsBaseline(path);
    SourcePane* pane = m_files.front();
    if (pane == nullptr)
        return;
    const auto work = [path](const std::stop_token&) {
        Workpiece piece = openForEditing(path);
        if (!piece.current.source && !piece.current.report)
            fail("{}: has no source and no report, so it cannot be the baseline of a kernel", path.string());
        return piece;
    };
    m_engine.submit(pane, RequestKind::Independent, work, [this, pane](Outcome<Workpiece> outcome) {
        if (!outcome.value) {
            emit m_files.failed(outcome.error);
            return;
        }
        Version& version = outcome.value->current;
        if (version.source && outcome.value->experimentPath().empty())
            version.experiment = pane->document().experiment();
        pane->document().addBaseline(std::move(version));
    });
}

void FileOpener::create() {
    m_files.add(unsavedPiece({}, starterSource()));
}

void FileOpener::recoverUnsavedWork() {
    const RecoveryFile::Orphans orphans = RecoveryFile::adoptOrphans();
    for (const RecoveryFile::Orphan& orphan : orphans.whole)
        m_files.add(pieceToRecover(orphan.work)).recover(orphan);
    if (!orphans.damaged.empty())
        emit m_files.failed(tr("A backup of unsaved edits is damaged and could not be restored. Heddle has kept the "
                               "backup so that you can copy text from it. Delete it to stop this message. %1")
                                .arg(widgets::engineText(orphans.damaged).join(u' ')));
}

QString FileOpener::askForFileToOpen(const QString& title) {
    return QFileDialog::getOpenFileName(
        &m_files, title, toQt(m_files.frontPath().parent_path().native()),
        tr("All files (*);;Source (*.hip *.cu *.py *.ptx *.cuh *.cpp *.cc *.cxx *.h *.hpp);;"
           "Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb *.cubin *.fatbin);;Models "
           "(*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx "
           "*.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)"));
}

void FileOpener::planChain(SourcePane& shown) {
    SourcePane& pane = shown.owner();
    const auto work =
        [version = Version{.source = pane.document().current().source, .experiment = pane.document().experiment()},
         settings = m_files.settings()](const std::stop_token& stop) {
            return planSubjectOf(PlanSubject::Chain{requestOf(version, settings), version.experiment}, {}, stop);
        };
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, path = pane.experimentPath().empty() ? pane.path() : pane.experimentPath(),
                     name = pane.name()](const Outcome<PlanSubject>& outcome) {
                        if (outcome.value)
                            m_files.addStudy(new PlanPane(path, *outcome.value, m_engine), tr("Plan of %1").arg(name));
                        else
                            emit m_files.failed(tr("%1 cannot be planned: %2").arg(name, outcome.error));
                    });
}

void FileOpener::showRunAsTrace(SourcePane& pane) {
    try {
        m_files.addStudy(new OrderPane(pane.path(), m_engine,
                                       std::make_shared<const order::Orders>(
                                           order::derive(order::eventsOfRun(*pane.document().runResult())))),
                         tr("Run of %1").arg(pane.name()));
        m_files.frontStudy()->setInWorkspace(!pane.isEditable());
    } catch (const Error& error) {
        emit m_files.failed(widgets::engineText(messageOf(error)));
    }
}

void FileOpener::restoreTab(const std::shared_ptr<const Workspace>& workspace, std::size_t index,
                            const QPointer<QWidget>& wanted) {
    if (index >= workspace->tabs.size()) {
        if (!wanted.isNull())
            m_files.setCurrentWidget(wanted);
        emit m_files.layoutWanted(workspace->layout);
        return;
    }
    const auto next = [this, workspace, index, wanted](bool opened) {
        restoreTab(workspace, index + 1,
                   opened && index == workspace->front ? QPointer(m_files.currentWidget()) : wanted);
    };
    const Workspace::Tab& tab = workspace->tabs[index];
    if (tab.path.empty()) {
        emit overviewWanted();
        next(true);
        return;
    }
    // One at a time, so that the tabs keep their order.
    const auto work = [workspace, &tab, settings = m_files.settings()](const std::stop_token& stop) {
        Workpiece piece = openForEditing(tab.path);
        StudyMaker make = prepareStudy(piece, tab.study, settings, stop);
        if (!make)
            applyTab(piece, tab, stop);
        return std::pair(std::move(make), std::move(piece));
    };
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, &tab, next](const Outcome<std::pair<StudyMaker, Workpiece>>& outcome) {
                        if (!outcome.value) {
                            emit m_files.failed(outcome.error);
                        } else if (const StudyMaker& make = outcome.value->first) {
                            m_files.addStudy(make(m_engine), widgets::toQt(tab.path.filename().native()));
                            m_files.frontStudy()->pages().turnTo(tab.page);
                        } else {
                            show(tab.path, outcome.value->second);
                            if (m_files.front() != nullptr)
                                m_files.front()->editor().goTo(tab.line, 0);
                        }
                        next(outcome.value.has_value());
                    });
}

} // namespace heddle::window
