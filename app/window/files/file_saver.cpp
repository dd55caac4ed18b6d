#include "app/window/files/file_saver.h"

#include "engine/analysis/comparison_writeups.h"
#include "engine/base/input_guard.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/comparison_format.h"
#include "engine/kernel/guidance/advice_format.h"
#include "engine/kernel/tune/sweep_format.h"
#include "engine/kernel/version/profiled_results.h"
#include "engine/session/workspace.h"
#include "widgets/common/page_stack.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace heddle::window {
namespace {

using widgets::toQt;

Workspace::Tab tabOf(SourcePane& pane) {
    const Document& document = pane.document();
    int line = 0;
    int column = 0;
    pane.editor().getCursorPosition(&line, &column);
    Workspace::Tab tab{pane.experimentPath().empty() ? pane.path() : pane.experimentPath(), 0,
                       document.target().toStdString(), document.choice(), static_cast<std::uint32_t>(line + 1)};
    if (const std::optional<std::size_t> index = document.baselineIndex()) {
        tab.baseline = document.versions().at(*index).version;
        tab.baseline->name = document.versions().at(*index).label;
    }
    return tab;
}

} // namespace

FileSaver::FileSaver(OpenFiles& files, EngineThread& engine) : QObject(&files), m_files(files), m_engine(engine) {
    connect(&files, &QTabWidget::tabCloseRequested, this, &FileSaver::closePane);
}

Path FileSaver::askForFileToSave(const QString& title, const Path& suggested) {
    return QFileDialog::getSaveFileName(&m_files, title, toQt(suggested.native())).toStdString();
}

bool FileSaver::mayReplace(SourcePane& pane, const Path& path) {
    if (!pane.wouldReplaceNewer(path))
        return true;
    m_files.setCurrentWidget(&pane);
    QMessageBox question(QMessageBox::Warning, tr("The file has changed"),
                         tr("Another program changed %1 after you opened it. Replace that version with yours?")
                             .arg(toQt(path.filename().native())),
                         QMessageBox::Cancel, &m_files);
    question.setTextFormat(Qt::PlainText);
    const QAbstractButton* replace = question.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

bool FileSaver::refuseIfOpen(const Path& output, const Path& exception) {
    std::vector<Path> inputs;
    for (SourcePane* pane : m_files.findChildren<SourcePane*>()) {
        inputs.insert(inputs.end(), {pane->path(), pane->experimentPath()});
        std::ranges::copy(pane->document().headers(), std::back_inserter(inputs));
    }
    for (const StudyPane* study : m_files.findChildren<StudyPane*>())
        inputs.push_back(study->path());
    const bool isOpen = !isSameFile(output, exception) &&
                        std::ranges::any_of(inputs, [&](const Path& input) { return isSameFile(output, input); });
    if (isOpen)
        emit m_files.failed(
            tr("%1 is open in Heddle, so it was not replaced. Choose another name.").arg(toQt(output.native())));
    return isOpen;
}

bool FileSaver::saveSource(SourcePane& pane, bool askForName) {
    const Path path = askForName || pane.path().empty()
                          ? askForFileToSave(tr("Save source"), pane.path().empty() ? "kernel.hip" : pane.path())
                          : pane.path();
    if (path.empty() || !mayReplace(pane, path) || !pane.saveSource(path))
        return false;
    m_files.remember(path);
    emit m_files.done(tr("Saved %1").arg(toQt(path.native())));
    return true;
}

bool FileSaver::saveExperiment(SourcePane& shown, bool askForName) {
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
    emit m_files.done(tr("Saved %1").arg(toQt(path.native())));
    return true;
}

bool FileSaver::closePane(int index) {
    SourcePane* pane = m_files.paneAt(index);
    if (pane == nullptr) {
        const std::unique_ptr<QWidget> study(m_files.widget(index));
        m_files.removeTab(index);
        return true;
    }
    for (SourcePane* header : m_files.findChildren<SourcePane*>())
        if (header != pane && &header->owner() == pane && !closePane(m_files.indexOf(header)))
            return false;
    pane->checkDisk();
    if (pane->isModified()) {
        m_files.setCurrentWidget(pane);
        const QString edited =
            pane->isTextModified() ? tr("Save the changes to %1?") : tr("Save the launch of %1 as an experiment?");
        QMessageBox question(
            QMessageBox::Warning, tr("Unsaved changes"),
            (pane->isMissing() ? tr("%1 is no longer on disk. Save it again?") : edited).arg(pane->name()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_files);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer == QMessageBox::Cancel)
            return false;
        if (answer == QMessageBox::Save && ((pane->isTextModified() && !saveSource(*pane, false)) ||
                                            (pane->isLaunchModified() && !saveExperiment(*pane, false))))
            return false;
    }
    m_files.removeTab(m_files.indexOf(pane));
    delete pane;
    return true;
}

bool FileSaver::closeAll() {
    while (m_files.count() > 0)
        if (!closePane(m_files.count() - 1))
            return false;
    return true;
}

void FileSaver::saveResult(const QString& title, const char* extension, const std::function<std::string()>& render) {
    const Path path = askForFileToSave(
        title, Path(m_files.frontPath().empty() ? "kernel" : m_files.frontPath()).replace_extension(extension));
    if (!path.empty())
        write(path, render);
}

void FileSaver::write(const Path& path, const std::function<std::string()>& render) {
    if (refuseIfOpen(path))
        return;
    const auto work = [path, render](const std::stop_token&) {
        writeFileAtomically(path, render());
        return toQt(path.native());
    };
    m_engine.submit(this, RequestKind::Save, work, [this](const Outcome<QString>& outcome) {
        if (outcome.value)
            emit m_files.done(tr("Saved %1").arg(*outcome.value));
        else
            emit m_files.failed(outcome.error);
    });
}

void FileSaver::saveReport() {
    const Document& document = m_files.front()->document();
    saveResult(tr("Save report"), ".report.json", [view = document.view(), run = document.currentRun()] {
        CompileReport report = view->current.report;
        if (isQuickToAnalyse(report))
            analyseAll(report);
        return dumpJson(toJson(Profiled<CompileReport>{std::move(report), withoutBaseline(run)}));
    });
}

void FileSaver::saveComparison() {
    const Document& document = m_files.front()->document();
    saveResult(tr("Save comparison"), ".comparison.json",
               [comparison = document.comparison(), run = document.currentRun()] {
                   return dumpJson(toJson(Profiled<Comparison>{comparison(), run}));
               });
}

void FileSaver::saveRunResult() {
    saveResult(tr("Save run result"), ".result.json",
               [result = m_files.front()->document().runResult()] { return dumpJson(toJson(*result)); });
}

void FileSaver::saveAdvice() {
    saveResult(tr("Save advice"), ".advice.json",
               [advice = m_files.front()->guide().state().advice] { return dumpJson(toJson(*advice)); });
}

void FileSaver::saveSweep() {
    saveResult(tr("Save sweep"), ".sweep.json",
               [sweep = m_files.front()->sweeper().state().sweep] { return dumpJson(toJson(*sweep)); });
}

void FileSaver::packJob(RunSettings settings) {
    settings.returnedBytes = settings.excerptElements = 0;
    if (const auto job = m_files.front()->document().job(settings))
        saveResult(tr("Pack a job for heddle-runner"), ".job", [job] { return encodeJob(job({})); });
}

std::vector<StudyPane::Export> FileSaver::exports() const {
    if (const StudyPane* study = m_files.frontStudy())
        return study->exports();
    std::vector<StudyPane::Export> files;
    if (SourcePane* pane = m_files.front(); pane != nullptr && pane->document().hasComparison())
        addWriteupExports(files, tr("Comparison"),
                          [comparison = pane->document().comparison()] { return analysis::writeupOf(comparison()); });
    return files;
}

void FileSaver::exportStudy(const StudyPane::Export& file) {
    saveResult(file.title, file.extension, file.render);
}

std::function<Workspace()> FileSaver::workspace(const std::map<std::string, std::string>& layout) const {
    Workspace known{.layout = layout};
    std::vector<std::function<Json()>> states;
    for (int index = 0; index < m_files.count(); ++index) {
        SourcePane* pane = m_files.paneAt(index);
        const auto* study = qobject_cast<StudyPane*>(m_files.widget(index));
        if (pane != nullptr ? &pane->owner() != pane || pane->path().empty() : !study->isInWorkspace())
            continue;
        known.front = index <= m_files.currentIndex() ? known.tabs.size() : known.front;
        known.tabs.push_back(pane != nullptr ? tabOf(*pane)
                                             : Workspace::Tab{study->path(), study->pages().currentIndex()});
        states.push_back(pane != nullptr ? nullptr : study->state());
    }
    return [known, states] {
        Workspace whole = known;
        for (std::size_t i = 0; i < states.size(); ++i)
            whole.tabs[i].study = states[i] ? states[i]() : Json();
        return whole;
    };
}

void FileSaver::saveWorkspace(const Path& path, const std::map<std::string, std::string>& layout) {
    write(path, [make = workspace(layout), folder = std::filesystem::absolute(path).parent_path()] {
        return dumpJson(toJson(make(), folder));
    });
}

} // namespace heddle::window
