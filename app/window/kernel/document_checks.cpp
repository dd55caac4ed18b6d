// The check that follows each compile: a launch is guessed if need be, and both versions run at a glance.

#include "app/window/kernel/document.h"

namespace heddle::window {

std::optional<Pairing> Document::givenPairing() const {
    const KernelSignature* kernel = selectedKernel();
    if (kernel == nullptr)
        return std::nullopt;
    Pairing given{m_current, kernel->name.name, baseline(), view()->counterpart()};
    given.current.experiment = m_experiment;
    if (given.baseline && given.counterpart.empty() && sameState(*given.baseline, m_current))
        given.baseline.reset();
    return given;
}

std::optional<Pairing> Document::pairing() const {
    const std::optional<Pairing> given = givenPairing();
    const std::optional<widgets::LaunchDraft> launch = draft();
    if (!given || !launch || isStale())
        return std::nullopt;
    Pairing whole = m_guesses.completed(*given).value_or(*given);
    whole.current.experiment = launch->experiment;
    whole.isGuess = launch->isGuess;
    return whole;
}

void Document::startGuess() {
    const std::optional<Pairing> given = givenPairing();
    m_agenda.cancel(Step::Glance);
    m_agenda.cancel(Step::Search);
    if (isStale() || !given || m_guesses.completed(*given)) {
        m_engine.cancel(this, RequestKind::Check);
        m_agenda.finish(Step::Guess, !isStale());
        return;
    }
    const auto work = [given = *given](const std::stop_token& stop) { return withLaunches(given, stop); };
    m_engine.submit(this, RequestKind::Check, work, [this, given = *given](const Outcome<Pairing>& outcome) {
        if (outcome.value)
            m_guesses.keep(given, *outcome.value);
        m_agenda.finish(Step::Guess, true);
        advance();
    });
}

Glance Document::savedGlance() const {
    const bool isOfSelected =
        m_savedProfile && view() && view()->selected.after &&
        std::ranges::count(m_savedProfile->launches, view()->selected.after->name.name, &LaunchResult::kernel) > 0;
    if (isOfSelected)
        return {m_savedProfile};
    return {.whyNoRun = phrase("running a kernel needs its source code")};
}

void Document::startGlance() {
    const std::optional<Pairing> subject = pairing();
    if (!subject) {
        const bool hasNone = m_current.report && m_current.report->entries.empty();
        const Message why =
            hasNone ? phrase("the file has no kernel; for a template, choose Instantiate in the list of kernels")
                    : phrase("no kernel is selected that the executor can run");
        setGlance(isEditable() ? Glance{.whyNoRun = why} : savedGlance());
        m_agenda.finish(Step::Glance);
    } else if (m_glance.revision == revision()) {
        judge();
        m_agenda.finish(Step::Glance, true);
    } else {
        const auto work = [subject = *subject](const std::stop_token& stop) { return glanceAt(subject, false, stop); };
        m_engine.submit(this, RequestKind::Check, work, [this](const Outcome<Glance>& outcome) {
            setGlance(outcome.value.value_or(Glance{.whyNoRun = outcome.message}));
            m_agenda.finish(Step::Glance, true);
            advance();
        });
    }
}

void Document::startSearch() {
    const std::optional<Pairing> subject = pairing();
    if (!subject || !glance().run || !glance().run->faults.empty() || m_searchedRevision == revision()) {
        m_agenda.finish(Step::Search);
        return;
    }
    const auto work = [subject = *subject, first = glance().run](const std::stop_token& stop) {
        return searchedGlance(subject, *first, stop);
    };
    m_engine.submit(this, RequestKind::Check, work, [this](const Outcome<std::optional<Glance>>& outcome) {
        m_searchedRevision = revision();
        if (const std::optional<Glance> searched = outcome.value.value_or(std::nullopt))
            setGlance(*searched);
        m_agenda.finish(Step::Search);
        advance();
    });
}

void Document::setGlance(Glance glance) {
    glance.run = withCounters(std::move(glance.run));
    m_glance = {std::move(glance), revision()};
    judge();
}

const std::shared_ptr<const RunResult>& Document::latestRun() const {
    return m_run.result && (!isEditable() || m_run.revision >= m_glance.revision) ? m_run.result : glance().run;
}

std::shared_ptr<const RunResult> Document::currentRun() const {
    const bool isCurrent =
        latestRun() == m_run.result ? !isRunOutdated() || !isEditable() : m_glance.revision == revision();
    return isCurrent ? latestRun() : nullptr;
}

void Document::judge() {
    const std::shared_ptr<const RunResult> run = currentRun();
    m_verdict = verdictOf(view().get(), run.get(), glance().whyNoRun);
    if (!run || !view() || !view()->selected.after)
        return;
    const std::string kernel = view()->selected.after->name.name;
    if (const KeptVersion* last = m_history.predecessorOf(m_current);
        last != nullptr && last->verdicts.contains(kernel))
        addRecentChange(m_verdict, last->verdicts.at(kernel), last->label);
    m_verdicts[kernel] = m_verdict;
    m_history.mark(m_current, m_verdicts);
    if (const std::optional<Version> earlier = baseline(); earlier && run->against)
        m_history.mark(*earlier, {{view()->counterpart().empty() ? kernel : view()->counterpart(),
                                   verdictOf(nullptr, run->against.get())}});
}

} // namespace heddle::window
