#include "app/window/kernel/document.h"

#include "engine/launch/launch_selection.h"

#include "engine/code/binary/binary_report.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/dependencies.h"
#include "engine/base/strings.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"
#include "widgets/kernel/run/output_page.h"

namespace heddle::window {
namespace {

using widgets::toQt;

/// Long enough to let a word be typed, short enough to feel immediate.
constexpr int typingPauseMilliseconds = 250;
constexpr std::size_t mostVersions = 100;

/// Nothing where an expression in them is being edited and has no value yet.
std::optional<CompileOptions> optionsOf(const Experiment& experiment) {
    try {
        return experiment.resolvedOptions();
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Empty if it is in the source, or in a header of the system's or of Heddle's.
Path ownHeaderOf(const Diagnostic& diagnostic) {
    const Path file = Path(diagnostic.file).lexically_normal();
    const bool foreign = std::ranges::any_of(std::array<Path, 3>{"/usr", "/opt", cacheFolder()},
                                             [&](const Path& folder) { return !relativeTo(folder, file).empty(); });
    return file.is_absolute() && !foreign ? file : Path();
}

struct ComparedView {
    std::shared_ptr<const SideBySide> view;
    QStringList failures;
};

/// A launch that cannot be evaluated, or a baseline that cannot be compared, costs a message and not the whole view.
ComparedView compareVersions(const Version& current, const std::optional<Version>& baseline, const KernelPair& choice,
                             bool force, const std::vector<LaunchShape>& assumed) {
    ComparedView result;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            result.failures << widgets::engineText(error.what());
        }
    };
    std::vector<LaunchShape> launches;
    attempt([&] { launches = current.source ? current.experiment.launchShapes() : assumed; });
    CompileReport after = *current.report;
    applyLaunches(after, launches);
    if (baseline && baseline->report) {
        CompileReport before = *baseline->report;
        // A version's own launches come first. A saved report keeps the ones that it was saved with.
        if (baseline->source || baseline->binary || !assumed.empty())
            applyLaunches(before, launches);
        attempt([&] { applyLaunches(before, baseline->experiment.launchShapes()); });
        attempt(
            [&] { result.view = std::make_shared<const SideBySide>(buildSideBySide(before, after, choice, force)); });
    }
    if (!result.view)
        result.view = std::make_shared<const SideBySide>(buildSideBySide(std::nullopt, after, choice, force));
    result.failures.removeDuplicates();
    return result;
}

} // namespace

Document::Document(const Workpiece& piece, EngineThread& engine, CompilerSettings settings, QObject* parent)
    : QObject(parent), m_engine(engine), m_settings(std::move(settings)), m_source(piece.current.source),
      m_experiment(piece.current.experiment), m_current(piece.current), m_force(piece.comparison.force),
      m_survey(piece.survey), m_run(piece.run) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &Document::compile);
    if (!piece.comparison.pairs.empty())
        m_choice = piece.comparison.pairs.front();
    else if (!m_experiment.launches.empty() && isIdentifier(m_experiment.launches.front().kernel))
        m_choice.after = m_experiment.launches.front().kernel;
    if (piece.baseline)
        addBaseline(*piece.baseline);
    if (isEditable()) {
        m_pendingKeeps.emplace_back(tr("As opened"), !piece.baseline);
        compile();
        if (!piece.shownText.empty())
            m_opened = Version{.source = m_source, .experiment = m_experiment};
    }
    compare();
}

Document::~Document() {
    m_engine.cancelAll(this);
}

bool Document::isCompiling() const {
    return m_pause.isActive() || m_engine.isPending(this, RequestKind::Compile) ||
           m_engine.isPending(this, RequestKind::CompileForExecutor) ||
           m_engine.isPending(this, RequestKind::PrepareBaseline) || m_engine.isPending(this, RequestKind::Compare);
}

void Document::setText(std::string text) {
    if (!m_source || m_source->text == text)
        return;
    m_source->text = std::move(text);
    ++m_revision;
    m_pause.start();
    keepOpenedVersion();
    emit textEdited();
}

/// An edit outdates the first compile. If that has not ended, what was opened has to be kept by itself.
void Document::keepOpenedVersion() {
    const std::optional<Version> opened = std::exchange(m_opened, std::nullopt);
    if (!opened)
        return;
    const auto [label, asBaseline] = m_pendingKeeps.front();
    m_pendingKeeps.erase(m_pendingKeeps.begin());
    m_versions.push_back({label, QDateTime::currentDateTime(), *opened});
    m_engine.cancel(this, RequestKind::Compile);
    if (asBaseline)
        setBaseline(m_versions.size() - 1);
}

void Document::setPath(const Path& path) {
    if (m_source && std::exchange(m_source->path, path) != path)
        recompile();
}

void Document::setExperiment(const Experiment& experiment) {
    if (!isEditable() || experiment == m_experiment)
        return;
    const Experiment earlier = std::exchange(m_experiment, experiment);
    ++m_revision;
    if (optionsOf(earlier) != optionsOf(experiment)) {
        m_pause.start();
    } else {
        m_current.experiment = experiment;
        compare();
    }
    // Looking at another target is no edit.
    if (earlier.options.target != experiment.options.target)
        prepareBaseline();
    else
        emit launchEdited();
    emit changed();
}

void Document::setSettings(const CompilerSettings& settings) {
    m_settings = settings;
    recompile();
}

void Document::recompile() {
    ++m_revision;
    compile();
}

void Document::compile() {
    m_pause.stop();
    if (!m_source)
        return;

    const auto work = [source = *m_source, experiment = m_experiment,
                       settings = m_settings](const std::stop_token& stop) {
        CompileRequest request{source, experiment.resolvedOptions(), settings};
        Version version = compileVersion(request, experiment, stop);
        return std::pair(std::move(request), std::move(version));
    };
    m_engine.submit(this, RequestKind::Compile, work, [this](Outcome<std::pair<CompileRequest, Version>> outcome) {
        m_compileFailure = outcome.error;
        m_diagnostics = outcome.diagnostics;
        if (outcome.value) {
            auto& [request, version] = *outcome.value;
            m_diagnostics = version.report->diagnostics;
            // Edits to the launch that were made meanwhile need no compile, and apply to this one.
            if (optionsOf(m_experiment) == request.options)
                version.experiment = m_experiment;
            version.module = m_current.module;
            m_current = std::move(version);
            compileForExecutor(request);
            compare();
        } else if (!m_versions.empty()) {
            m_pendingKeeps.clear();
        }
        m_opened.reset();
        emit userHeadersFound(headers());
        startRunIfReady();
        emit changed();
    });
}

std::vector<Path> Document::headers() const {
    std::vector<Path> headers;
    for (const auto& header : m_current.headers)
        headers.push_back(header.first.lexically_normal());
    for (const Diagnostic& diagnostic : m_diagnostics)
        if (const Path header = ownHeaderOf(diagnostic); !header.empty() && std::ranges::count(headers, header) == 0)
            headers.push_back(header);
    return headers;
}

/// Until this is done, the previous module stays, so that the launch form does not flicker. Nothing runs or keeps it.
void Document::compileForExecutor(const CompileRequest& request) {
    const auto work = [request, report = m_current.report](const std::stop_token& stop) {
        Version made{.module = std::make_shared<const KernelModule>(compileModule(request, stop))};
        made.report = withFactsOfIr(report, *made.module, stop);
        return made;
    };
    m_engine.submit(this, RequestKind::CompileForExecutor, work, [this](const Outcome<Version>& outcome) {
        m_current.module = outcome.value ? outcome.value->module : nullptr;
        m_executorFailure = outcome.error;
        if (outcome.value && std::exchange(m_current.report, outcome.value->report) != outcome.value->report)
            compare();
        flushKeeps();
        startRunIfReady();
        emit changed();
    });
}

std::vector<widgets::Problem> Document::problems() const {
    using Severity = Diagnostic::Severity;
    std::vector<widgets::Problem> list;
    const auto placeOf = [](const std::string& file, std::uint32_t line) {
        return toQt(Path(file).filename().native()) + (line == 0 ? QString() : QStringLiteral(":%1").arg(line));
    };
    for (const Diagnostic& each : isEditable() || !m_current.report ? m_diagnostics : m_current.report->diagnostics) {
        const bool inSource = !m_source || each.file == m_source->name();
        list.push_back({each.severity, widgets::engineText(each.message), placeOf(each.file, each.line),
                        each.sourceLine, inSource ? each.column : 0, isEditable() ? ownHeaderOf(each) : Path(),
                        each.line});
    }
    if (isStale() && m_diagnostics.empty())
        list.push_back({Severity::Error, m_compileFailure, tr("compiler")});
    if (!m_baselineFailure.isEmpty())
        list.push_back({Severity::Error, m_baselineFailure.section(u'\n', 0, 0), tr("baseline")});
    if (!m_executorFailure.isEmpty())
        list.push_back({Severity::Warning, m_executorFailure, tr("executor")});
    for (const QString& failure : m_viewFailures)
        list.push_back({Severity::Warning, failure, tr("comparison")});
    if (m_run && !isRunOutdated())
        for (const Fault& fault : m_run->faults) {
            const auto add = [&](Severity severity, const QString& message, std::uint32_t line) {
                list.push_back({severity, message,
                                placeOf(fault.file.empty() ? m_run->origin.source : fault.file, line),
                                fault.file.empty() ? line : 0, 0, fault.file, line});
            };
            add(Severity::Error, widgets::OutputPage::describe(fault), fault.line);
            if (fault.otherLine != 0 && fault.otherLine != fault.line)
                add(Severity::Note,
                    fault.kind.ends_with("_race") ? tr("The access that it races with") : tr("The array that it reads"),
                    fault.otherLine);
        }
    return list;
}

void Document::keepVersion(const QString& label, bool asBaseline) {
    if (!isEditable())
        return;
    if (m_pause.isActive())
        compile();
    // What compiled last is not this text, and must not take its label.
    if (isStale() && !m_engine.isPending(this, RequestKind::Compile))
        return;
    m_pendingKeeps.emplace_back(label, asBaseline);
    flushKeeps();
    emit changed();
}

void Document::flushKeeps() {
    if (!m_current.report || m_engine.isPending(this, RequestKind::CompileForExecutor))
        return;
    // The first state that compiles is kept even if the user has typed on, so that there is always a baseline.
    if (!m_versions.empty() && m_engine.isPending(this, RequestKind::Compile))
        return;
    for (const auto& [label, asBaseline] : std::exchange(m_pendingKeeps, {})) {
        auto kept = std::ranges::find_if(m_versions,
                                         [&](const KeptVersion& each) { return sameState(each.version, m_current); });
        if (kept == m_versions.end()) {
            if (m_versions.size() >= mostVersions)
                removeVersion(m_baseline == 1U ? 2 : 1);
            kept = m_versions.insert(m_versions.end(), {label, QDateTime::currentDateTime(), m_current});
        }
        if (asBaseline)
            setBaseline(static_cast<std::size_t>(kept - m_versions.begin()));
    }
}

void Document::addBaseline(Version version) {
    m_versions.push_back({toQt(version.name), QDateTime::currentDateTime(), std::move(version)});
    setBaseline(m_versions.size() - 1);
}

void Document::setBaseline(std::size_t index) {
    if (m_baseline != index && m_view) {
        m_force = false;
        ++m_revision;
    }
    m_baseline = index;
    prepareBaseline();
    emit changed();
}

void Document::removeVersion(std::size_t index) {
    m_versions.erase(m_versions.begin() + static_cast<std::ptrdiff_t>(index));
    if (m_baseline == index) {
        m_baseline.reset();
        ++m_revision;
    } else if (m_baseline && *m_baseline > index) {
        --*m_baseline;
    }
    prepareBaseline();
    emit changed();
}

void Document::renameVersion(std::size_t index, const QString& label) {
    m_versions.at(index).label = label;
    emit changed();
}

std::optional<Version> Document::baseline() const {
    return m_baseline && m_baselineFailure.isEmpty() ? std::optional(m_versions.at(*m_baseline).version) : std::nullopt;
}

void Document::prepareBaseline() {
    m_baselineFailure.clear();
    if (!m_baseline) {
        m_engine.cancel(this, RequestKind::PrepareBaseline);
        compare();
        return;
    }
    const std::size_t index = *m_baseline;
    const auto work = [version = m_versions.at(index).version, target = target().toStdString(), settings = m_settings](
                          const std::stop_token& stop) { return completeVersion(version, target, settings, stop); };
    m_engine.submit(this, RequestKind::PrepareBaseline, work, [this, index](Outcome<Version> outcome) {
        m_baselineFailure = outcome.error;
        if (outcome.value)
            m_versions.at(index).version = std::move(*outcome.value);
        compare();
        startRunIfReady();
        emit changed();
    });
}

void Document::choose(const KernelPair& kernels) {
    m_choice = kernels;
    ++m_revision;
    compare();
}

void Document::force() {
    m_force = true;
    compare();
}

void Document::compare() {
    // After a change of target, one side is ready before the other. Comparing then would only flash a refusal.
    const bool retargeting =
        isEditable() && m_current.report && toQt(m_current.report->identity.target) != target() && !isStale();
    if (!m_current.report || retargeting || (m_view && m_engine.isPending(this, RequestKind::PrepareBaseline)))
        return;
    const auto work = [current = m_current, earlier = baseline(), choice = m_choice, force = m_force,
                       assumed = m_assumedLaunches](const std::stop_token&) {
        return compareVersions(current, earlier, choice, force, assumed);
    };
    m_engine.submit(this, RequestKind::Compare, work, [this](const Outcome<ComparedView>& outcome) {
        m_viewFailures = outcome.value ? outcome.value->failures : QStringList{outcome.error};
        if (outcome.value)
            m_view = outcome.value->view;
        startRunIfReady();
        emit changed();
    });
}

std::function<Comparison()> Document::comparison() const {
    if (!m_view || !m_view->baseline)
        return nullptr;
    CompareOptions options{.force = m_force};
    if (const EntryChange& selected = m_view->selected;
        !m_choice.before.empty() && selected.before && selected.after && selected.after->metrics != Metrics())
        options.pairs.push_back({selected.before->name.name, selected.after->name.name});
    return [before = m_view->baseline->report, after = m_view->current.report, options] {
        return compareAndAnalyse(before, after, options, false);
    };
}

void Document::showPreview(Preview preview) {
    m_preview = std::move(preview);
    m_previewRevision = m_revision;
    emit changed();
    emit previewShown();
}

void Document::endPreview() {
    m_preview.reset();
    emit changed();
}

std::string Document::selectedSymbol() const {
    if (!m_view || !m_view->selected.after)
        return {};
    const KernelName& name = m_view->selected.after->name;
    const KernelSignature* namesake = m_current.module ? m_current.module->counterpartOf(name) : nullptr;
    return namesake != nullptr ? namesake->name.symbol : name.symbol;
}

std::optional<widgets::LaunchDraft> Document::draft() const {
    const KernelSignature* kernel = m_current.module ? m_current.module->findKernel(selectedSymbol()) : nullptr;
    if (kernel == nullptr)
        return std::nullopt;
    const KernelModule& module = *m_current.module;
    widgets::LaunchDraft draft{.experiment = m_experiment, .kernel = *kernel, .variables = module.variables};
    draft.isGuess = findLaunch(draft.experiment, module, *kernel) == nullptr;
    const Launch* launch = &completeLaunch(draft.experiment, module, *kernel);
    std::vector<Launch>& chain = draft.experiment.launches;
    draft.isAlternative = std::ranges::none_of(chain, [&](const Launch& each) { return &each == launch; });
    draft.index =
        static_cast<std::size_t>(launch - (draft.isAlternative ? draft.experiment.alternatives : chain).data());
    if (!draft.isAlternative && m_launchIndex < chain.size() &&
        kernelOf(chain[m_launchIndex], draft.experiment, module) == kernel) {
        draft.index = m_launchIndex;
        completeArguments(draft.experiment, draft.launch(), *kernel);
    }
    return draft;
}

bool Document::isLaunchUnsettled() const {
    return m_current.module && (hasUnresolvedKernel(m_experiment, *m_current.module) ||
                                (isCompiling() && m_current.module->findKernel(selectedSymbol()) == nullptr));
}

void Document::chooseLaunch(std::size_t index) {
    m_launchIndex = index;
    const KernelSignature* kernel =
        m_current.module ? kernelOf(m_experiment.launches.at(index), m_experiment, *m_current.module) : nullptr;
    if (kernel != nullptr && kernel->name.symbol != selectedSymbol())
        choose({"", kernel->name.name});
    emit changed();
}

} // namespace heddle::window
