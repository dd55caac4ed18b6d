// The open files that are no kernels.

#include "app/window/open_files.h"
#include "app/window/studies/order_pane.h"
#include "app/window/studies/plan_pane.h"
#include "engine/compile/names/traced_names.h"
#include "widgets/common/text.h"

#include "app/window/studies/matrix_pane.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/studies/order/order_json.h"
#include "widgets/common/engine_text.h"

#include <QShortcut>

namespace heddle::window {

using widgets::toQt;

StudyPane* OpenFiles::frontStudy() const {
    return qobject_cast<StudyPane*>(currentWidget());
}

OpenFiles::StudyMaker OpenFiles::prepareStudy(const Path& path, const OpenedFile& file) {
    if (const std::optional<PlanSubject> subject = PlanPane::subjectOf(file))
        return [path, subject = *subject](EngineThread& engine) { return new PlanPane(path, subject, engine); };
    if (std::holds_alternative<OpenedEvents>(file))
        return [path](EngineThread& engine) { return new OrderPane(path, engine); };
    if (const auto* saved = std::get_if<OrderPane::SharedOrders>(&file))
        return [path, orders = *saved](EngineThread& engine) { return new OrderPane(path, engine, orders); };
    if (const auto* saved = std::get_if<std::shared_ptr<const order::OrderComparison>>(&file))
        return [path, both = *saved](EngineThread& engine) {
            return new OrderPane(path, engine, both->after, both->before);
        };
    if (std::holds_alternative<OpenedMatrix>(file))
        return [path](EngineThread& engine) { return new MatrixPane(path, engine); };
    if (const auto* saved = std::get_if<widgets::SharedAnalysis>(&file))
        return [path, analysis = *saved](EngineThread& engine) { return new OverviewPane(path, engine, analysis); };
    fail("{}: is {}, which the window cannot show", path.native(), describeKind(file));
}

OpenFiles::StudyMaker OpenFiles::restoredStudy(const Workpiece& piece, const Json& state,
                                               const CompilerSettings& settings, const std::stop_token& stop) {
    const JsonCursor saved(state);
    const Experiment& experiment = piece.current.experiment;
    const Path path = piece.path;
    if (saved["split"].hasValue() && (!piece.other || std::holds_alternative<OpenedEvents>(*piece.other))) {
        const OrderPane::SharedOrders baseline =
            saved["baseline"].hasValue() ? std::make_shared<const order::Orders>(order::readOrders(saved["baseline"]))
                                         : nullptr;
        return [path, baseline, choices = OrderPane::choicesOf(saved)](EngineThread& engine) {
            return new OrderPane(path, engine, nullptr, baseline, choices);
        };
    }
    std::optional<PlanSubject> subject =
        piece.other
            ? PlanPane::subjectOf(*piece.other)
            : PlanPane::subjectOf(
                  {{piece.current.source.value_or(SourceFile()), experiment.resolvedOptions(), settings}, experiment},
                  stop);
    if (!subject)
        return prepareStudy(path, *piece.other);
    PlanPane::restore(*subject, saved);
    return [path, subject = *subject](EngineThread& engine) { return new PlanPane(path, subject, engine); };
}

void OpenFiles::addStudy(StudyPane* pane, const QString& title) {
    // The tabs share one least width, and beside a kernel they have only half the window.
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pane->setSettings(m_settings);
    connect(pane, &StudyPane::failed, this, &OpenFiles::failed);
    connect(pane, &StudyPane::kernelWanted, this, &OpenFiles::showKernel);
    connect(pane, &StudyPane::changed, this, &OpenFiles::resultsChanged);
    connect(pane, &StudyPane::fileWanted, this, [this](const Path& path) { open(path); });
    if (const auto* overview = qobject_cast<OverviewPane*>(pane))
        connect(overview, &OverviewPane::evidenceWanted, this, &OpenFiles::showEvidence);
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
    emit failed(tr("No open file has the kernel %1. Open its source or its binary, and try again.")
                    .arg(toQt(readableName(traced))));
}

void OpenFiles::showRunAsTrace(SourcePane& pane) {
    try {
        addStudy(new OrderPane(pane.path(), m_engine,
                               std::make_shared<const order::Orders>(
                                   order::derive(order::eventsOfRun(*pane.document().runResult())))),
                 tr("Run of %1").arg(pane.name()));
        frontStudy()->setInWorkspace(!pane.isEditable());
    } catch (const Error& error) {
        emit failed(widgets::engineText(error.what()));
    }
}

std::vector<StudyPane::Export> OpenFiles::exports() const {
    if (const StudyPane* study = frontStudy())
        return study->exports();
    std::vector<StudyPane::Export> files;
    if (SourcePane* pane = front(); pane != nullptr && pane->document().view() && pane->document().view()->baseline)
        addWriteupExports(files, tr("Comparison"),
                          [comparison = pane->document().comparison()] { return analysis::writeupOf(comparison()); });
    return files;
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
                    [this, path = pane.experimentPath().empty() ? pane.path() : pane.experimentPath(),
                     name = pane.name()](const Outcome<PlanSubject>& outcome) {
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
