#include "engine/session/agenda.h"

namespace heddle {
void Agenda::noteEdit(Step outdated) {
    ++m_revision;
    want(outdated);
}

bool Agenda::mustWait(Step step) const {
    switch (step) {
    case Step::Report: return m_isTyping;
    // Only the very first view is worth showing without its baseline.
    case Step::Comparison: return m_hasCompared && isDue(Step::Baseline);
    case Step::Guess: return isCompiling();
    case Step::Glance:
    case Step::Run: return isCompiling() || isDue(Step::Guess);
    case Step::Search: return isCompiling() || isDue(Step::Guess) || isDue(Step::Glance);
    default: return false;
    }
}

std::optional<Agenda::Step> Agenda::next() {
    for (const Step step : {Step::Report, Step::Module, Step::Baseline, Step::Comparison, Step::Guess, Step::Glance,
                            Step::Search, Step::Run}) {
        if (m_wanted.test(bitOf(step)) && !mustWait(step)) {
            m_wanted.reset(bitOf(step));
            start(step);
            return step;
        }
    }
    return std::nullopt;
}

void Agenda::finish(Step step, bool hasChanged) {
    m_underWay.reset(bitOf(step));
    if (hasChanged && step == Step::Report)
        want(Step::Module);
    if (hasChanged && step < Step::Comparison)
        want(Step::Comparison);
    if (hasChanged && step >= Step::Comparison && step < Step::Search)
        want(static_cast<Step>(bitOf(step) + 1));
    m_hasCompared = m_hasCompared || (hasChanged && step == Step::Comparison);
}

void Agenda::cancel(Step step) {
    m_wanted.reset(bitOf(step));
    m_underWay.reset(bitOf(step));
}

bool Agenda::isCompiling() const {
    return isDue(Step::Report) || isDue(Step::Module) || isDue(Step::Baseline) || isDue(Step::Comparison);
}

} // namespace heddle
