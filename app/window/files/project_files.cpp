#include "app/window/files/project_files.h"

#include "engine/compile/project/revision.h"
#include "engine/compile/source/preamble.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

#include <QInputDialog>

namespace heddle::window {
using widgets::toQt;

ProjectFiles::ProjectFiles(OpenFiles& files, EngineThread& engine)
    : QObject(&files), m_files(files), m_engine(engine) {}

void ProjectFiles::showPlace(const Path& file, std::uint32_t line, std::uint32_t column) {
    withFileInFront(file, [line, column](SourcePane& pane) {
        if (column == 0)
            pane.editor().highlight(line);
        else
            pane.editor().goTo(line, column);
    });
}

void ProjectFiles::showKernelAt(const Path& file, std::uint32_t line) {
    withFileInFront(file, [line](SourcePane& pane) {
        pane.editor().setCursorPosition(static_cast<int>(line) - 1, 0);
        pane.editor().scrollToTop(line);
    });
}

void ProjectFiles::editHeader(const Path& header, const std::string& bytes) {
    withFileInFront(header, [text = decodeText(bytes)](SourcePane& pane) {
        if (pane.isTextModified() || !text) {
            pane.say(widgets::Tone::Caution, tr("The suggestion was tried on the saved version of this header. Save "
                                                "your changes, then try the suggestion again."));
            return;
        }
        pane.editor().replaceAll(toQt(text->text));
        pane.say(widgets::Tone::Plain,
                 tr("The edit has been applied to this header. Save the header to compile with the edit."));
    });
}

void ProjectFiles::withFileInFront(const Path& file, const std::function<void(SourcePane&)>& action) {
    SourcePane& owner = m_files.front()->owner();
    const auto arrive = [this, action](SourcePane& pane) {
        m_files.setCurrentWidget(&pane);
        action(pane);
    };
    const auto findOpen = [this, &owner, file]() -> SourcePane* {
        for (int i = 0; i < m_files.count(); ++i)
            if (m_files.paneAt(i) != nullptr && &m_files.paneAt(i)->owner() == &owner && m_files.paneAt(i)->shows(file))
                return m_files.paneAt(i);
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
                            emit m_files.done(outcome.error);
                        else
                            arrive(findOpen() != nullptr ? *findOpen() : m_files.add(*outcome.value, &owner));
                    });
}

void ProjectFiles::openIncludedHeader() {
    int line = 0;
    int index = 0;
    m_files.front()->editor().getCursorPosition(&line, &index);
    const std::string name = includedBy(m_files.front()->editor().text(line).toStdString());
    if (const auto header = findIncluded(name, m_files.front()->path(), m_files.front()->document().headers()))
        showPlace(*header, 1, 1);
    else
        emit m_files.done(name.empty() ? tr("Put the cursor on an #include.")
                                       : tr("%1 is not one of your own headers.").arg(toQt(name)));
}

void ProjectFiles::askForRevision() {
    SourcePane* pane = &m_files.front()->owner();
    const auto work = [path = pane->path()](const std::stop_token& stop) { return recentCommits(path, stop); };
    m_engine.submit(pane, RequestKind::Independent, work, [this, pane](const Outcome<std::vector<Commit>>& outcome) {
        if (!outcome.value) {
            emit m_files.failed(outcome.error);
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

void ProjectFiles::openRevisionAsBaseline(SourcePane& pane, const std::string& revision) {
    const auto work = [path = pane.path(), revision](const std::stop_token& stop) {
        return sourceAtRevision(path, revision, stop);
    };
    m_engine.submit(&pane, RequestKind::Independent, work, [this, &pane, revision](const Outcome<SourceFile>& outcome) {
        if (outcome.value)
            pane.document().addBaseline(
                {.name = revision, .source = outcome.value, .experiment = pane.document().experiment()});
        else
            emit m_files.failed(outcome.error);
    });
}

} // namespace heddle::window
