// The links between the document in front and the pages that try other versions: suggestions, variants and tuning.

#include "app/window/kernel/results_pane.h"
#include "widgets/common/banner.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/side_by_side_page.h"
#include "widgets/kernel/run/variants_page.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/summary/summary_page.h"
#include "widgets/kernel/timing/timing_page.h"

namespace heddle::window {

using namespace widgets;

void ResultsPane::linkGuidance(SourcePane& pane) {
    const QObject* context = m_connections;
    Guide& guide = pane.guide();
    connect(&guide, &Guide::changed, context, [this] { showGuidance(); });
    connect(&guidance(), &GuidanceCards::linesChosen, context,
            [this](const std::string& file, const std::vector<std::uint32_t>& lines) {
                light(file, lines.empty() ? 0 : lines.back(), lines);
            });
    connect(&guidance(), &GuidanceCards::tryWanted, context, [this, &guide](std::size_t suggestion) {
        emit runOptionsWanted([&](const RunOptions& options) { guide.tryEdit(suggestion, options); });
    });
    connect(&guidance(), &GuidanceCards::applyWanted, context, [this](std::size_t suggestion) { apply(suggestion); });
    connect(&guide, &Guide::advanced, context, [this] { showGuidance(); });
}

GuidanceCards& ResultsPane::guidance() const {
    return m_pages->summary->guidance();
}

void ResultsPane::linkVariants(SourcePane& pane) {
    const QObject* context = m_connections;
    connect(&pane.variants(), &VariantKeeper::changed, context, [this] { showWhileInFront(); });
    connect(m_pages->variants, &VariantsPage::comparisonWanted, context,
            [&pane](std::size_t before, std::size_t after) { pane.variants().compare(before, after); });
    connect(m_pages->variants, &VariantsPage::kernelChosen, context,
            [&pane](const std::string& name) { pane.document().choose({"", name}); });
}

void ResultsPane::turnToPreview() {
    m_pages->summary->scrollToTop();
    QWidget* front = m_pages->section();
    if (front != m_pages->variants && front != m_pages->tune)
        return;
    m_previewOrigin = front;
    m_pages->turnToSection(front == m_pages->variants ? static_cast<QWidget*>(m_pages->sideBySide) : m_pages->summary);
}

void ResultsPane::linkTuning(SourcePane& pane) {
    const QObject* context = m_connections;
    Sweeper& sweeper = pane.sweeper();
    connect(&sweeper, &Sweeper::changed, context, [this, &sweeper] { m_pages->tune->showState(sweeper.state()); });
    connect(m_pages->tune, &TunePage::startWanted, context,
            [this, &sweeper](const std::string& text, std::uint64_t budget, std::size_t jobs) {
                emit runOptionsWanted([&](const RunOptions& options) { sweeper.start(text, budget, jobs, options); });
            });
    connect(m_pages->tune, &TunePage::stopWanted, context, [&sweeper] { sweeper.stop(); });
    connect(m_pages->tune, &TunePage::comparisonWanted, context,
            [this, &sweeper](std::size_t before, std::size_t after) {
                emit runOptionsWanted([&](const RunOptions& options) { sweeper.compare(before, after, options); });
            });
    connect(m_pages->tune, &TunePage::valuesWanted, context,
            [&sweeper](std::size_t candidate) { sweeper.useValuesOf(candidate); });
    m_pages->tune->showState(sweeper.state());
}

void ResultsPane::showEvidence(const analysis::Evidence& evidence, bool tries) {
    const bool suggests = evidence.kind == analysis::EvidenceKind::Suggestion;
    m_pages->turnToSection(suggests ? static_cast<QWidget*>(m_pages->summary) : m_pages->timing);
    if (suggests)
        guidance().want(evidence.subject, evidence.detail.text(), tries);
}

void ResultsPane::showGuidance() {
    const Preview* preview = m_pane->document().preview();
    guidance().setVisible(preview == nullptr || preview->isTrial);
    guidance().showState(m_pane->guide().state(), m_pane->document().verdict().allowsBetter());
    showStrip();
}

void ResultsPane::apply(std::size_t suggestion) {
    const Version* found = m_pane->guide().editOf(suggestion);
    if (found == nullptr || !found->source)
        return;
    const SourceFile source = *found->source;
    Document& document = m_pane->document();
    Experiment experiment = document.experiment();
    experiment.parameters = found->experiment.parameters;
    // An edit that gives each thread several elements has a smaller grid.
    const std::vector<Launch> tried = document.launchedVersion().experiment.launches;
    for (std::vector<Launch>* launches : {&experiment.launches, &experiment.alternatives})
        for (Launch& launch : *launches)
            if (const auto place = static_cast<std::size_t>(std::ranges::find(tried, launch) - tried.begin());
                place < std::min(tried.size(), found->experiment.launches.size()))
                launch = found->experiment.launches[place];
    document.keepVersion(tr("Before a suggestion"), false);
    endPreview();
    if (!source.editedHeaders.empty())
        emit headerEditWanted(source.editedHeaders.begin()->first, source.editedHeaders.begin()->second);
    else if (SourceEditor& editor = m_pane->owner().editor(); editor.text() != toQt(source.text))
        editor.replaceAll(toQt(source.text));
    if (experiment != document.experiment())
        document.setExperiment(experiment);
}

void ResultsPane::endPreview() {
    m_pane->document().endPreview();
    if (QWidget* origin = std::exchange(m_previewOrigin, nullptr))
        m_pages->turnToSection(origin);
}

void ResultsPane::showPreviewBanner(const Preview& preview) {
    std::vector<Banner::Choice> choices{{tr("Back"), [this] { endPreview(); }}};
    if (const std::optional<std::size_t> suggestion = preview.suggestion)
        choices.insert(choices.begin(), {tr("Apply"), [this, index = *suggestion] { apply(index); }});
    m_warning->say(preview.tone, preview.message, choices);
}

} // namespace heddle::window
