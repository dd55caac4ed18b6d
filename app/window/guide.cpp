#include "app/window/guide.h"

#include "engine/guidance/advice_json.h"
#include "engine/guidance/adviser.h"
#include "widgets/common/text.h"

namespace heddle::window {
namespace {

/// The advice follows every edit, so its run is kept short.
constexpr double longestRunSeconds = 5;
constexpr std::uint64_t profiledWorkgroups = 16;

/// A launch that is being edited costs only the rules that need one.
Advice adviceDespiteLaunch(Version version, const std::string& kernel, const std::stop_token& stop) {
    version.experiment.timeLimitSeconds = std::min(version.experiment.timeLimitSeconds, longestRunSeconds);
    try {
        return adviseOn(version, kernel, profiledWorkgroups, stop);
    } catch (const Error& error) {
        if (std::exchange(version.experiment.launches, {}).empty())
            throw;
        Advice advice = adviseOn(version, kernel, 0, stop);
        advice.withheld.push_back(
            {SuggestionKind::LdsLayout, "", fmt::format("The launch cannot run: {}.", error.what())});
        return advice;
    }
}

} // namespace

Guide::Guide(Document& document, EngineThread& engine, std::shared_ptr<const Advice> saved)
    : m_document(document), m_engine(engine), m_isSaved(saved != nullptr) {
    if (saved || (!document.current().report && document.runResult())) {
        submit([advice = std::move(saved), run = document.runResult()](const std::stop_token&) {
            return advice ? *advice : adviseOn(run);
        });
        return;
    }
    connect(&document, &Document::changed, this, &Guide::refresh);
    connect(&document, &Document::textEdited, this, [this] {
        m_engine.cancelAll(this);
        m_state.trying.reset();
        emit changed();
    });
}

Guide::~Guide() {
    m_engine.cancelAll(this);
}

void Guide::submit(std::function<Advice(const std::stop_token&)> advise) {
    const auto work = [advise = std::move(advise)](const std::stop_token& stop) {
        auto advice = std::make_shared<const Advice>(advise(stop));
        return widgets::GuidanceState{
            advice, std::make_shared<const Json>(advice->suggestions.empty() ? Json() : evidenceDocumentOf(*advice))};
    };
    m_engine.submit(this, RequestKind::Advise, work, [this](const Outcome<widgets::GuidanceState>& outcome) {
        m_state = outcome.value.value_or(widgets::GuidanceState{.failure = outcome.error});
        emit changed();
    });
}

bool Guide::isOutdated() const {
    return m_revision != m_document.revision() || m_engine.isPending(this, RequestKind::Advise);
}

widgets::GuidanceState Guide::state() const {
    widgets::GuidanceState state = m_state;
    state.isOutdated = isOutdated();
    return state;
}

void Guide::refresh() {
    const std::shared_ptr<const SideBySide>& view = m_document.view();
    if (m_document.isCompiling() || m_document.isStale() || !view)
        return;
    const std::optional<Entry>& selected = view->selected.after;
    const bool isKernel =
        selected && std::ranges::count(view->current.report.entries, selected->name, &Entry::name) > 0;
    const std::string kernel = isKernel ? selected->name.name : "";
    // The view's report has the kernel of a binary analysed, and the launch that the user has assumed for it.
    const Version version =
        m_document.isEditable() ? m_document.launchedVersion() : Version{.report = {view, &view->current.report}};
    m_revision = m_document.revision();
    if (version.report == m_version.report && version.experiment == m_version.experiment && kernel == m_kernel) {
        emit changed();
        return;
    }
    m_engine.cancelAll(this);
    m_state.trying.reset();
    m_edits.clear();
    m_version = version;
    m_kernel = kernel;
    submit([version, kernel](const std::stop_token& stop) { return adviceDespiteLaunch(version, kernel, stop); });
    emit changed();
}

void Guide::tryEdit(std::size_t suggestion, const RunOptions& options) {
    if (isOutdated() || !m_state.advice)
        return;
    const auto work = [version = m_version, chosen = m_state.advice->suggestions.at(suggestion),
                       options](const std::stop_token& stop) {
        TriedEdit tried = heddle::tryEdit(version, chosen, options, stop);
        std::shared_ptr<const SideBySide> view;
        if (tried.edited)
            view = std::make_shared<const SideBySide>(
                buildSideBySide(launchedReport(version), launchedReport(*tried.edited), {"", chosen.kernel}, true));
        return std::pair(std::move(tried), std::move(view));
    };
    m_state.trying = suggestion;
    m_engine.submit(
        this, RequestKind::Try, work,
        [this, suggestion](const Outcome<std::pair<TriedEdit, std::shared_ptr<const SideBySide>>>& outcome) {
            const auto [tried, view] =
                outcome.value.value_or(std::pair(TriedEdit{{.reasons = {outcome.error.toStdString()}}}, nullptr));
            Advice advice = *m_state.advice;
            advice.suggestions.at(suggestion).trial = tried.trial;
            m_state.advice = std::make_shared<const Advice>(std::move(advice));
            m_state.trying.reset();
            const Suggestion& judged = m_state.advice->suggestions[suggestion];
            const bool applies = tried.edited && widgets::GuidancePage::canApply(judged);
            if (applies)
                m_edits[suggestion] = *tried.edited;
            emit changed();
            if (view)
                m_document.showPreview(
                    {view, tried.run, tr("Trial of “%1”, against the source as it is").arg(widgets::toQt(judged.title)),
                     widgets::GuidancePage::describe(tried.trial), widgets::GuidancePage::toneOf(tried.trial.verdict),
                     applies ? std::optional(suggestion) : std::nullopt});
        });
    emit changed();
}

void Guide::stop() {
    m_engine.cancel(this, RequestKind::Try);
    m_state.trying.reset();
    emit changed();
}

const Version* Guide::editOf(std::size_t suggestion) const {
    const auto found = m_edits.find(suggestion);
    return found == m_edits.end() || isOutdated() ? nullptr : &found->second;
}

} // namespace heddle::window
