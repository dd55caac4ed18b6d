#include "app/window/kernel/guide.h"

#include "engine/base/mapped.h"
#include "engine/kernel/guidance/adviser.h"
#include "engine/kernel/guidance/proposed_edit.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include "engine/kernel/guidance/gains.h"
#include "engine/kernel/guidance/try_all.h"
#include <mutex>

namespace heddle::window {

/// Made by the first worker that wants it.
struct Guide::KeptAdvice {
    Version version;
    std::mutex mutex;
    std::optional<Advice> advice;

    Advice get(const std::stop_token& stop) {
        const std::scoped_lock lock(mutex);
        return advice ? *advice : advice.emplace(adviseQuickly(version, "", stop));
    }
};

Guide::Guide(Document& document, EngineThread& engine, std::shared_ptr<const Advice> saved)
    : m_document(document), m_engine(engine), m_isSaved(saved != nullptr) {
    if (saved || (!document.current().report && document.runResult())) {
        submit([advice = std::move(saved), run = document.runResult()](const std::stop_token&) {
            return advice ? *advice : adviseOn(run);
        });
        return;
    }
    connect(&document, &Document::changed, this, &Guide::refresh);
    connect(&m_trialProgress, &ProgressWatch::advanced, this, &Guide::advanced);
    connect(&document, &Document::textEdited, this, [this] {
        // Advice that was under way is lost, even if the edit is undone.
        if (m_engine.isPending(this, RequestKind::Advise))
            m_version = {};
        abandon();
        emit changed();
    });
}

Guide::~Guide() {
    m_engine.cancelAll(this);
}

void Guide::abandon() {
    m_engine.cancelAll(this);
    m_trialProgress.stop();
    m_state.trying.reset();
}

void Guide::submit(std::function<Advice(const std::stop_token&)> advise) {
    const auto work = [advise = std::move(advise)](const std::stop_token& stop) {
        auto advice = std::make_shared<const Advice>(advise(stop));
        return widgets::GuidanceState{
            advice, std::make_shared<const std::vector<Illustration>>(mapped<Illustration>(
                        advice->suggestions, [&](const Suggestion& each) { return illustrate(*advice, each); }))};
    };
    m_engine.submit(this, RequestKind::Advise, work, [this](const Outcome<widgets::GuidanceState>& outcome) {
        m_state = outcome.value.value_or(widgets::GuidanceState{.failure = outcome.error});
        emit changed();
        if (m_state.advice && m_version.source) {
            findEditedLines();
            screenEdits();
        }
    });
}

void Guide::screenEdits() {
    if (std::ranges::none_of(m_state.advice->suggestions, needsScreening))
        return;
    const auto work = [version = m_version, advice = m_state.advice](const std::stop_token& stop) {
        Advice screened = *advice;
        heddle::screenEdits(screened, version, stop);
        return screened;
    };
    m_engine.submit(this, RequestKind::Screen, work, [this](const Outcome<Advice>& outcome) {
        Advice advice = *m_state.advice;
        for (std::size_t i = 0; outcome.value && i < advice.suggestions.size(); ++i)
            if (!advice.suggestions[i].trial && m_state.trying != i)
                advice.suggestions[i] = outcome.value->suggestions.at(i);
        m_state.advice = std::make_shared<const Advice>(std::move(advice));
        emit changed();
    });
}

/// An edit is placed with the compiler's help, so the cards do not wait for that.
void Guide::findEditedLines() {
    using Lines = decltype(m_state.editedLines);
    const auto work = [version = m_version, advice = m_state.advice](const std::stop_token& stop) {
        Lines lines;
        for (std::size_t index = 0; index < advice->suggestions.size(); ++index)
            lines[index] = editedLinesOf(version, advice->suggestions[index], stop);
        return lines;
    };
    m_engine.submit(this, RequestKind::Detail, work, [this](const Outcome<Lines>& outcome) {
        m_state.editedLines = outcome.value.value_or(Lines());
        emit changed();
    });
}

bool Guide::isOutdated() const {
    return m_revision != m_document.revision() || m_engine.isPending(this, RequestKind::Advise);
}

widgets::GuidanceState Guide::state() const {
    widgets::GuidanceState state = m_state;
    state.isOutdated = isOutdated();
    state.progress = m_trialProgress.text();
    return state;
}

std::function<std::shared_ptr<const Advice>(const std::stop_token&)> Guide::adviceOnAll() {
    const std::shared_ptr<const Advice> own = isOutdated() ? nullptr : m_state.advice;
    const Version& version = m_document.current();
    if (m_isSaved || !version.report)
        return [advice = own](const std::stop_token&) { return advice; };
    if (!m_onAll || m_onAll->version.report != version.report || m_onAll->version.module != version.module ||
        m_onAll->version.experiment != version.experiment) {
        m_onAll = std::make_shared<KeptAdvice>();
        m_onAll->version = version;
    }
    return [all = m_onAll, own,
            selected = m_document.view() ? m_document.view()->selected.function : ""](const std::stop_token& stop) {
        return std::make_shared<const Advice>(own ? withOwnSuggestions(all->get(stop), *own, selected)
                                                  : all->get(stop));
    };
}

void Guide::refresh() {
    const std::shared_ptr<const SideBySide>& view = m_document.view();
    if (m_document.isChecking() || m_document.isStale() || !view)
        return;
    const std::optional<Entry>& selected = view->selected.after;
    const bool isKernel =
        selected && std::ranges::count(view->current.report.entries, selected->name, &Entry::name) > 0;
    const std::string kernel = isKernel ? selected->name.name : "";
    // The view's report has the kernel of a binary analysed, and the launch that the user has assumed for it.
    const Version version =
        m_document.isEditable() ? m_document.launchedVersion() : Version{.report = {view, &view->current.report}};
    const Glance& glance = m_document.glance();
    const std::optional<std::size_t> faults = glance.run ? std::optional(glance.run->faults.size()) : std::nullopt;
    m_revision = m_document.revision();
    if (faults == m_faults && version.report == m_version.report && version.experiment == m_version.experiment &&
        kernel == m_kernel) {
        emit changed();
        return;
    }
    abandon();
    m_edits.clear();
    m_faults = faults;
    m_version = version;
    m_kernel = kernel;
    submit([version, kernel, seen = glance.run || version.source ? glance : Glance()](const std::stop_token&) {
        return adviseAtAGlance(version, kernel, seen);
    });
    emit changed();
}

void Guide::tryEdit(std::size_t suggestion, RunOptions options) {
    if (isOutdated() || !m_state.advice)
        return;
    options.progress = m_trialProgress.start();
    const bool isAll = suggestion == widgets::allSuggestions;
    const Suggestion chosen = isAll ? Suggestion{.kernel = m_kernel, .title = phrase("All edits that help")}
                                    : m_state.advice->suggestions.at(suggestion);
    const auto work = [version = m_version, chosen, isAll, options](const std::stop_token& stop) {
        TriedEdit tried = isAll ? tryAllEdits(version, chosen.kernel, options, stop)
                                : heddle::tryEdit(version, chosen, options, stop);
        std::shared_ptr<const SideBySide> view;
        if (tried.edited)
            view = std::make_shared<const SideBySide>(
                buildSideBySide(launchedReport(version), launchedReport(*tried.edited), {"", chosen.kernel}, true));
        return std::pair(std::move(tried), std::move(view));
    };
    m_state.trying = suggestion;
    m_engine.submit(this, RequestKind::Try, work,
                    [this, suggestion, isAll, title = chosen.title](
                        const Outcome<std::pair<TriedEdit, std::shared_ptr<const SideBySide>>>& outcome) {
                        const auto [tried, view] =
                            outcome.value.value_or(std::pair(TriedEdit{{.reasons = {outcome.message}}}, nullptr));
                        Advice advice = *m_state.advice;
                        (isAll ? advice.allEdits : advice.suggestions.at(suggestion).trial) = tried.trial;
                        if (!isAll)
                            takeGainOfTrial(advice.suggestions[suggestion], false);
                        m_state.advice = std::make_shared<const Advice>(std::move(advice));
                        m_state.trying.reset();
                        m_trialProgress.stop();
                        const bool allowsBetter = m_document.verdict().allowsBetter();
                        const bool applies = tried.edited && tried.trial.verdict < TrialOutcome::Wrong;
                        if (applies)
                            m_edits[suggestion] = *tried.edited;
                        emit changed();
                        if (view)
                            m_document.showPreview(
                                {view, tried.run,
                                 tr("Trial of “%1”, compared with the current source").arg(widgets::engineText(title)),
                                 widgets::SuggestionCard::describe(tried.trial, allowsBetter),
                                 widgets::SuggestionCard::toneOf(tried.trial.verdict, allowsBetter),
                                 applies ? std::optional(suggestion) : std::nullopt, true});
                    });
    emit changed();
}

void Guide::stop() {
    m_engine.cancel(this, RequestKind::Try);
    m_trialProgress.stop();
    m_state.trying.reset();
    emit changed();
}

const Version* Guide::editOf(std::size_t suggestion) const {
    const auto found = m_edits.find(suggestion);
    return found == m_edits.end() || isOutdated() ? nullptr : &found->second;
}

} // namespace heddle::window
