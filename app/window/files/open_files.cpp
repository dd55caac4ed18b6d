#include "app/window/files/open_files.h"

#include "engine/base/input_guard.h"
#include "engine/compile/names/traced_names.h"
#include "widgets/common/page_stack.h"
#include "widgets/common/text.h"

#include <QSettings>
#include <QShortcut>

namespace heddle::window {
using widgets::toQt;

namespace {

/// Tabs of one source are told apart by their experiments, and a captured experiment is named after its kernel.
/// Different files of one name are told apart by their folders.
QString tabTitleOf(const SourcePane& pane, const OpenFiles& files) {
    Path detail;
    for (int index = 0; index < files.count() && !pane.path().empty(); ++index) {
        const SourcePane* other = files.paneAt(index);
        if (other == nullptr || other == &pane || other->name() != pane.name())
            continue;
        const bool isSame = isSameFile(other->path(), pane.path());
        if (isSame && !pane.experimentPath().empty())
            detail = pane.experimentPath().stem();
        else if (!isSame && detail.empty())
            detail = pane.path().parent_path().filename();
    }
    return detail.empty() ? pane.name() : QStringLiteral("%1 (%2)").arg(pane.name(), toQt(detail.native()));
}

} // namespace

OpenFiles::OpenFiles(EngineThread& engine, QWidget* parent)
    : QTabWidget(parent), m_engine(engine),
      m_settings{.toolchain = QSettings().value("toolchain").toString().toStdString(),
                 .python = QSettings().value("python").toString().toStdString()} {
    setObjectName("openFiles");
    setAccessibleName(tr("Open files"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(this, &QTabWidget::currentChanged, this, &OpenFiles::frontChanged);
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

StudyPane* OpenFiles::frontStudy() const {
    return qobject_cast<StudyPane*>(currentWidget());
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

void OpenFiles::allowScript(const Path& path) {
    if (!m_settings.agreedScripts.insert(std::filesystem::absolute(path).lexically_normal()).second)
        return;
    for (SourcePane* pane : findChildren<SourcePane*>())
        if (pane->document().needsConsent())
            pane->document().setSettings(m_settings);
    for (StudyPane* study : findChildren<StudyPane*>())
        study->setSettings(m_settings);
}

SourcePane& OpenFiles::add(const Workpiece& piece, SourcePane* includer) {
    auto* pane = new SourcePane(piece, m_engine, m_settings, includer);
    const auto showState = [this, pane] {
        const QString title = tabTitleOf(*pane, *this);
        setTabText(indexOf(pane), widgets::plainTitle(pane->isMissing() ? tr("%1 (deleted)").arg(title) : title) +
                                      (pane->isModified() ? QStringLiteral(" •") : QString()));
        setTabToolTip(indexOf(pane), widgets::plainTooltip(toQt(pane->path().native())));
        if (pane == front())
            emit frontChanged();
    };
    connect(pane, &SourcePane::stateChanged, this, showState);
    connect(&pane->guide(), &Guide::changed, this, &OpenFiles::resultsChanged);
    connect(pane, &SourcePane::consented, this, [this, pane] { allowScript(pane->path()); });
    emit sourceAdded(pane);
    setCurrentIndex(addTab(pane, QString()));
    showState();
    pane->setFocus();
    return *pane;
}

void OpenFiles::addStudy(StudyPane* pane, const QString& title) {
    // The tabs share one least width, and beside a kernel they have only half the window.
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pane->setSettings(m_settings);
    connect(pane, &StudyPane::failed, this, &OpenFiles::failed);
    connect(pane, &StudyPane::kernelWanted, this, &OpenFiles::showKernel);
    connect(pane, &StudyPane::changed, this, &OpenFiles::resultsChanged);
    emit studyAdded(pane);
    int key = Qt::Key_1;
    for (const widgets::PageStack::Page& page : pane->pages().pages())
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(key++), pane, pane,
                      [pane, page] { pane->pages().turnTo(page.widget); });
    setCurrentIndex(addTab(pane, widgets::plainTitle(title)));
    setTabToolTip(currentIndex(), widgets::plainTooltip(toQt(pane->path().native())));
    pane->setFocus();
    emit frontChanged();
}

void OpenFiles::showKernel(const std::string& traced) {
    for (SourcePane* pane : findChildren<SourcePane*>()) {
        const std::shared_ptr<const CompileReport> report = pane->document().current().report;
        if (const auto found = report ? findTracedKernel(report->kernelNames(), traced) : std::nullopt) {
            pane->document().choose({"", report->entries[*found].name.function});
            setCurrentWidget(&pane->owner());
            return;
        }
    }
    emit failed(tr("No open file contains the kernel %1. Open its source or its binary, and try again.")
                    .arg(toQt(readableName(traced))));
}

QStringList OpenFiles::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void OpenFiles::remember(const Path& path) {
    constexpr qsizetype mostRecentFiles = 10;
    QStringList recent = recentFiles();
    recent.prepend(toQt(std::filesystem::absolute(path).lexically_normal().native()));
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
    emit recentFilesChanged();
}

} // namespace heddle::window
