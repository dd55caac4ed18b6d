#include "app/window/kernel/results_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/code/flow_page.h"
#include "widgets/kernel/code/registers_page.h"
#include "widgets/kernel/compare/diff_page.h"
#include "widgets/kernel/compare/expansions_page.h"
#include "widgets/kernel/compare/kernels_page.h"
#include "widgets/kernel/compare/resources_page.h"
#include "widgets/kernel/compare/targets_page.h"
#include "widgets/kernel/compare/waits_page.h"
#include "widgets/kernel/memory/memory_page.h"
#include "widgets/kernel/run/output_page.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/timing/timing_page.h"

#include <QLabel>

namespace heddle::window {

using namespace widgets;

ResultsPane::ResultsPane(QWidget* parent)
    : QWidget(parent), m_caption(new ElidedLabel), m_warning(new Banner), m_pages(new PageStack),
      m_resources(new ResourcesPage), m_waits(new WaitsPage), m_isa(new DiffPage(DiffPage::Subject::Isa)),
      m_registers(new RegistersPage), m_flow(new FlowPage), m_source(new DiffPage(DiffPage::Subject::Source)),
      m_kernels(new KernelsPage), m_targets(new TargetsPage), m_memory(new MemoryPage), m_timing(new TimingPage),
      m_launch(new LaunchForm), m_output(new OutputPage), m_expansions(new ExpansionsPage),
      m_guidance(new GuidancePage), m_tune(new TunePage) {
    m_warning->setObjectName("resultsBanner");
    m_caption->setContentsMargins(8, 4, 8, 4);
    m_pages->setObjectName("resultPages");
    m_pages->addRow({{m_resources, tr("Resources"), tr("Ctrl+1")},
                     {m_waits, tr("Waits"), tr("Ctrl+2")},
                     {m_isa, tr("ISA"), tr("Ctrl+3")},
                     {m_registers, tr("Registers"), tr("Alt+1")},
                     {m_flow, tr("Flow"), tr("Alt+2")},
                     {m_source, tr("Source"), tr("Ctrl+4")},
                     {m_kernels, tr("Kernels"), tr("Ctrl+5")},
                     {m_targets, tr("Targets"), tr("Alt+3")}});
    m_pages->addRow({{m_guidance, tr("Guidance"), tr("Ctrl+0")},
                     {m_expansions, tr("Expansions"), tr("Alt+4")},
                     {m_memory, tr("Memory"), tr("Ctrl+6")},
                     {m_timing, tr("Timing"), tr("Ctrl+7")},
                     {m_launch, tr("Launch"), tr("Ctrl+8")},
                     {m_output, tr("Output"), tr("Ctrl+9")},
                     {m_tune, tr("Tune"), tr("Alt+5")}});
    vbox({m_caption, m_warning, {m_pages, 1}}, this, noGaps);
    connect(m_launch, &LaunchForm::saveRequested, this, &ResultsPane::saveExperimentRequested);
    connect(m_pages, &PageStack::turned, this, &ResultsPane::showTargets);
    connect(m_flow, &FlowPage::instructionWanted, this, [this](int index) {
        m_pages->turnTo(m_registers);
        m_registers->chooseInstruction(index);
    });

    const auto lightInSource = [this](std::uint32_t line) { light({}, line); };
    const auto lightInCode = [this](std::uint32_t line) { light(fileOfCode(), line); };
    const auto lightSeveral = [this](std::uint32_t line, const std::vector<std::uint32_t>& related) {
        light(fileOfCode(), line, related);
    };
    connect(m_memory, &MemoryPage::lineChosen, this,
            [this](std::uint32_t line) { light(m_memory->sourceFile(), line); });
    connect(m_source, &DiffPage::lineChosen, this, lightInSource);
    connect(m_isa, &DiffPage::lineChosen, this, lightInCode);
    connect(m_expansions, &ExpansionsPage::lineChosen, this, lightInCode);
    connect(m_registers, &RegistersPage::lineChosen, this, lightInCode);
    connect(m_waits, &WaitsPage::linesChosen, this, lightSeveral);
    connect(m_flow, &FlowPage::linesChosen, this, lightSeveral);
}

std::string ResultsPane::fileOfCode() const {
    return m_shown && m_shown->listingAfter() != nullptr ? m_shown->listingAfter()->sourceFile : "";
}

void ResultsPane::light(const std::string& file, std::uint32_t line, const std::vector<std::uint32_t>& related) {
    if (m_pane != nullptr && m_pane->shows(file))
        m_pane->editor().highlight(line, related);
    else if (line != 0)
        emit placeWanted(toQt(file), line);
}

void ResultsPane::linkToEditor(SourcePane& pane) {
    connect(&pane.editor(), &SourceEditor::lineEntered, m_connections, [this, &pane](std::uint32_t line) {
        if (pane.shows(fileOfCode()))
            m_isa->selectLine(line);
        if (pane.shows(m_memory->sourceFile()))
            m_memory->selectLine(line);
        if (pane.shows({}))
            m_source->selectLine(line);
    });
    connect(&pane.editor(), &SourceEditor::heatClicked, m_connections, [this](std::uint32_t line) {
        m_pages->turnTo(m_memory);
        m_memory->selectLine(line);
    });
}

void ResultsPane::showFor(SourcePane& pane) {
    m_pane = &pane;
    delete m_connections;
    m_connections = new QObject(&pane);
    const QObject* context = m_connections;
    Document& document = pane.document();
    linkToEditor(pane);
    linkGuidance(pane);
    linkTuning(pane);
    connect(&document, &Document::changed, context, [this] { refresh(); });
    connect(&document, &Document::runFinished, context, [this, &document] { turnToRun(document.runResult().get()); });
    connect(&document, &Document::countersOpened, context, [this] {
        m_memory->showCounters();
        m_pages->turnTo(m_memory);
    });
    connect(m_kernels, &KernelsPage::kernelChosen, context,
            [&document](const std::string& name) { document.choose({"", name}); });
    connect(m_targets, &TargetsPage::targetChosen, context,
            [&document](const std::string& name) { document.setTarget(name); });
    connect(m_resources, &ResourcesPage::launchAssumed, context,
            [&document](const LaunchShape& launch) { document.assumeLaunch(launch); });
    connect(m_launch, &LaunchForm::edited, context,
            [&document](const Experiment& experiment) { document.setExperiment(experiment); });
    connect(m_launch, &LaunchForm::launchChosen, context,
            [&document](std::size_t index) { document.chooseLaunch(index); });
    if (std::exchange(m_document, &document) == &document)
        return;
    m_shown.reset();
    refresh();
    if (document.isEditable())
        return;
    const Version& opened = document.current();
    if (pane.sweeper().state().sweep)
        m_pages->turnTo(m_tune);
    else if (pane.guide().isOfSavedAdvice())
        m_pages->turnTo(m_guidance);
    else if (document.runResult())
        turnToRun(document.runResult().get());
    else if (opened.binary && opened.report->entries.size() > 1)
        m_pages->turnTo(m_kernels);
    else
        m_pages->turnTo(document.survey() && !opened.binary ? static_cast<QWidget*>(m_targets) : m_resources);
}

/// Compiling for every target is done only while someone looks.
void ResultsPane::showTargets() {
    if (m_document == nullptr || !m_shown || m_pages->currentPage() != m_targets)
        return;
    m_document->surveyTargets();
    const std::optional<Entry>& kernel = m_shown->selected.after;
    m_targets->showSurvey(m_document->survey(), kernel ? kernel->name.name : "", m_document->target(),
                          m_document->isSurveying() || m_document->isCompiling());
}

/// A page that shows the run's figures stays in front, unless the run went wrong.
void ResultsPane::turnToRun(const RunResult* run) {
    const QWidget* front = m_pages->currentPage();
    const bool sound = run != nullptr && !run->hasFinding();
    if (sound && (front == m_memory || front == m_waits))
        return;
    m_pages->turnTo(sound && run->time ? static_cast<QWidget*>(m_timing) : m_output);
}

void ResultsPane::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_pane != nullptr) {
        m_shown.reset();
        m_waits->showView(std::make_shared<const SideBySide>(), nullptr);
        m_timing->showRun(nullptr, false);
        refresh();
    }
}

void ResultsPane::refresh() {
    static const auto nothing = std::make_shared<const SideBySide>();
    Document& document = m_pane->document();
    const bool samePane = m_shown != nullptr;
    const Preview* preview = document.preview();
    const auto& own = document.view() ? document.view() : nothing;
    if (const auto& view = preview != nullptr ? preview->view : own; std::exchange(m_shown, view) != view) {
        m_expansions->showView(view);
        m_resources->showView(*view);
        m_isa->showView(view);
        m_registers->showView(view);
        m_flow->showView(view);
        m_source->showView(view);
        m_kernels->showView(view);
    }
    if (!samePane || !document.isLaunchUnsettled())
        m_launch->showDraft(document.draft(), document.isEditable()
                                                  ? tr("The form appears once a kernel has compiled and is selected.")
                                                  : tr("Only source can be run."));
    const auto& run = preview != nullptr ? preview->run : document.runResult();
    const bool outdated = preview == nullptr && document.isRunOutdated();
    m_waits->showView(m_shown, outdated ? nullptr : run);
    m_memory->showRun(run, outdated);
    m_timing->showRun(run, outdated);
    m_output->showRun(run, preview != nullptr ? QString() : document.runFailure(), outdated);
    m_tune->showTuning(document.experiment().tuning);
    showTargets();
    if (preview != nullptr) {
        m_caption->setText(preview->caption);
        showPreviewBanner(*preview);
    } else {
        showCaption(document);
        showWarning(document);
    }
}

void ResultsPane::showCaption(const Document& document) {
    const auto baseline = document.baselineIndex();
    const QString kernel = toQt(m_shown->selected.name);
    if (const auto& run = document.runResult(); run && !document.isEditable())
        m_caption->setText(tr("A run of %1 for %2").arg(toQt(run->origin.source), toQt(run->origin.target)));
    else if (const auto& sweep = m_pane->sweeper().state().sweep; sweep && !document.isEditable())
        m_caption->setText(
            tr("A sweep of %1 for %2").arg(toQt(sweep->source.name()), toQt(sweep->experiment.options.target)));
    else if (kernel.isEmpty())
        m_caption->setText(document.isCompiling() && document.isEditable()
                               ? tr("Compiling… The first time also prepares the headers.")
                               : tr("No kernel to show"));
    else if (m_shown->baseline && baseline)
        m_caption->setText(
            tr("%1, against the baseline “%2”").arg(kernel, widgets::toQt(document.versions().at(*baseline).label)));
    else
        m_caption->setText(kernel);
}

void ResultsPane::showWarning(Document& document) {
    const QString differences = widgets::engineText(m_shown->differences).join(QStringLiteral("; "));
    if (document.isStale())
        m_warning->say(Tone::Worse,
                       document.view()
                           ? tr("Stale: the source does not compile. These figures are from the last time that it did.")
                           : tr("The source does not compile. The errors are under Problems."));
    else if (m_shown->wasRefused())
        m_warning->say(Tone::Caution, tr("Not compared with the baseline, because they differ in %1.").arg(differences),
                       {{tr("Compare anyway"), [pane = m_pane] { pane->document().force(); }}});
    else if (!differences.isEmpty())
        m_warning->say(Tone::Caution,
                       tr("Take care: these are not like for like. They differ in %1.").arg(differences));
    else
        m_warning->say(Tone::Plain, m_shown->unchecked.empty()
                                        ? QString()
                                        : tr("Not recorded, so not checked to be the same: %1.")
                                              .arg(widgets::engineText(m_shown->unchecked).join(QStringLiteral(", "))));
}

} // namespace heddle::window
