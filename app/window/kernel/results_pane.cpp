#include "app/window/kernel/results_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/vendor_terms.h"
#include "widgets/kernel/code/flow_page.h"
#include "widgets/kernel/code/registers_page.h"
#include "widgets/kernel/code/ttgir_page.h"
#include "widgets/kernel/compare/expansions_page.h"
#include "widgets/kernel/compare/kernels_page.h"
#include "widgets/kernel/compare/resources_page.h"
#include "widgets/kernel/compare/side_by_side_page.h"
#include "widgets/kernel/compare/targets_page.h"
#include "widgets/kernel/compare/waits_page.h"
#include "widgets/kernel/memory/memory_page.h"
#include "widgets/kernel/run/output_page.h"
#include "widgets/kernel/run/variants_page.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/summary/summary_page.h"
#include "widgets/kernel/timing/timing_page.h"

namespace heddle::window {

using namespace widgets;

ResultsPane::ResultsPane(VerdictStrip& strip, QWidget* parent)
    : QWidget(parent), m_strip(strip), m_warning(new Banner), m_pages(new ResultPages) {
    m_warning->setObjectName("resultsBanner");
    vbox({m_warning, {m_pages, 1}}, this, noGaps);
    linkPages();
    linkVerdict();
}

void ResultsPane::linkPages() {
    ResultPages& pages = *m_pages;
    connect(pages.launch, &LaunchForm::saveRequested, this, &ResultsPane::saveExperimentRequested);
    connect(&pages, &PageStack::turned, this, &ResultsPane::showWhileInFront);
    connect(pages.flow, &FlowPage::instructionWanted, this, [&pages](int index) {
        pages.turnToSection(pages.registers);
        pages.registers->chooseInstruction(index);
    });
    const auto lightInCode = [this](std::uint32_t line) { light(fileOfCode(), line); };
    const auto lightSeveral = [this](std::uint32_t line, const std::vector<std::uint32_t>& related) {
        light(fileOfCode(), line, related);
    };
    connect(pages.memory, &MemoryPage::lineChosen, this,
            [this](std::uint32_t line) { light(m_pages->memory->sourceFile(), line); });
    connect(pages.sideBySide, &SideBySidePage::lineChosen, this, lightInCode);
    connect(pages.expansions, &ExpansionsPage::lineChosen, this, lightInCode);
    connect(pages.ttgir, &TtgirPage::lineChosen, this, lightInCode);
    connect(pages.registers, &RegistersPage::lineChosen, this, lightInCode);
    connect(pages.waits, &WaitsPage::linesChosen, this, lightSeveral);
    connect(pages.flow, &FlowPage::linesChosen, this, lightSeveral);
}

std::string ResultsPane::fileOfCode() const {
    if (!m_shown)
        return {};
    return m_shown->listingAfter() != nullptr ? m_shown->listingAfter()->sourceFile : m_shown->current.text.file;
}

void ResultsPane::light(const std::string& file, std::uint32_t line, const std::vector<std::uint32_t>& related) {
    if (m_pane != nullptr && m_pane->shows(file))
        m_pane->editor().highlight(line, related);
    else if (line != 0)
        emit placeWanted(toQt(file), line);
}

void ResultsPane::linkToEditor(SourcePane& pane) {
    connect(&pane.editor(), &SourceEditor::lineEntered, m_connections, [this, &pane](std::uint32_t line) {
        if (pane.shows(fileOfCode())) {
            m_pages->sideBySide->selectLine(line);
            m_pages->ttgir->selectLine(line);
        }
        if (pane.shows(m_pages->memory->sourceFile()))
            m_pages->memory->selectLine(line);
    });
    connect(&pane.editor(), &SourceEditor::heatClicked, m_connections, [this](std::uint32_t line) {
        m_pages->turnToSection(m_pages->memory);
        m_pages->memory->selectLine(line);
    });
}

void ResultsPane::linkDocument(Document& document) {
    const QObject* context = m_connections;
    connect(&document, &Document::changed, context, [this] { refresh(); });
    connect(&document, &Document::textEdited, context, [this] { showStrip(); });
    connect(&document.runProgress(), &ProgressWatch::advanced, context, [this] { showStrip(); });
    connect(&document, &Document::runFinished, context, [this, &document] { turnToRun(document.runResult().get()); });
    connect(&document, &Document::previewShown, context, [this] { turnToPreview(); });
    connect(&document, &Document::kernelShown, context, [this, &document] {
        m_pages->summary->scrollToTop();
        const KernelText& text = document.view()->current.text;
        const KernelSignature* signature = document.selectedKernel();
        if (text.firstLine != 0 && (document.isEditable() || text.file.empty()))
            emit kernelPlaceWanted(toQt(text.file), text.firstLine);
        else if (signature != nullptr && signature->line != 0)
            emit kernelPlaceWanted(toQt(signature->sourceFile), signature->line);
    });
    connect(&document, &Document::countersOpened, context, [this] {
        m_pages->memory->showCounters();
        m_pages->turnToSection(m_pages->memory);
    });
    connect(m_pages->kernels, &KernelsPage::kernelChosen, context,
            [&document](const std::string& name) { document.choose({"", name}); });
    connect(m_pages->targets, &TargetsPage::targetChosen, context,
            [&document](const std::string& name) { document.setTarget(name); });
    connect(m_pages->resources, &ResourcesPage::launchAssumed, context,
            [&document](const LaunchShape& launch) { document.assumeLaunch(launch); });
    connect(m_pages->launch, &LaunchForm::edited, context,
            [&document](const Experiment& experiment) { document.setExperiment(experiment); });
    connect(m_pages->launch, &LaunchForm::launchChosen, context,
            [&document](std::size_t index) { document.chooseLaunch(index); });
}

void ResultsPane::showFor(SourcePane& pane) {
    m_pane = &pane;
    delete m_connections;
    m_connections = new QObject(&pane);
    Document& document = pane.document();
    useTermsOf(document.target().toStdString());
    linkToEditor(pane);
    linkDocument(document);
    linkGuidance(pane);
    linkTuning(pane);
    linkVariants(pane);
    if (std::exchange(m_document, &document) == &document)
        return;
    m_shown.reset();
    m_summarised = {};
    m_previewOrigin = nullptr;
    m_pages->summary->setLaunchEditable(document.isEditable());
    m_pages->summary->scrollToTop();
    refresh();
    turnToFirstPage();
}

void ResultsPane::turnToFirstPage() {
    const Version& opened = m_document->current();
    if (m_document->isEditable() && m_document->view())
        m_pages->leaveUnoffered();
    else if (m_document->isEditable() || !m_pane->sweeper().state().sweep)
        m_pages->turnToSection(m_pages->summary);
    else
        m_pages->turnToSection(m_pages->tune);
    if (opened.binary && opened.report->entries.size() > 1)
        m_pages->turnToSection(m_pages->kernels);
    else if (m_document->survey() && !opened.binary && !m_document->isEditable())
        m_pages->turnToSection(m_pages->targets);
}

/// Compiling for every target and running every variant are done only while someone looks.
void ResultsPane::showWhileInFront() {
    if (m_document == nullptr || m_pane == nullptr || !m_shown)
        return;
    if (m_pages->section() == m_pages->targets) {
        m_document->surveyTargets();
        const std::optional<Entry>& kernel = m_shown->selected.after;
        m_pages->targets->showSurvey(m_document->survey(), kernel ? kernel->name.name : "", m_document->target(),
                                     m_document->isSurveying() || m_document->isCompiling());
    } else if (m_pages->section() == m_pages->variants) {
        m_pane->variants().tabulate();
        m_pages->variants->showVariants(m_pane->variants().table(), m_pane->variants().activity());
    }
}

/// The Summary stays in front if there is a result, and so does a page of its figures unless the run went wrong.
void ResultsPane::turnToRun(const RunResult* run) {
    const QWidget* front = m_pages->section();
    const bool sound = run != nullptr && !run->hasFinding();
    if ((run != nullptr && front == m_pages->summary) ||
        (sound && (front == m_pages->memory || front == m_pages->waits)))
        return;
    m_pages->turnToSection(sound && run->time ? static_cast<QWidget*>(m_pages->timing) : m_pages->output);
}

void ResultsPane::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_pane != nullptr) {
        m_shown.reset();
        m_pages->waits->showView(std::make_shared<const SideBySide>(), nullptr);
        m_pages->timing->showRun(nullptr, false, false);
        refresh();
    }
}

void ResultsPane::refresh() {
    static const auto nothing = std::make_shared<const SideBySide>();
    ResultPages& pages = *m_pages;
    Document& document = m_pane->document();
    if (!isHidden())
        useTermsOf(document.target().toStdString());
    const bool samePane = m_shown != nullptr;
    const Preview* preview = document.preview();
    const auto& own = document.view() ? document.view() : nothing;
    const auto& view = preview != nullptr ? preview->view : own;
    const bool isNewView = std::exchange(m_shown, view) != view;
    showVerdict();
    if (isNewView) {
        pages.expansions->showView(view);
        pages.sideBySide->showView(view);
        pages.registers->showView(view);
        pages.flow->showView(view);
        pages.ttgir->showView(view);
    }
    if (std::exchange(m_showsBetter, allowsBetter()) != allowsBetter() || isNewView) {
        pages.resources->showView(*view, m_showsBetter);
        pages.kernels->showView(view, m_showsBetter);
    }
    if (!samePane || !document.isLaunchUnsettled())
        pages.launch->showDraft(document.draft(),
                                document.isEditable()
                                    ? tr("The launch settings appear here once a kernel has compiled and is selected.")
                                    : tr("Only source can be run."));
    const auto& run = preview != nullptr ? preview->run : document.latestRun();
    const bool isCurrent = preview != nullptr || document.currentRun();
    // The strip says that a check is under way. A banner on each page would come and go with every edit.
    const bool outdated = !isCurrent && !document.isChecking();
    pages.waits->showView(m_shown, isCurrent ? run : nullptr);
    pages.memory->showRun(run, outdated, m_verdict.allowsBetter());
    pages.output->showRun(run, preview != nullptr || document.isRunOutdated() ? QString() : document.runFailure(),
                          outdated);
    // A glance has no times, so those of the last run stay.
    const bool ofLastRun = preview == nullptr && document.runResult();
    pages.timing->showRun(ofLastRun ? document.runResult() : run,
                          !isCurrent || (ofLastRun && run != document.runResult()), m_verdict.allowsBetter());
    pages.tune->showTuning(document.experiment().tuning);
    offerSections();
    showGuidance();
    showWhileInFront();
    if (preview != nullptr)
        showPreviewBanner(*preview);
    else
        showWarning(document);
}

void ResultsPane::offerSections() {
    const ResultPages& pages = *m_pages;
    const Document& document = m_pane->document();
    const bool isSource = document.isEditable();
    const bool isPending = !document.view() && (isSource || document.current().report);
    const bool hasCode = m_shown->listingAfter() != nullptr;
    const Preview* preview = document.preview();
    const RunResult* run = (preview != nullptr ? preview->run : document.latestRun()).get();
    const bool isTimed = (run != nullptr && run->time) || (document.runResult() && document.runResult()->time);
    QSet<const QWidget*> offered;
    for (const auto& [section, applies] : std::initializer_list<std::pair<const QWidget*, bool>>{
             {pages.memory, isSource || run != nullptr},
             {pages.sideBySide, isPending || hasCode || !m_shown->sourceRows.empty()},
             {pages.waits, (hasCode && !m_shown->listingAfter()->waits.empty()) ||
                               !m_shown->waitChanges.value_or(std::vector<WaitReasonChange>()).empty()},
             {pages.ttgir, TtgirPage::appliesTo(*m_shown)},
             {pages.resources, m_shown->selected.after.has_value()},
             {pages.registers, m_shown->current.shape.peak.has_value()},
             {pages.flow, !m_shown->current.shape.blocks.empty()},
             {pages.expansions, !m_shown->expansions.empty()},
             {pages.targets,
              (isSource && !document.isPrecompiled()) || document.survey() || document.targets().size() > 1},
             {pages.kernels, m_shown->kernels.size() > (m_shown->counterpart().empty() ? 1 : 2) ||
                                 m_shown->current.kernels.size() > 1},
             {pages.launch, isSource},
             {pages.output, isSource || run != nullptr},
             {pages.timing, isTimed},
             {pages.variants, m_pane->variants().hasVariants()},
             {pages.tune, (isSource && !document.isPrecompiled()) || m_pane->sweeper().state().sweep}})
        if (applies)
            offered << section;
    m_pages->offerOnly(offered);
}

} // namespace heddle::window
