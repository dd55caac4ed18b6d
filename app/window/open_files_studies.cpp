// The open files that are no kernels.

#include "app/window/open_files.h"
#include "app/window/plan_pane.h"
#include "widgets/common/text.h"

#include <QShortcut>

namespace heddle::window {

using widgets::toQt;

StudyPane* OpenFiles::frontStudy() const {
    return qobject_cast<StudyPane*>(currentWidget());
}

OpenFiles::StudyMaker OpenFiles::prepareStudy(const Path& path, const OpenedFile& file) {
    if (const std::optional<PlanSubject> subject = PlanPane::subjectOf(file))
        return [path, subject = *subject](EngineThread& engine) { return new PlanPane(path, subject, engine); };
    fail("{}: is {}, which the window cannot show", path.native(), describeKind(file));
}

void OpenFiles::addStudy(StudyPane* pane, const QString& title) {
    connect(pane, &StudyPane::failed, this, &OpenFiles::failed);
    int key = Qt::Key_1;
    for (const widgets::PageStack::Page& page : pane->pages().pages())
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(key++), pane, pane,
                      [pane, page] { pane->pages().turnTo(page.widget); });
    setCurrentIndex(addTab(pane, QString(title).replace(u'&', QStringLiteral("&&"))));
    setTabToolTip(currentIndex(), widgets::plainTooltip(toQt(pane->path().native())));
    pane->setFocus();
    emit frontChanged();
}

void OpenFiles::planChain(SourcePane& shown) {
    SourcePane& pane = shown.owner();
    const Experiment experiment = pane.document().experiment();
    const auto work = [experiment, source = pane.document().current().source,
                       settings = m_settings](const std::stop_token& stop) {
        return PlanPane::subjectOf(
            {{source.value_or(SourceFile()), experiment.resolvedOptions(), settings}, experiment}, stop);
    };
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, path = pane.path(), name = pane.name()](const Outcome<PlanSubject>& outcome) {
                        if (outcome.value)
                            addStudy(new PlanPane(path, *outcome.value, m_engine), tr("Plan of %1").arg(name));
                        else
                            emit failed(tr("%1 cannot be planned: %2").arg(name, outcome.error));
                    });
}

void OpenFiles::exportStudy(const StudyPane::Export& file) {
    saveResult(file.title, file.extension, file.render);
}

} // namespace heddle::window
