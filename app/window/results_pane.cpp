#include "app/window/results_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/text.h"
#include "widgets/compare/diff_page.h"
#include "widgets/compare/kernels_page.h"
#include "widgets/compare/resources_page.h"
#include "widgets/compare/waits_page.h"
#include "widgets/memory/memory_page.h"
#include "widgets/run/output_page.h"
#include "widgets/source/source_editor.h"
#include "widgets/timing/timing_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace heddle::window {

using namespace widgets;

namespace {

/// With the style's own padding, the last tabs would be out of sight in a window of 1280 pixels.
class CompactTabs : public QTabWidget {
public:
    CompactTabs() { setTabBar(new Bar); }

private:
    class Bar : public QTabBar {
    protected:
        QSize tabSizeHint(int index) const override {
            const QSize usual = QTabBar::tabSizeHint(index);
            return {std::min(usual.width(), fontMetrics().horizontalAdvance(tabText(index)) + fontMetrics().height()),
                    usual.height()};
        }
    };
};

} // namespace

ResultsPane::ResultsPane(QWidget* parent)
    : QWidget(parent), m_caption(plainLabel()), m_warning(new Banner), m_tabs(new CompactTabs),
      m_resources(new ResourcesPage), m_waits(new WaitsPage), m_isa(new DiffPage(DiffPage::Subject::Isa)),
      m_source(new DiffPage(DiffPage::Subject::Source)), m_kernels(new KernelsPage), m_memory(new MemoryPage),
      m_timing(new TimingPage), m_launch(new LaunchForm), m_output(new OutputPage) {
    m_warning->setObjectName("resultsBanner");
    m_caption->setContentsMargins(8, 4, 8, 4);
    m_tabs->setObjectName("resultTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->addTab(m_resources, tr("Resources"));
    m_tabs->addTab(m_waits, tr("Waits"));
    m_tabs->addTab(m_isa, tr("ISA"));
    m_tabs->addTab(m_source, tr("Source"));
    m_tabs->addTab(m_kernels, tr("Kernels"));
    m_tabs->addTab(m_memory, tr("Memory"));
    m_tabs->addTab(m_timing, tr("Timing"));
    m_tabs->addTab(m_launch, tr("Launch"));
    m_tabs->addTab(m_output, tr("Output"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs, 1);
    layout->insertWidget(0, m_warning);
    layout->insertWidget(0, m_caption);
    connect(m_launch, &LaunchForm::saveRequested, this, &ResultsPane::saveExperimentRequested);
}

void ResultsPane::showPage(int index) {
    m_tabs->setCurrentIndex(index);
}

QStringList ResultsPane::pageTitles() const {
    QStringList titles;
    for (int i = 0; i < m_tabs->count(); ++i)
        titles << m_tabs->tabText(i);
    return titles;
}

void ResultsPane::showFor(SourcePane& pane) {
    m_pane = &pane;
    delete m_connections;
    m_connections = new QObject(&pane);
    const QObject* context = m_connections;
    Document& document = pane.document();
    SourceEditor& editor = pane.editor();
    connect(&document, &Document::changed, context, [this] { refresh(); });
    connect(&document, &Document::runFinished, context, [this, &document] { turnToRun(document.runResult().get()); });
    connect(&document, &Document::countersOpened, context, [this] {
        m_memory->showCounters();
        m_tabs->setCurrentWidget(m_memory);
    });
    connect(m_memory, &MemoryPage::lineChosen, context, [&editor](std::uint32_t line) { editor.highlight(line); });
    connect(&editor, &SourceEditor::lineEntered, context, [this](std::uint32_t line) { m_memory->selectLine(line); });
    connect(&editor, &SourceEditor::heatClicked, context, [this](std::uint32_t line) {
        m_tabs->setCurrentWidget(m_memory);
        m_memory->selectLine(line);
    });
    connect(
        m_waits, &WaitsPage::linesChosen, context,
        [&editor](std::uint32_t line, const std::vector<std::uint32_t>& related) { editor.highlight(line, related); });
    for (DiffPage* page : {m_isa, m_source}) {
        connect(page, &DiffPage::lineChosen, context, [&editor](std::uint32_t line) { editor.highlight(line); });
        connect(&editor, &SourceEditor::lineEntered, context, [page](std::uint32_t line) { page->selectLine(line); });
    }
    connect(m_kernels, &KernelsPage::kernelChosen, context,
            [&document](const std::string& name) { document.choose({"", name}); });
    connect(m_launch, &LaunchForm::edited, context,
            [&document](const Experiment& experiment) { document.setExperiment(experiment); });
    connect(m_launch, &LaunchForm::launchChosen, context,
            [&document](std::size_t index) { document.chooseLaunch(index); });
    m_shown.reset();
    refresh();
    if (!document.isEditable())
        m_tabs->setCurrentWidget(m_resources);
    if (!document.isEditable() && document.runResult())
        turnToRun(document.runResult().get());
}

/// A page that shows the run's figures stays in front, unless the run went wrong.
void ResultsPane::turnToRun(const RunResult* run) {
    const QWidget* front = m_tabs->currentWidget();
    const bool sound = run != nullptr && !run->hasFinding();
    if (sound && (front == m_memory || front == m_waits))
        return;
    m_tabs->setCurrentWidget(sound && run->time ? static_cast<QWidget*>(m_timing) : m_output);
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
    if (const auto& view = document.view() ? document.view() : nothing; std::exchange(m_shown, view) != view) {
        m_resources->showView(*view);

        m_isa->showView(view);
        m_source->showView(view);
        m_kernels->showView(view);
    }
    if (!samePane || !document.isLaunchUnsettled())
        m_launch->showDraft(document.draft(), document.isEditable()
                                                  ? tr("The form appears once a kernel has compiled and is selected.")
                                                  : tr("A saved file holds nothing to run."));
    m_waits->showView(m_shown, document.isRunOutdated() ? nullptr : document.runResult());
    m_memory->showRun(document.runResult(), document.isRunOutdated());
    m_timing->showRun(document.runResult(), document.isRunOutdated());
    m_output->showRun(document.runResult(), document.runFailure(), document.isRunOutdated());
    showCaption(document);
    showWarning(document);
}

void ResultsPane::showCaption(const Document& document) {
    const auto baseline = document.baselineIndex();
    const QString kernel = toQt(m_shown->selected.name);
    if (const auto& run = document.runResult(); run && !document.isEditable())
        m_caption->setText(tr("A run of %1 for %2").arg(toQt(run->origin.source), toQt(run->origin.target)));
    else if (kernel.isEmpty())
        m_caption->setText(document.isCompiling() ? tr("Compiling… The first time also prepares the headers.")
                                                  : tr("No kernel to show"));
    else if (m_shown->baseline && baseline)
        m_caption->setText(tr("%1, against the baseline “%2”").arg(kernel, document.versions().at(*baseline).label));
    else
        m_caption->setText(kernel);
}

void ResultsPane::showWarning(Document& document) {
    const QString differences = toQt(m_shown->differences).join(QStringLiteral("; "));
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
                                              .arg(toQt(m_shown->unchecked).join(QStringLiteral(", "))));
}

} // namespace heddle::window
