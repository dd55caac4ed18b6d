// The verdict on the document in front, in the strip and on the Summary page.

#include "app/window/kernel/results_pane.h"
#include "engine/target/product.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/waits_page.h"
#include "widgets/kernel/run/output_page.h"
#include "widgets/kernel/summary/summary_page.h"
#include "widgets/kernel/summary/verdict_strip.h"

namespace heddle::window {

using namespace widgets;

void ResultsPane::linkVerdict() {
    ResultPages& pages = *m_pages;
    connect(&m_strip, &VerdictStrip::outputsWanted, this, &ResultsPane::turnToOutputs);
    connect(&m_strip, &VerdictStrip::changeWanted, this, [&pages] {
        pages.turnToSection(pages.summary);
        pages.summary->scrollToTop();
    });
    connect(&m_strip, &VerdictStrip::suggestionsWanted, this, [this] {
        m_pages->turnToSection(m_pages->summary);
        guidance().step(1);
    });
    connect(pages.summary, &SummaryPage::lineChosen, this, [this](std::uint32_t line) { light(m_verdict.file, line); });
    connect(pages.summary, &SummaryPage::outputsWanted, this, &ResultsPane::turnToOutputs);
    connect(pages.summary, &SummaryPage::launchWanted, this, [&pages] { pages.turnToSection(pages.launch); });
    connect(pages.summary, &SummaryPage::waitsWanted, this, [&pages] { pages.turnToSection(pages.waits); });
}

void ResultsPane::turnToOutputs() {
    const bool hasRun = m_document->preview() != nullptr || m_document->latestRun();
    m_pages->turnToSection(hasRun ? static_cast<QWidget*>(m_pages->output) : m_pages->summary);
    if (m_verdict.line != 0)
        light(m_verdict.file, m_verdict.line);
}

/// Nothing is called better until its check has ended.
bool ResultsPane::allowsBetter() const {
    const Document& document = m_pane->document();
    return m_verdict.allowsBetter() && (!document.isChecking() || !document.isEditable());
}

void ResultsPane::showVerdict() {
    const Document& document = m_pane->document();
    const Preview* preview = document.preview();
    m_verdict = preview != nullptr ? verdictOf(preview->view.get(), preview->run.get()) : document.verdict();
    // The last summary stays until there is a whole new one. The first has the compiler's figures at once.
    const bool isFirst = !std::get<0>(m_summarised) || !std::get<0>(m_summarised)->selected.after;
    if (preview == nullptr && (document.isChecking() || document.isStale()) && !isFirst)
        return;
    const std::shared_ptr<const RunResult> run = preview != nullptr ? preview->run : document.currentRun();
    const QString subject = preview != nullptr ? preview->caption : subjectOf(document);
    const std::tuple grounds(m_shown, run, subject + engineText(m_verdict.detail));
    if (std::exchange(m_summarised, grounds) != grounds)
        m_pages->summary->showVerdict(m_verdict, *m_shown, subject, run && run->isOfGuess);
}

void ResultsPane::showStrip() {
    const Document& document = m_pane->document();
    StripState state{.verdict = m_verdict, .doesNotCompile = document.isStale()};
    if (document.isStale() && (document.needsConsent() || document.needsRunOfScript())) {
        state = {.verdict = verdictOf(nullptr, nullptr, phrase("the Python file has not been run"))};
    } else if (document.isCompiling()) {
        state.activity = document.isEditable() ? tr("Compiling…") : tr("Reading…");
    } else if (document.isGuessingLaunch()) {
        state.activity = tr("Guessing a launch…");
    } else if (document.isRunning()) {
        state.activity = tr("Running…");
        state.progress = document.runProgress().text();
        state.share = document.runProgress().share();
    } else if (document.isChecking()) {
        state.activity = tr("Checking…");
    }
    if (const GuidanceState guided = m_pane->guide().state();
        guided.advice && !guided.isOutdated && document.preview() == nullptr) {
        std::vector<Suggestion> all = guided.advice->suggestions;
        std::erase_if(all, [](const Suggestion& each) { return !each.isShown(); });
        state.suggestions = all.size();
        state.firstSuggestion = all.empty() ? QString() : engineText(all.front().title);
    }
    m_strip.showState(state);
}

QString ResultsPane::subjectOf(const Document& document) const {
    if (const auto& run = document.runResult(); run && !document.isEditable()) {
        const Prediction* prediction = run->chiefPrediction();
        const std::string target = withProductName(run->origin.target, prediction != nullptr ? prediction->gpu : "");
        return tr("A run of %1 for %2").arg(toQt(run->origin.source), toQt(target));
    }
    if (const auto& sweep = m_pane->sweeper().state().sweep; sweep && !document.isEditable())
        return tr("A sweep of %1 for %2")
            .arg(toQt(sweep->source.name()),
                 toQt(withProductName(sweep->experiment.options.target, sweep->experiment.options.gpu)));
    const std::optional<Entry>& entry = m_shown->selected.after;
    if (!entry)
        return document.isCompiling() && document.isEditable()
                   ? tr("Compiling… The first compile takes longer, because it also prepares the headers.")
                   : tr("No kernel to show");
    QString kernel = toQt(m_shown->current.labels(entry->name.name));
    const std::optional<std::size_t> baseline = document.baselineIndex();
    if (!m_shown->baseline || !baseline)
        return kernel;
    const KeptVersion& kept = document.versions().at(*baseline);
    if (const std::string other = m_shown->counterpart(); !other.empty())
        return tr("%1, against %2 of the baseline “%3”")
            .arg(kernel, toQt(m_shown->baseline->labels(other)), toQt(kept.label));
    return (sameState(kept.version, document.current()) ? tr("%1. Your edits will be compared with the baseline “%2”.")
                                                        : tr("%1, against the baseline “%2”"))
        .arg(kernel, toQt(kept.label));
}

void ResultsPane::showWarning(Document& document) {
    const QString differences = engineText(m_shown->differences).join(QStringLiteral("; "));
    if (document.isStale() && (document.needsRunOfScript() || document.needsConsent()))
        m_warning->say(
            Tone::Caution,
            tr("This Python file has not been compiled yet. Use the button above the editor to compile it."));
    else if (document.isStale())
        m_warning->say(Tone::Worse,
                       document.view()
                           ? tr("The source does not compile. These figures are from the last version that compiled.")
                           : tr("The source does not compile. The errors are under Problems."));
    else if (m_shown->wasRefused())
        m_warning->say(
            Tone::Caution,
            tr("This version was not compared with the baseline, because the two differ in %1.").arg(differences),
            {{tr("Compare anyway"), [pane = m_pane] { pane->document().force(); }}});
    else if (!differences.isEmpty())
        m_warning->say(
            Tone::Caution,
            tr("Take care: this comparison is not like for like. The two versions differ in %1.").arg(differences));
    else
        m_warning->say(
            Tone::Plain,
            m_shown->unchecked.empty()
                ? QString()
                : tr("Heddle could not check that these match the baseline, because they were not recorded: %1.")
                      .arg(engineText(m_shown->unchecked).join(QStringLiteral(", "))));
}

} // namespace heddle::window
