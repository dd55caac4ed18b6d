// The links between the Guidance and Tune pages and the document in front.

#include "app/window/kernel/results_pane.h"
#include "widgets/common/banner.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/diff_page.h"
#include "widgets/kernel/compare/resources_page.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/kernel/timing/timing_page.h"

namespace heddle::window {

using namespace widgets;

void ResultsPane::linkGuidance(SourcePane& pane) {
    const QObject* context = m_connections;
    Guide& guide = pane.guide();
    connect(&guide, &Guide::changed, context, [this] { showGuidance(); });
    connect(m_guidance, &GuidancePage::linesChosen, context,
            [this](const std::string& file, const std::vector<std::uint32_t>& lines) {
                light(file, lines.empty() ? 0 : lines.back(), lines);
            });
    connect(m_guidance, &GuidancePage::tryWanted, context, [this, &guide](std::size_t suggestion) {
        emit runOptionsWanted([&](const RunOptions& options) { guide.tryEdit(suggestion, options); });
    });
    connect(m_guidance, &GuidancePage::applyWanted, context, [this](std::size_t suggestion) { apply(suggestion); });
    connect(&pane.document(), &Document::previewShown, context, [this] {
        const QWidget* front = m_pages->currentPage();
        if (front != m_guidance && front != m_tune)
            return;
        m_previewOrigin = m_pages->currentPage();
        const bool edited = m_shown->baseline && m_shown->baseline->sourceLines != m_shown->current.sourceLines;
        m_pages->turnTo(edited ? static_cast<QWidget*>(m_source) : m_resources);
        if (edited)
            m_source->stepToChange(1);
    });
    showGuidance();
}

void ResultsPane::linkTuning(SourcePane& pane) {
    const QObject* context = m_connections;
    Sweeper& sweeper = pane.sweeper();
    connect(&sweeper, &Sweeper::changed, context, [this, &sweeper] { m_tune->showState(sweeper.state()); });
    connect(m_tune, &TunePage::startWanted, context,
            [this, &sweeper](const std::string& text, std::uint64_t budget, std::size_t jobs) {
                emit runOptionsWanted([&](const RunOptions& options) { sweeper.start(text, budget, jobs, options); });
            });
    connect(m_tune, &TunePage::stopWanted, context, [&sweeper] { sweeper.stop(); });
    connect(m_tune, &TunePage::comparisonWanted, context, [this, &sweeper](std::size_t before, std::size_t after) {
        emit runOptionsWanted([&](const RunOptions& options) { sweeper.compare(before, after, options); });
    });
    connect(m_tune, &TunePage::valuesWanted, context,
            [&sweeper](std::size_t candidate) { sweeper.useValuesOf(candidate); });
    m_tune->showState(sweeper.state());
}

void ResultsPane::showEvidence(const analysis::Evidence& evidence, bool tries) {
    const bool suggests = evidence.kind == analysis::EvidenceKind::Suggestion;
    m_pages->turnTo(suggests ? static_cast<QWidget*>(m_guidance) : m_timing);
    if (suggests)
        m_guidance->want(evidence.subject, evidence.detail.text(), tries);
}

void ResultsPane::showGuidance() {
    GuidanceState state = m_pane->guide().state();
    const std::size_t count = state.advice ? state.advice->suggestions.size() : 0;
    m_pages->setTitle(m_guidance, count == 0 ? tr("Guidance") : tr("Guidance (%1)").arg(count));
    m_guidance->showState(std::move(state));
}

void ResultsPane::apply(std::size_t suggestion) {
    const Version* found = m_pane->guide().editOf(suggestion);
    if (found == nullptr || !found->source)
        return;
    const SourceFile source = *found->source;
    Document& document = m_pane->document();
    Experiment experiment = document.experiment();
    experiment.parameters = found->experiment.parameters;
    document.keepVersion(tr("Before a suggestion"), false);
    endPreview();
    if (!source.editedHeaders.empty())
        emit headerEditWanted(source.editedHeaders.begin()->first, source.editedHeaders.begin()->second);
    else if (SourceEditor& editor = m_pane->owner().editor(); editor.text() != toQt(source.text))
        editor.replaceAll(toQt(source.text));
    else
        document.setExperiment(experiment);
}

void ResultsPane::endPreview() {
    m_pane->document().endPreview();
    if (QWidget* origin = std::exchange(m_previewOrigin, nullptr))
        m_pages->turnTo(origin);
}

void ResultsPane::showPreviewBanner(const Preview& preview) {
    std::vector<Banner::Choice> choices{{tr("Back"), [this] { endPreview(); }}};
    if (const std::optional<std::size_t> suggestion = preview.suggestion)
        choices.insert(choices.begin(), {tr("Apply"), [this, index = *suggestion] { apply(index); }});
    m_warning->say(preview.tone, preview.message, choices);
}

} // namespace heddle::window
