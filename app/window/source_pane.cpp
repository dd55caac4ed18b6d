#include "app/window/source_pane.h"

#include "engine/dispatch/experiment_file.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"
#include "widgets/memory/profile_tables.h"
#include "widgets/source/find_bar.h"
#include "widgets/source/source_editor.h"

#include <QBoxLayout>

namespace heddle::window {

using widgets::Tone;
using widgets::toQt;

SourcePane::SourcePane(const Workpiece& piece, EngineThread& engine, const CompilerSettings& settings,
                       SourcePane* includer)
    : m_includer(includer),
      m_ownDocument(includer == nullptr ? std::make_unique<Document>(piece, engine, settings) : nullptr),
      m_document(includer == nullptr ? *m_ownDocument : includer->document()),
      m_file(piece.path, piece.shownText, piece.encoding),
      m_experimentFile(piece.experimentPath(), piece.experimentFile.file.text, piece.experimentFile.encoding),
      m_banner(new widgets::Banner), m_editor(new widgets::SourceEditor), m_findBar(new widgets::FindBar(*m_editor)) {
    if (includer == nullptr) {
        m_guide = std::make_unique<Guide>(m_document, engine, piece.advice);
        m_sweeper = std::make_unique<Sweeper>(m_document, engine, piece.sweep);
    }
    m_banner->setObjectName("sourceBanner");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_findBar);
    setFocusProxy(m_editor);
    m_editor->load(toQt(piece.shownText));
    m_editor->setReadOnly(!isEditable());
    connect(&m_document, &Document::changed, this, &SourcePane::decorate);
    if (!isEditable()) {
        showReadOnly(piece);
        return;
    }
    if (!piece.warning.empty())
        say(Tone::Caution, widgets::engineText(piece.warning));

    constexpr int recoveryDelayMilliseconds = 400;
    m_recoveryDelay.setSingleShot(true);
    m_recoveryDelay.setInterval(recoveryDelayMilliseconds);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &SourcePane::storeRecovery);
    connect(m_editor, &QsciScintilla::textChanged, this, &SourcePane::onEdited);
    connect(&m_file, &DiskFile::changedOutside, this, &SourcePane::onChangedOutside);
    if (includer != nullptr) {
        say(Tone::Plain, (m_document.isEditable() ? tr("A header of %1, which is compiled again when you save this.")
                                                  : tr("A source of %1. It may have changed since that was built."))
                             .arg(includer->name()));
        decorate();
        return;
    }
    connect(&m_document, &Document::launchEdited, this, [this] {
        m_launchModified = true;
        onEdited();
    });
    connect(&m_document, &Document::userHeadersFound, &m_file, &DiskFile::watchHeaders);
    connect(&m_file, &DiskFile::headerChanged, &m_document, &Document::recompile);

    connect(&m_experimentFile, &DiskFile::changedOutside, this, &SourcePane::onExperimentChangedOutside);
}

void SourcePane::showReadOnly(const Workpiece& piece) {
    const std::shared_ptr<const BinaryFile>& binary = piece.current.binary;
    if (!binary) {
        m_banner->say(Tone::Plain, piece.run || piece.sweep || piece.advice
                                       ? tr("A saved result. What it holds can be read, but not edited.")
                                       : tr("A saved report. What it holds can be read, but not edited."));
        return;
    }
    const QStringList paragraphs{
        tr("This is %1, with code for:").arg(widgets::engineText(binary->kind())), toQt(binary->targets()).join(u'\n'),
        tr("Made by: %1").arg(widgets::engineText(piece.current.report->identity.compilerName)),
        tr("Choose a kernel under Kernels. To compare two builds, open the other with File > Open as baseline."),
        tr("Where there is debug information and the source is on this machine, a click on an instruction opens it.")};
    m_editor->showProse(paragraphs.join(QStringLiteral("\n\n")));
}

QString SourcePane::name() const {
    return path().empty() ? tr("Untitled") : toQt(path().filename().native());
}

std::string SourcePane::text() const {
    return m_editor->text().toStdString();
}

void SourcePane::onEdited() {
    std::string edited = text();
    m_textModified = edited != m_file.text();
    if (m_includer == nullptr)
        m_document.setText(std::move(edited));
    // Not restarted, so that a copy is made even while the typing goes on.
    if (!m_recoveryDelay.isActive())
        m_recoveryDelay.start();
    emit stateChanged();
}

void SourcePane::onChangedOutside(const std::string& previousText) {
    if (text() == previousText || text() == m_file.text()) {
        reload();
        return;
    }
    onEdited();
    m_banner->say(Tone::Caution, tr("Another program changed this file, and you have edits that are not saved."),
                  {{tr("Load theirs"), [this] { reload(); }}, {tr("Keep mine"), {}}});
}

void SourcePane::reload() {
    if (text() != m_file.text())
        m_editor->replaceAll(toQt(m_file.text()));
    onEdited();
    if (m_includer == nullptr)
        m_document.keepVersion(tr("Reloaded"), false);
}

void SourcePane::onExperimentChangedOutside() {
    if (m_launchModified)
        m_banner->say(Tone::Caution,
                      tr("Another program changed the experiment file, and you have changed the launch here."),
                      {{tr("Load theirs"), [this] { reloadExperiment(); }}, {tr("Keep mine"), {}}});
    else
        reloadExperiment();
}

void SourcePane::reloadExperiment() {
    attempt([this] {
        m_document.setExperiment(parseExperiment(m_experimentFile.text(), experimentPath()));
        m_launchModified = false;
        onEdited();
    });
}

void SourcePane::say(Tone tone, const QString& message) {
    m_banner->say(tone, message, {{tr("Close"), {}}});
}

bool SourcePane::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        say(Tone::Worse, widgets::engineText(error.what()));
        return false;
    }
}

bool SourcePane::saveSource(const Path& path) {
    if (!attempt([&] { m_file.save(path, text()); }))
        return false;
    m_banner->hide();
    if (m_includer == nullptr)
        m_document.setPath(path);
    else
        m_document.recompile();
    m_document.keepVersion(tr("Saved"), false);
    onEdited();
    storeRecovery();
    return true;
}

bool SourcePane::saveExperiment(const Path& path) {
    return attempt([&] {
        const auto draft = m_document.draft();
        Experiment experiment = draft ? draft->experiment : m_document.experiment();
        experiment = experiment.movedTo(path.parent_path());
        experiment.source = std::filesystem::proximate(m_file.path(), path.parent_path()).string();
        m_experimentFile.save(path, toToml(experiment));
        m_document.setExperiment(experiment);
        m_launchModified = false;
        storeRecovery();
        emit stateChanged();
    });
}

void SourcePane::storeRecovery() {
    if (!isModified()) {
        m_recovery->clear();
        return;
    }
    Experiment experiment = m_document.experiment();
    experiment.source = name().toStdString();
    attempt([&] { m_recovery->store({path(), text(), m_launchModified ? toToml(experiment) : "", experimentPath()}); });
}

void SourcePane::recover(const RecoveryFile::Orphan& orphan) {
    m_recovery = orphan.file;
    m_editor->replaceAll(toQt(orphan.work.text));
    say(Tone::Caution,
        tr("Heddle closed unexpectedly. These are your unsaved edits; Undo goes back to the saved file."));
    if (!orphan.work.experiment.empty())
        attempt([&] {
            m_document.setExperiment(
                parseExperiment(orphan.work.experiment, m_document.experiment().folder / "recovered launch"));
        });
    attempt([&] { m_recovery->store(orphan.work); });
    onEdited();
}

void SourcePane::decorate() {
    std::vector<widgets::Problem> problems = m_document.problems();
    if (m_includer != nullptr)
        for (widgets::Problem& problem : problems)
            problem.line = shows(problem.header) ? problem.headerLine : 0;
    m_editor->showProblems(problems);
    std::vector<std::uint32_t> lines;
    if (const auto& view = m_document.view();
        view && view->listingAfter() != nullptr && !m_document.isStale() && shows(view->listingAfter()->sourceFile))
        for (const Wait& wait : view->listingAfter()->waits)
            lines.push_back(wait.line);
    m_editor->showWaitLines(lines);
    std::vector<widgets::Heat> heat;
    if (const auto& run = m_document.runResult(); run && !m_document.isRunOutdated() && m_includer == nullptr)
        for (const auto& [line, each] : heatByLine(*run))
            heat.push_back({line, each.share, each.wasteShare, widgets::ProfileTables::describe(each.totals)});
    m_editor->showHeat(std::move(heat));
    emit stateChanged();
}

} // namespace heddle::window
