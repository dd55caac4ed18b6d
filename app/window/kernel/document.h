#pragma once

#include "app/window/common/engine_thread.h"
#include "app/window/common/progress_watch.h"
#include "engine/kernel/version/history.h"
#include "engine/launch/measured_counters.h"
#include "engine/session/agenda.h"
#include "engine/session/guessed_launches.h"
#include "engine/session/version_view.h"
#include "engine/session/workpiece.h"
#include "widgets/common/theme.h"
#include "widgets/kernel/run/launch_form.h"
#include "widgets/kernel/source/problem.h"

#include <QTimer>

namespace heddle::window {

/// Two versions that are shown in place of the document's own, until it changes.
struct Preview {
    std::shared_ptr<const SideBySide> view;
    std::shared_ptr<const RunResult> run;
    QString caption;
    QString message;
    widgets::Tone tone = widgets::Tone::Accent;
    std::optional<std::size_t> suggestion; ///< Whose edit this is, if it can be applied.
    bool isTrial = false;
};

/// One open file as the workbench sees it: its text and launch, its versions, and the latest results for them.
/// Its Agenda says what a change has outdated, and it has the engine thread do that. It knows nothing of widgets or of
/// the disk.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Workpiece& piece, EngineThread& engine, CompilerSettings settings, QObject* parent = nullptr);
    ~Document() override;

    bool isEditable() const { return m_source.has_value(); }

    /// A folder of Triton's cache can be launched like source, and its text and constants cannot change.
    bool isPrecompiled() const { return m_source && m_source->triton; }

    /// A Python file whose kernels are unknown until it has been run as a script.
    bool needsRunOfScript() const;
    /// A Python file that the user has not yet allowed Heddle to run.
    bool needsConsent() const;

    const Experiment& experiment() const { return m_experiment; }

    const std::optional<SourceFile>& source() const { return m_source; }

    const CompilerSettings& settings() const { return m_settings; }

    std::uint64_t revision() const { return m_agenda.revision(); }

    QString target() const;
    /// The targets that the user can choose for this file.
    QStringList targets() const;
    void setTarget(const std::string& name);
    /// Sets the block and the dynamic LDS that a binary's occupancy is worked out for.
    void assumeLaunch(const LaunchShape& launch);

    /// Brings survey() up to date, if it is not.
    void surveyTargets();
    bool isSurveying() const;

    const std::shared_ptr<const TargetSurvey>& survey() const { return m_survey.value; }

    /// The user's own: those of the last good compile, and those that the present errors are in.
    std::vector<Path> headers() const;

    void setText(std::string text);
    void setPath(const Path& path);
    void setExperiment(const Experiment& experiment);
    void setSettings(const CompilerSettings& settings);
    void recompile();

    /// The last state that compiled. It is stale while the text has errors.
    const Version& current() const { return m_current; }

    bool isStale() const { return !m_failures.compile.isEmpty(); }

    /// Compiling, or about to.
    bool isCompiling() const { return m_agenda.isCompiling(); }

    std::vector<widgets::Problem> problems() const;

    const std::vector<KeptVersion>& versions() const { return m_history.versions(); }

    std::optional<std::size_t> baselineIndex() const { return m_history.baseline(); }

    /// Keeps the current state once it has compiled, unless the list has it already.
    void keepVersion(const QString& label, bool asBaseline);
    void addBaseline(Version version);
    void setBaseline(std::size_t index);
    /// Compiles the baseline again with that template kernel, and pairs the selected kernel with it.
    void instantiateInBaseline(const std::string& kernel);
    void removeVersion(std::size_t index);
    void renameVersion(std::size_t index, const QString& label);

    /// Null until there is a report.
    const std::shared_ptr<const SideBySide>& view() const { return m_compared.view; }

    const KernelPair& choice() const { return m_choice.kernels; }

    void choose(const KernelPair& kernels);
    void force();
    /// What is on screen, with its launches, as a value that can be saved.
    std::function<Comparison()> comparison() const;

    bool hasComparison() const { return m_compared.view && m_compared.view->baseline; }

    /// Null if there is none.
    const Preview* preview() const { return m_preview.revision == revision() ? &m_preview.value : nullptr; }

    void showPreview(Preview preview);
    void endPreview();

    /// The current version with the launches that run the selected kernel. A guess counts only once it has run.
    Version launchedVersion() const;
    std::optional<widgets::LaunchDraft> draft() const;
    /// A parameter in a kernel's name is being edited, and there is no telling yet which kernel it will name.
    bool isLaunchUnsettled() const;
    void chooseLaunch(std::size_t index);
    void run(const RunOptions& options);
    /// What a run would send to its device, as a value that can be made on any thread. Null if nothing can run now.
    std::function<Job(const std::stop_token&)> job(const RunSettings& settings) const;
    /// Shows measured counters beside the profile of this run and of later ones.
    void setCounters(std::shared_ptr<const MeasuredCounters> counters);
    void stop();

    bool isWaitingForTyping() const { return m_pause.isActive(); }

    bool isRunning() const { return m_agenda.isDue(Step::Run); }

    const std::shared_ptr<const RunResult>& runResult() const { return m_run.result; }

    const QString& runFailure() const { return m_run.failure; }

    bool isRunOutdated() const { return m_run.revision != revision(); }

    const ProgressWatch& runProgress() const { return m_runProgress; }

    /// Compiling, or taking the glance that follows each compile. Until that ends, the verdict is an earlier state's.
    bool isChecking() const { return isCompiling() || m_agenda.isDue(Step::Guess) || m_agenda.isDue(Step::Glance); }

    bool isGuessingLaunch() const { return m_agenda.isUnderWay(Step::Guess); }

    const Verdict& verdict() const { return m_verdict; }

    /// Of the kernels that have been checked since the last edit.
    const Verdicts& verdicts() const { return m_verdicts; }

    const Glance& glance() const { return m_glance.value; }

    /// The run that the user asked for, unless a glance is of a later revision. It may be null.
    const std::shared_ptr<const RunResult>& latestRun() const;
    /// The same, but null unless it is of the document as it is now.
    std::shared_ptr<const RunResult> currentRun() const;
    /// Null unless a kernel of source is selected.
    const KernelSignature* selectedKernel() const;

signals:
    /// Anything but the text.
    void changed();
    void textEdited();
    /// The view now shows a kernel that the user chose.
    void kernelShown();
    void previewShown();
    void runFinished();
    void countersOpened();
    void userHeadersFound(const std::vector<heddle::Path>& headers);
    void launchEdited();

private:
    struct FreshReport {
        CompileOptions options;
        Version version;
        std::shared_ptr<PendingModule> module;
    };

    using Step = Agenda::Step;

    /// A value, and the revision that it is of.
    template <typename Value> struct Stamped {
        Value value;
        std::optional<std::uint64_t> revision;
    };

    /// Why the last work of each kind failed. Each is empty if it did not.
    struct Failures {
        QString compile;
        QString executor;
        QString baseline;
    };

    struct RunState {
        std::shared_ptr<const RunResult> result;
        RunOptions options;
        std::shared_ptr<const MeasuredCounters> counters;
        QString failure;
        std::uint64_t revision = 0;
    };

    /// Starts every step that the agenda has ready, and tells the views.
    void advance();
    void startReport();
    void takeReport(Outcome<FreshReport> outcome);
    void startModule();
    void startBaseline();
    void startComparison();
    void startGuess();
    void startGlance();
    void startSearch();
    void startRun();
    /// Abandons the check, since that is of what went before.
    void noteEdit(Step outdated);
    void setGlance(Glance glance);
    void judge();
    std::shared_ptr<const RunResult> withCounters(std::shared_ptr<const RunResult> result) const;
    Glance savedGlance() const;
    void addProblemsOfRun(std::vector<widgets::Problem>& list) const;
    /// The selected kernel with the user's launches. Nothing if there is no kernel to run.
    std::optional<Pairing> givenPairing() const;
    /// The same with a complete launch. Nothing while the source has errors.
    std::optional<Pairing> pairing() const;
    void waitForTyping();
    void stopWaitingForTyping();
    void keepPromisedVersions();
    void chooseBaseline(std::size_t index);

    std::optional<Version> baseline() const;
    std::string selectedSymbol() const;

    EngineThread& m_engine;
    CompilerSettings m_settings;
    std::optional<SourceFile> m_source;
    Experiment m_experiment;
    QTimer m_pause;
    QTimer m_headStart;
    std::optional<Outcome<FreshReport>> m_heldReport; ///< One that was ready before the pause ended.
    Agenda m_agenda;
    Version m_current;
    std::shared_ptr<PendingModule> m_pendingModule; ///< That of `m_current`, until its step starts.
    std::vector<Diagnostic> m_diagnostics;
    Failures m_failures;
    std::optional<Version> m_opened; ///< The text as it was opened, until its first compile ends.
    VersionHistory m_history;
    ViewChoice m_choice;
    ComparedView m_compared;
    Stamped<Preview> m_preview;
    Stamped<std::shared_ptr<const TargetSurvey>> m_survey;
    RunState m_run;
    ProgressWatch m_runProgress;
    std::shared_ptr<const RunResult> m_savedProfile;
    GuessedLaunches m_guesses;
    Stamped<Glance> m_glance;
    std::optional<std::uint64_t> m_searchedRevision;
    Verdict m_verdict;
    Verdicts m_verdicts;
    bool m_announcesKernel = false;
};

} // namespace heddle::window
