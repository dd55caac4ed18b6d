#include "app/window/kernel/source_pane.h"

#include "engine/base/input_guard.h"
#include "engine/compile/source/dialect.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/experiment/experiment_text.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/find_bar.h"
#include "widgets/kernel/source/source_editor.h"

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
      m_banner(new widgets::Banner), m_nextStep(new widgets::Banner),
      m_editor(new widgets::SourceEditor(isTriton(piece.current.source.value_or(SourceFile{piece.path}))
                                             ? widgets::Language::Python
                                             : widgets::Language::Cpp)),
      m_findBar(new widgets::FindBar(*m_editor)) {
    if (includer == nullptr) {
        m_guide = std::make_unique<Guide>(m_document, engine, piece.file.advice);
        m_sweeper = std::make_unique<Sweeper>(m_document, engine, piece.file.sweep);
        m_variants = std::make_unique<VariantKeeper>(m_document, engine);
    }
    m_banner->setObjectName("sourceBanner");
    m_nextStep->setObjectName("nextStep");
    widgets::vbox({m_banner, m_nextStep, {m_editor, 1}, m_findBar}, this, widgets::noGaps);
    setFocusProxy(m_editor);
    m_editor->load(toQt(piece.shownText));
    m_editor->setReadOnly(!isEditable());
    connect(&m_document, &Document::changed, this, &SourcePane::decorate);
    connect(&guide(), &Guide::changed, this, &SourcePane::showRemarks);
    if (includer == nullptr) {
        connect(&m_document, &Document::launchEdited, this, [this] {
            m_launchModified = true;
            onEdited();
        });
    }
    constexpr int recoveryDelayMilliseconds = 400;
    m_recoveryDelay.setSingleShot(true);
    m_recoveryDelay.setInterval(recoveryDelayMilliseconds);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &SourcePane::storeRecovery);
    offerNextStep();
    if (!isEditable()) {
        showReadOnly(piece);
        return;
    }
    if (!piece.warning.empty())
        say(Tone::Caution, widgets::engineText(piece.warning));

    connect(m_editor, &QsciScintilla::textChanged, this, &SourcePane::onEdited);
    connect(&m_file, &DiskFile::changedOutside, this, &SourcePane::onChangedOutside);
    connect(&m_file, &DiskFile::presenceChanged, this, &SourcePane::onPresenceChanged);
    if (includer != nullptr) {
        say(Tone::Plain,
            (m_document.isEditable() ? tr("This is a header of %1. Saving the header compiles that file again.")
                                     : tr("This is a source file of %1. It may have changed since the build."))
                .arg(includer->name()));
        decorate();
        return;
    }
    connect(&m_document, &Document::userHeadersFound, &m_file, &DiskFile::watchHeaders);
    connect(&m_file, &DiskFile::headerChanged, &m_document, &Document::recompile);

    connect(&m_experimentFile, &DiskFile::changedOutside, this, &SourcePane::onExperimentChangedOutside);
}

void SourcePane::showReadOnly(const Workpiece& piece) {
    const std::shared_ptr<const BinaryFile>& binary = piece.current.binary;
    if (m_document.isPrecompiled()) {
        m_banner->say(Tone::Plain, tr("This kernel is from Triton's cache, and runs as it was compiled. To edit the "
                                      "kernel, open its Python script and run the script."));
        return;
    }
    if (!binary) {
        m_banner->say(Tone::Plain, piece.file.run || piece.file.sweep || piece.file.advice
                                       ? tr("This is a saved result. You can read it, but not edit it.")
                                       : tr("This is a saved report. You can read it, but not edit it."));
        return;
    }
    const QStringList paragraphs{
        tr("This is %1, with code for:").arg(widgets::engineText(binary->kind())), toQt(binary->targets()).join(u'\n'),
        tr("Made by: %1").arg(widgets::engineText(FixedPhrase(piece.current.report->identity.compilerName))),
        tr("Choose a kernel under Kernels. To compare two builds, open the other build with File > Open as baseline."),
        tr("If the binary has debug information and its source is on this machine, click an instruction to open the "
           "source.")};
    m_editor->showProse(paragraphs.join(QStringLiteral("\n\n")));
}

void SourcePane::offerNextStep() {
    const std::optional<Entry> kernel = m_document.view() ? m_document.view()->selected.after : std::nullopt;
    QString text;
    widgets::Banner::Choice choice;
    if (m_includer == nullptr && m_document.needsRunOfScript()) {
        text = tr(
            "Heddle has to run this script to learn the types and constants of its Triton kernels. No GPU is needed.");
        choice = {tr("Run the script"), [this] { emit runOfScriptWanted(); }};
    } else if (m_includer == nullptr && m_document.needsConsent()) {
        text = tr("To compile your edits, Heddle has to run Python code from this file. Allow this only if you trust "
                  "the file.");
        choice = {tr("Allow"), [this] { emit consented(); }};
    } else if (m_document.current().binary && kernel && kernel->triton) {
        text = tr("%1 has its own folder in Triton's cache. Open that folder to run the kernel.")
                   .arg(toQt(kernel->name.name));
        choice = {tr("Open it"), [this, folder = kernel->triton->folder] { emit fileWanted(folder); }};
    }
    if (text != m_nextStep->text() || (m_nextStep->isHidden() && !text.isEmpty()))
        m_nextStep->say(Tone::Accent, text, {choice});
}

QString SourcePane::name() const {
    // The name of a cache's folder is a digest.
    if (const std::optional<SourceFile>& source = m_document.source();
        m_includer == nullptr && source && source->triton)
        return toQt(fmt::format("{} ({})", source->triton->name, path().filename().native().substr(0, 6)));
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

void SourcePane::onPresenceChanged() {
    if (isMissing())
        say(Tone::Caution, tr("This file was deleted or moved. Save to keep its text."));
    else if (!m_textConflicts)
        m_banner->hide();
    onEdited();
}

void SourcePane::onChangedOutside(const std::string& previousText) {
    if (text() == previousText || text() == m_file.text()) {
        reload();
        return;
    }
    onEdited();
    offerTheirText();
}

void SourcePane::offerTheirText() {
    m_textConflicts = true;
    m_banner->say(
        Tone::Caution, tr("Another program changed this file, and you have edits that are not saved."),
        {{tr("Load from disk"), [this] { reload(); }}, {tr("Keep mine"), [this] { m_textConflicts = false; }}});
}

void SourcePane::reload() {
    if (std::exchange(m_textConflicts, false))
        m_banner->hide();
    if (text() != m_file.text())
        m_editor->replaceAll(toQt(m_file.text()));
    onEdited();
    if (m_includer == nullptr)
        m_document.keepVersion(tr("Reloaded"), false);
}

void SourcePane::onExperimentChangedOutside() {
    if (m_launchModified)
        offerTheirExperiment();
    else
        reloadExperiment();
}

void SourcePane::offerTheirExperiment() {
    m_launchConflicts = true;
    m_banner->say(Tone::Caution,
                  tr("Another program changed the experiment file, and you have changed the launch here."),
                  {{tr("Load from disk"), [this] { reloadExperiment(); }},
                   {tr("Keep mine"), [this] { m_launchConflicts = false; }}});
}

/// A file with errors is not loaded, and so stays newer than what is here.
void SourcePane::reloadExperiment() {
    m_launchConflicts = !attempt([this] {
        m_document.setExperiment(parseExperiment(m_experimentFile.text(), experimentPath()));
        m_launchModified = false;
        onEdited();
    });
}

bool SourcePane::wouldReplaceNewer(const Path& path) {
    const auto isNewer = [&](DiskFile& file, const bool& conflicts) {
        file.check();
        return isSameFile(path, file.path()) && (conflicts || file.isUnreadable());
    };
    return isNewer(m_file, m_textConflicts) || isNewer(m_experimentFile, m_launchConflicts);
}

void SourcePane::say(Tone tone, const QString& message) {
    m_banner->say(tone, message, {{tr("Close"), {}}});
}

bool SourcePane::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        say(Tone::Worse, widgets::engineText(messageOf(error)));
        return false;
    }
}

bool SourcePane::saveSource(const Path& path) {
    if (!attempt([&] { m_file.save(path, text()); }))
        return false;
    m_textConflicts = false;
    m_banner->hide();
    if (mixesEncodings(m_file.text(), m_file.encoding()))
        say(Tone::Caution, tr("This file is not UTF-8. Its original bytes are unchanged, but the characters that you "
                              "added from outside Latin-1 are saved as UTF-8."));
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
        m_experimentFile.save(path, rewriteExperiment(m_experimentFile.text(), experiment));
        m_launchConflicts = false;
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
    attempt([&] {
        m_recovery->store({path(), text(), m_launchModified ? toToml(experiment) : "", experimentPath(),
                           m_textConflicts || m_launchConflicts});
    });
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
    onEdited();
    const auto isNewer = [&](const Path& file) { return orphan.work.conflicts || changeTime(file) > orphan.storedAt; };
    if (m_launchModified && isNewer(experimentPath()))
        offerTheirExperiment();
    if (m_textModified && isNewer(path()))
        offerTheirText();
    UnsavedWork work = orphan.work;
    work.conflicts = m_textConflicts || m_launchConflicts;
    attempt([&] { m_recovery->store(work); });
}

} // namespace heddle::window
