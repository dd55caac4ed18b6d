#include "app/window/kernel/document.h"

#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_builder.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/source/dialect.h"
#include "engine/launch/launch_selection.h"
#include "widgets/common/text.h"

namespace heddle::window {
namespace {

using widgets::toQt;

/// Long enough to let a word be typed, short enough to feel immediate.
constexpr int typingPauseMilliseconds = 200;
/// The compile starts this early in the pause. Its outcome waits for the end, so that half a word flashes no error.
constexpr int headStartMilliseconds = 80;

/// Nothing where an expression in them is being edited and has no value yet.
std::optional<CompileOptions> optionsOf(const Experiment& experiment) {
    try {
        return experiment.resolvedOptions();
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Document::Document(const Workpiece& piece, EngineThread& engine, CompilerSettings settings, QObject* parent)
    : QObject(parent), m_engine(engine), m_settings(std::move(settings)), m_source(piece.current.source),
      m_experiment(piece.current.experiment), m_current(piece.current), m_choice{.isForced = piece.comparison.force},
      m_survey{piece.file.survey}, m_run{piece.file.run}, m_savedProfile(piece.file.profile) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        stopWaitingForTyping();
        advance();
    });
    m_headStart.setSingleShot(true);
    m_headStart.setInterval(headStartMilliseconds);
    connect(&m_headStart, &QTimer::timeout, this, [this] {
        m_agenda.setTyping(false);
        advance();
    });
    if (!piece.comparison.pairs.empty())
        m_choice.kernels = piece.comparison.pairs.front();
    else if (!m_experiment.launches.empty() && isIdentifier(m_experiment.launches.front().kernel))
        m_choice.kernels.after = m_experiment.launches.front().kernel;
    if (piece.baseline)
        chooseBaseline(m_history.add(piece.baseline->name, *piece.baseline));
    if (isEditable()) {
        m_history.promise(tr("As opened").toStdString(), !piece.baseline);
        m_agenda.want(Step::Report);
        if (!piece.shownText.empty())
            m_opened = Version{.source = m_source, .experiment = m_experiment};
    }
    m_agenda.want(Step::Comparison);
    judge();
    advance();
}

Document::~Document() {
    m_engine.cancelAll(this);
}

bool Document::needsRunOfScript() const {
    return m_source && !isPrecompiled() && isPython(m_source->path) && m_experiment.options.triton.kernel.empty();
}

bool Document::needsConsent() const {
    return m_source && !isPrecompiled() && isPython(m_source->path) && !m_settings.mayRun(m_source->path);
}

void Document::advance() {
    constexpr std::array starters{&Document::startReport,     &Document::startModule, &Document::startBaseline,
                                  &Document::startComparison, &Document::startGuess,  &Document::startGlance,
                                  &Document::startSearch,     &Document::startRun};
    while (const std::optional<Step> step = m_agenda.next())
        (this->*starters.at(static_cast<std::size_t>(*step)))();
    emit changed();
}

void Document::noteEdit(Step outdated) {
    m_engine.cancel(this, RequestKind::Check);
    for (const Step step : {Step::Guess, Step::Glance, Step::Search})
        m_agenda.cancel(step);
    m_verdicts.clear();
    if (outdated == Step::Report)
        m_heldReport.reset();
    m_agenda.noteEdit(outdated);
}

void Document::waitForTyping() {
    noteEdit(Step::Report);
    m_agenda.setTyping(true);
    m_pause.start();
    m_headStart.start();
}

void Document::stopWaitingForTyping() {
    m_pause.stop();
    m_headStart.stop();
    m_agenda.setTyping(false);
    if (const std::optional<Outcome<FreshReport>> held = std::exchange(m_heldReport, std::nullopt))
        takeReport(*held);
}

void Document::setText(std::string text) {
    if (!m_source || m_source->text == text)
        return;
    m_source->text = std::move(text);
    waitForTyping();
    // An edit outdates the first compile. If that has not ended, what was opened has to be kept by itself.
    if (const std::optional<Version> opened = std::exchange(m_opened, std::nullopt)) {
        m_engine.cancel(this, RequestKind::Compile);
        m_agenda.finish(Step::Report);
        if (const std::optional<std::size_t> index = m_history.keepPromises(*opened, 1))
            setBaseline(*index);
    }
    emit textEdited();
}

void Document::setPath(const Path& path) {
    if (m_source && std::exchange(m_source->path, path) != path)
        recompile();
}

void Document::setExperiment(const Experiment& experiment) {
    if (!isEditable() || experiment == m_experiment)
        return;
    const Experiment earlier = std::exchange(m_experiment, experiment);
    if (optionsOf(earlier) != optionsOf(experiment)) {
        waitForTyping();
    } else {
        m_current.experiment = experiment;
        noteEdit(Step::Comparison);
    }
    // Looking at another target is no edit.
    if (earlier.options.target != experiment.options.target)
        m_agenda.want(Step::Baseline);
    else
        emit launchEdited();
    advance();
}

void Document::setSettings(const CompilerSettings& settings) {
    m_settings = settings;
    recompile();
}

void Document::recompile() {
    if (!isEditable())
        return;
    noteEdit(Step::Report);
    stopWaitingForTyping();
    advance();
}

void Document::startReport() {
    const std::optional<Pairing> earlier = pairing();
    CompilerSettings matched = m_settings;
    if (const std::optional<Version> other = baseline(); other && !other->source && other->report)
        matched.toolchain = toolchainToMatch(*other->report, matched.toolchain);
    const auto work = [prepare = earlier ? preparationLike(*earlier) : nullptr,
                       wanted = Version{.source = m_source, .experiment = m_experiment},
                       settings = matched](const std::stop_token& stop) {
        const CompileRequest request = requestOf(wanted, settings);
        auto [version, module] = compileReportFirst(request, wanted.experiment, prepare, stop);
        return FreshReport{request.options, std::move(version), std::move(module)};
    };
    m_heldReport.reset();
    m_engine.submit(this, RequestKind::Compile, work,
                    [this, isEarly = m_pause.isActive()](Outcome<FreshReport> outcome) {
                        if (isEarly && m_pause.isActive()) {
                            m_heldReport = std::move(outcome);
                            return;
                        }
                        takeReport(std::move(outcome));
                        advance();
                    });
}

void Document::takeReport(Outcome<FreshReport> outcome) {
    m_failures.compile = outcome.error;
    m_diagnostics = outcome.diagnostics;
    if (outcome.value) {
        auto& [options, version, module] = *outcome.value;
        m_diagnostics = version.report->diagnostics;
        // Edits to the launch that were made meanwhile need no compile, and apply to this one.
        if (optionsOf(m_experiment) == options)
            version.experiment = m_experiment;
        version.module = m_current.module;
        if (m_glance.value.run && m_verdict.correctness == Correctness::Doubtful && selectedKernel() != nullptr)
            m_guesses.forget(selectedKernel()->name.name);
        m_current = std::move(version);
        m_pendingModule = std::move(module);
    } else if (!versions().empty()) {
        m_history.dropPromises();
    }
    m_opened.reset();
    m_agenda.finish(Step::Report, outcome.value.has_value());
    emit userHeadersFound(headers());
}

/// Until this is done, the previous module stays, so that the launch form does not flicker. Nothing runs or keeps it.
void Document::startModule() {
    const auto work = [module = std::exchange(m_pendingModule, nullptr), report = m_current.report](
                          const std::stop_token& stop) { return module->complete({.report = report}, stop); };
    m_engine.submit(this, RequestKind::CompileForExecutor, work, [this](const Outcome<Version>& outcome) {
        m_current.module = outcome.value ? outcome.value->module : nullptr;
        m_failures.executor = outcome.error;
        m_agenda.finish(Step::Module, outcome.value && std::exchange(m_current.report, outcome.value->report) !=
                                                           outcome.value->report);
        keepPromisedVersions();
        advance();
    });
}

void Document::keepVersion(const QString& label, bool asBaseline) {
    stopWaitingForTyping();
    // While the text has errors, what compiled last is not this text, and must not take its label.
    if (isEditable() && (!isStale() || m_agenda.isDue(Step::Report))) {
        m_history.promise(label.toStdString(), asBaseline);
        keepPromisedVersions();
    }
    advance();
}

void Document::keepPromisedVersions() {
    // The first state that compiles is kept even if the user has typed on, so that there is always a baseline.
    if (!m_current.report || m_agenda.isDue(Step::Module) || (!versions().empty() && m_agenda.isDue(Step::Report)))
        return;
    const std::optional<std::size_t> index = m_history.keepPromises(m_current);
    m_history.mark(m_current, m_verdicts);
    if (index)
        chooseBaseline(*index);
    else if (m_agenda.isUnderWay(Step::Baseline))
        m_agenda.want(Step::Baseline); // Making room may have moved it.
}

void Document::addBaseline(Version version) {
    std::string label = version.name;
    setBaseline(m_history.add(std::move(label), std::move(version)));
}

void Document::chooseBaseline(std::size_t index) {
    if (baselineIndex() != index && view()) {
        m_choice.isForced = false;
        m_savedProfile = withoutBaseline(m_savedProfile);
        noteEdit(Step::Baseline);
    }
    m_history.setBaseline(index);
    m_agenda.want(Step::Baseline);
}

void Document::setBaseline(std::size_t index) {
    chooseBaseline(index);
    advance();
}

void Document::instantiateInBaseline(const std::string& kernel) {
    const std::optional<std::size_t> index = baselineIndex();
    if (!index)
        return;
    Version& version = m_history.at(*index).version;
    version = {.name = version.name, .source = version.source, .experiment = version.experiment};
    version.experiment.options.instantiate(kernel);
    m_choice.kernels = {kernel,
                        view() && view()->selected.after ? view()->selected.after->name.name : m_choice.kernels.after};
    noteEdit(Step::Baseline);
    advance();
}

void Document::removeVersion(std::size_t index) {
    if (baselineIndex() == index) {
        m_savedProfile = withoutBaseline(m_savedProfile);
        noteEdit(Step::Baseline);
    }
    m_history.remove(index);
    m_agenda.want(Step::Baseline);
    advance();
}

void Document::renameVersion(std::size_t index, const QString& label) {
    m_history.at(index).label = label.toStdString();
    emit changed();
}

std::optional<Version> Document::baseline() const {
    const std::optional<std::size_t> index = baselineIndex();
    return index && m_failures.baseline.isEmpty() ? std::optional(versions().at(*index).version) : std::nullopt;
}

void Document::startBaseline() {
    m_failures.baseline.clear();
    const std::optional<std::size_t> index = baselineIndex();
    if (!index) {
        m_engine.cancel(this, RequestKind::PrepareBaseline);
        m_agenda.finish(Step::Baseline, true);
        return;
    }
    const auto work = [version = versions().at(*index).version, target = target().toStdString(), settings = m_settings](
                          const std::stop_token& stop) { return completeVersion(version, target, settings, stop); };
    m_engine.submit(this, RequestKind::PrepareBaseline, work, [this, index = *index](Outcome<Version> outcome) {
        m_failures.baseline = outcome.error;
        if (outcome.value)
            m_history.at(index).version = std::move(*outcome.value);
        m_agenda.finish(Step::Baseline, true);
        advance();
    });
}

void Document::choose(const KernelPair& kernels) {
    const bool isShown =
        view() && view()->selected.after && view()->selected.after->name.name == kernels.after && !isCompiling();
    const bool keepsCounterpart = std::exchange(m_choice.kernels, kernels).before == kernels.before;
    if (isShown && keepsCounterpart && preview() == nullptr) {
        emit kernelShown();
        return;
    }
    m_announcesKernel = m_announcesKernel || !isShown || keepsCounterpart;
    // Looking at another kernel changes nothing about those that have been checked.
    Verdicts known = std::move(m_verdicts);
    noteEdit(Step::Comparison);
    m_verdicts = std::move(known);
    advance();
}

void Document::force() {
    m_choice.isForced = true;
    m_agenda.want(Step::Comparison);
    advance();
}

void Document::startComparison() {
    // After a change of target, one side is ready before the other. Comparing then would only flash a refusal.
    if (!m_current.report || (isEditable() && toQt(m_current.report->identity.target) != target() && !isStale())) {
        m_agenda.finish(Step::Comparison);
        return;
    }
    const auto work = [current = m_current, earlier = baseline(), choice = m_choice](const std::stop_token&) {
        return compareVersions(current, earlier, choice);
    };
    m_engine.submit(this, RequestKind::Compare, work, [this](const Outcome<ComparedView>& outcome) {
        m_compared = outcome.value.value_or(ComparedView{view(), {outcome.message}});
        m_agenda.finish(Step::Comparison, outcome.value.has_value());
        advance();
        if (std::exchange(m_announcesKernel, false))
            emit kernelShown();
    });
}

std::function<Comparison()> Document::comparison() const {
    if (!m_compared.view || !m_compared.view->baseline)
        return nullptr;
    CompareOptions options{.force = m_choice.isForced};
    if (const EntryChange& selected = m_compared.view->selected;
        (!m_choice.kernels.before.empty() || !m_compared.view->counterpart().empty()) && selected.before &&
        selected.after && selected.after->metrics != Metrics())
        options.pairs.push_back({selected.before->name.name, selected.after->name.name});
    return [before = m_compared.view->baseline->report, after = m_compared.view->current.report, options] {
        return compareAndAnalyse(before, after, options, false);
    };
}

void Document::showPreview(Preview preview) {
    m_preview = {std::move(preview), revision()};
    emit changed();
    emit previewShown();
}

void Document::endPreview() {
    m_preview = {};
    emit changed();
}

std::string Document::selectedSymbol() const {
    if (!m_compared.view || !m_compared.view->selected.after)
        return {};
    const KernelName& name = m_compared.view->selected.after->name;
    const KernelSignature* namesake = m_current.module ? m_current.module->counterpartOf(name) : nullptr;
    return namesake != nullptr ? namesake->name.symbol : name.symbol;
}

const KernelSignature* Document::selectedKernel() const {
    return m_current.module ? m_current.module->findKernel(selectedSymbol()) : nullptr;
}

std::optional<widgets::LaunchDraft> Document::draft() const {
    const std::optional<Pairing> given = givenPairing();
    if (!given)
        return std::nullopt;
    const KernelSignature* kernel = selectedKernel();
    const KernelModule& module = *m_current.module;
    widgets::LaunchDraft draft{.experiment = m_experiment, .kernel = *kernel, .variables = module.variables};
    draft.isGuess = findLaunch(draft.experiment, module, *kernel) == nullptr;
    if (const std::optional<Pairing> fitted = draft.isGuess ? m_guesses.completed(*given) : std::nullopt)
        draft.experiment = fitted->current.experiment;
    const Launch* launch = &completeLaunch(draft.experiment, module, *kernel);
    std::vector<Launch>& chain = draft.experiment.launches;
    draft.isAlternative = std::ranges::none_of(chain, [&](const Launch& each) { return &each == launch; });
    draft.index =
        static_cast<std::size_t>(launch - (draft.isAlternative ? draft.experiment.alternatives : chain).data());
    if (!draft.isAlternative && m_choice.launchIndex < chain.size() &&
        kernelOf(chain[m_choice.launchIndex], draft.experiment, module) == kernel) {
        draft.index = m_choice.launchIndex;
        completeArguments(draft.experiment, draft.launch(), *kernel);
    }
    return draft;
}

bool Document::isLaunchUnsettled() const {
    return m_current.module &&
           (hasUnresolvedKernel(m_experiment, *m_current.module) || (isCompiling() && selectedKernel() == nullptr));
}

void Document::chooseLaunch(std::size_t index) {
    m_choice.launchIndex = index;
    const KernelSignature* kernel =
        m_current.module ? kernelOf(m_experiment.launches.at(index), m_experiment, *m_current.module) : nullptr;
    if (kernel != nullptr && kernel->name.symbol != selectedSymbol())
        choose({"", kernel->name.name});
    emit changed();
}

} // namespace heddle::window
