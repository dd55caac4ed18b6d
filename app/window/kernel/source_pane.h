#pragma once

#include "app/window/kernel/disk_file.h"
#include "app/window/kernel/guide.h"
#include "app/window/kernel/recovery.h"
#include "app/window/kernel/sweeper.h"
#include "app/window/kernel/variant_keeper.h"
#include "widgets/common/theme.h"
#include "widgets/kernel/source/line_note.h"

#include <QWidget>

namespace heddle::widgets {
class Banner;
class FindBar;
class SourceEditor;
} // namespace heddle::widgets

namespace heddle::window {

/// One open file: its editor, and all that ties the editor to the document, the disk and the recovery copy.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    /// With an `includer`, the file is one of that one's headers: it shares its document, and must be closed before it.
    SourcePane(const Workpiece& piece, EngineThread& engine, const CompilerSettings& settings,
               SourcePane* includer = nullptr);

    /// The pane whose document this is.
    SourcePane& owner() { return m_includer != nullptr ? *m_includer : *this; }

    /// Whether it has that file's text. An empty path is the document's own source.
    bool shows(const Path& file) const { return m_includer != nullptr ? file == path() : file.empty(); }

    bool isEditable() const {
        return m_includer != nullptr || (m_document.isEditable() && !m_document.isPrecompiled());
    }

    Document& document() { return m_document; }

    Guide& guide() { return *owner().m_guide; }

    Sweeper& sweeper() { return *owner().m_sweeper; }

    VariantKeeper& variants() { return *owner().m_variants; }

    widgets::SourceEditor& editor() const { return *m_editor; }

    widgets::FindBar& findBar() const { return *m_findBar; }

    const Path& path() const { return m_file.path(); }

    const Path& experimentPath() const { return m_experimentFile.path(); }

    QString name() const;

    /// Text whose file is gone counts too, since closing would lose it.
    bool isTextModified() const { return m_textModified || isMissing(); }

    bool isMissing() const { return isEditable() && m_file.isMissing(); }

    bool isLaunchModified() const { return m_launchModified; }

    bool isModified() const { return isTextModified() || m_launchModified; }

    /// Takes in what other programs have done to the file, without waiting to be told.
    void checkDisk() { m_file.check(); }

    /// Whether saving there would replace what another program wrote, and the user has not chosen that.
    bool wouldReplaceNewer(const Path& path);

    /// These say in the pane why they failed, and return whether they worked.
    bool saveSource(const Path& path);
    bool saveExperiment(const Path& path);

    void recover(const RecoveryFile::Orphan& orphan);
    void say(widgets::Tone tone, const QString& message);

signals:
    void stateChanged();
    /// The user allows Heddle to run this Python file in order to compile it.
    void consented();
    void runOfScriptWanted();
    void fileWanted(const heddle::Path& path);

private:
    void showReadOnly(const Workpiece& piece);
    std::string text() const;
    void onEdited();
    void onPresenceChanged();
    void offerTheirText();
    void offerTheirExperiment();
    void onChangedOutside(const std::string& previousText);
    void reload();
    void onExperimentChangedOutside();
    void reloadExperiment();
    void storeRecovery();
    void decorate();
    void offerNextStep();
    void showRemarks();
    std::vector<widgets::LineNote> notesOn(const Advice& advice) const;
    void showFirstKernel();
    bool attempt(const std::function<void()>& action);

    SourcePane* m_includer;
    std::unique_ptr<Document> m_ownDocument;
    Document& m_document;
    std::unique_ptr<Guide> m_guide;
    std::unique_ptr<Sweeper> m_sweeper;
    std::unique_ptr<VariantKeeper> m_variants;
    DiskFile m_file;
    DiskFile m_experimentFile;
    std::shared_ptr<RecoveryFile> m_recovery = std::make_shared<RecoveryFile>();
    QTimer m_recoveryDelay;
    bool m_textModified = false;
    bool m_launchModified = false;
    bool m_textConflicts = false; ///< With a newer file on disk.
    bool m_launchConflicts = false;
    bool m_hasShownKernel = false;
    std::vector<widgets::LineNote> m_notes;
    widgets::Banner* m_banner;
    widgets::Banner* m_nextStep; ///< What only the user can do before there is more to show.
    widgets::SourceEditor* m_editor;
    widgets::FindBar* m_findBar;
};

} // namespace heddle::window
