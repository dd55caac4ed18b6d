#include "app/window/open_files.h"

#include "engine/compile/source/preamble.h"
#include "engine/compile/project/revision.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

#include <QInputDialog>

namespace heddle::window {

using widgets::toQt;

void OpenFiles::showPlace(const Path& file, std::uint32_t line, std::uint32_t column) {
    withFileInFront(file, [line, column](SourcePane& pane) {
        if (column == 0)
            pane.editor().highlight(line);
        else
            pane.editor().goTo(line, column);
    });
}

void OpenFiles::editHeader(const Path& header, const std::string& bytes) {
    withFileInFront(header, [text = decodeText(bytes)](SourcePane& pane) {
        if (pane.isTextModified() || !text) {
            pane.say(widgets::Tone::Caution, tr("The edit was tried on the saved file. Save yours, and try it again."));
            return;
        }
        pane.editor().replaceAll(toQt(text->text));
        pane.say(widgets::Tone::Plain, tr("The edit is made here. Save this header to compile with it."));
    });
}

void OpenFiles::withFileInFront(const Path& file, const std::function<void(SourcePane&)>& action) {
    SourcePane& owner = front()->owner();
    const auto arrive = [this, action](SourcePane& pane) {
        setCurrentWidget(&pane);
        action(pane);
    };
    const auto findOpen = [this, &owner, file]() -> SourcePane* {
        for (int i = 0; i < count(); ++i)
            if (paneAt(i) != nullptr && &paneAt(i)->owner() == &owner && paneAt(i)->shows(file))
                return paneAt(i);
        return nullptr;
    };
    if (SourcePane* pane = findOpen()) {
        arrive(*pane);
        return;
    }
    if (file.empty())
        return;
    const auto work = [file](const std::stop_token&) { return openHeader(file); };
    m_engine.submit(&owner, RequestKind::Independent, work,
                    [this, &owner, arrive, findOpen](const Outcome<Workpiece>& outcome) {
                        if (!outcome.value)
                            emit done(outcome.error);
                        else
                            arrive(findOpen() != nullptr ? *findOpen() : add(*outcome.value, &owner));
                    });
}

void OpenFiles::openIncludedHeader() {
    int line = 0;
    int index = 0;
    front()->editor().getCursorPosition(&line, &index);
    const std::string name = includedBy(front()->editor().text(line).toStdString());
    if (const auto header = findIncluded(name, front()->path(), front()->document().headers()))
        showPlace(*header, 1, 1);
    else
        emit done(name.empty() ? tr("Put the cursor on an #include.")
                               : tr("%1 is not one of your own headers.").arg(toQt(name)));
}

void OpenFiles::askForRevision() {
    SourcePane* pane = &front()->owner();
    const auto work = [path = pane->path()](const std::stop_token& stop) { return recentCommits(path, stop); };
    m_engine.submit(pane, RequestKind::Independent, work, [this, pane](const Outcome<std::vector<Commit>>& outcome) {
        if (!outcome.value) {
            emit failed(outcome.error);
            return;
        }
        QStringList choices{QStringLiteral("HEAD")};
        for (const Commit& commit : *outcome.value)
            choices << QStringLiteral("%1  %2  %3")
                           .arg(toQt(commit.name), toQt(commit.date), toQt(commit.subject).left(70));
        auto* dialog = new QInputDialog(pane);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Baseline from git"));
        dialog->setLabelText(tr("Choose a commit, or type a revision such as main or HEAD~1:"));
        dialog->setComboBoxItems(choices);
        dialog->setComboBoxEditable(true);
        connect(dialog, &QInputDialog::textValueSelected, pane, [this, pane](const QString& text) {
            openRevisionAsBaseline(*pane, text.section(QStringLiteral("  "), 0, 0).trimmed().toStdString());
        });
        dialog->open();
    });
}

void OpenFiles::openRevisionAsBaseline(SourcePane& pane, const std::string& revision) {
    const auto work = [path = pane.path(), revision](const std::stop_token& stop) {
        return sourceAtRevision(path, revision, stop);
    };
    m_engine.submit(&pane, RequestKind::Independent, work, [this, &pane, revision](const Outcome<SourceFile>& outcome) {
        if (outcome.value)
            pane.document().addBaseline(
                {.name = revision, .source = outcome.value, .experiment = pane.document().experiment()});
        else
            emit failed(outcome.error);
    });
}

} // namespace heddle::window
