#pragma once

#include "app/window/common/engine_thread.h"
#include "engine/launch/measured_counters.h"
#include "engine/session/workpiece.h"
#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/theme.h"
#include "widgets/kernel/run/launch_form.h"
#include "widgets/kernel/source/problem.h"

#include <QDateTime>
#include <QTimer>

namespace heddle::window {

struct KeptVersion {
    QString label;
    QDateTime kept;
    Version version;
};

/// Two versions that are shown in place of the document's own, until it changes.
struct Preview {
    std::shared_ptr<const SideBySide> view;
    std::shared_ptr<const RunResult> run;
    QString caption;
    QString message;
    widgets::Tone tone = widgets::Tone::Accent;
    std::optional<std::size_t> suggestion; ///< Whose edit this is, if it can be applied.
};

/// One open file as the workbench sees it: its text and launch, its versions, and the latest results for them.
/// It asks the engine thread for whatever a change has outdated, and knows nothing of widgets or of the disk.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Workpiece& piece, EngineThread& engine, CompilerSettings settings, QObject* parent = nullptr);
    ~Document() override;

    bool isEditable() const { return m_source.has_value(); }

    const Experiment& experiment() const { return m_experiment; }

    const std::optional<SourceFile>& source() const { return m_source; }

    const CompilerSettings& settings() const { return m_settings; }

    std::uint64_t revision() const { return m_revision; }

    QString target() const;
    /// Those that it can be changed to.
    QStringList targets() const;
    void setTarget(const std::string& name);
    /// For a binary, which has no experiment.
    void assumeLaunch(const LaunchShape& launch);

    /// Brings survey() up to date, if it is not.
    void surveyTargets();
    bool isSurveying() const;

    const std::shared_ptr<const TargetSurvey>& survey() const { return m_survey; }

    /// The user's own: those of the last good compile, and those that the present errors are in.
    std::vector<Path> headers() const;

    void setText(std::string text);
    void setPath(const Path& path);
    void setExperiment(const Experiment& experiment);
    void setSettings(const CompilerSettings& settings);
    void recompile();

    /// The last state that compiled. It is stale while the text has errors.
    const Version& current() const { return m_current; }

    bool isStale() const { return !m_compileFailure.isEmpty(); }

    /// Compiling, or about to.
    bool isCompiling() const;
    std::vector<widgets::Problem> problems() const;

    const std::vector<KeptVersion>& versions() const { return m_versions; }

    std::optional<std::size_t> baselineIndex() const { return m_baseline; }

    /// Keeps the current state once it has compiled, unless the list has it already.
    void keepVersion(const QString& label, bool asBaseline);
    void addBaseline(Version version);
    void setBaseline(std::size_t index);
    void removeVersion(std::size_t index);
    void renameVersion(std::size_t index, const QString& label);

    /// Null until there is a report.
    const std::shared_ptr<const SideBySide>& view() const { return m_view; }

    const KernelPair& choice() const { return m_choice; }

    void choose(const KernelPair& kernels);
    void force();
    /// What is on screen, with its launches, as a value that can be saved.
    std::function<Comparison()> comparison() const;

    /// Null if there is none.
    const Preview* preview() const { return m_preview && m_previewRevision == m_revision ? &*m_preview : nullptr; }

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
    /// They go beside the profile of this run and of later ones.
    void setCounters(std::shared_ptr<const MeasuredCounters> counters);
    void stop();
    bool isRunning() const;

    const std::shared_ptr<const RunResult>& runResult() const { return m_run; }

    const QString& runFailure() const { return m_runFailure; }

    bool isRunOutdated() const { return m_runRevision != m_revision; }

signals:
    /// Anything but the text.
    void changed();
    void textEdited();
    void previewShown();
    void runFinished();
    void countersOpened();
    void userHeadersFound(const std::vector<heddle::Path>& headers);
    void launchEdited();

private:
    void compile();
    void compileForExecutor(const CompileRequest& request);

    void keepOpenedVersion();
    void flushKeeps();
    void prepareBaseline();
    void compare();
    void startRunIfReady();
    void setRun(std::shared_ptr<const RunResult> result);
    void adoptLaunches(const Experiment& ran, bool baselineRanToo);
    std::optional<Version> baseline() const;
    std::string selectedSymbol() const;

    EngineThread& m_engine;
    CompilerSettings m_settings;
    std::optional<SourceFile> m_source;
    Experiment m_experiment;
    QTimer m_pause;
    std::uint64_t m_revision = 0; ///< Counts the changes that outdate a run.

    Version m_current;
    QString m_compileFailure;
    std::vector<Diagnostic> m_diagnostics;
    QString m_executorFailure;

    std::optional<Version> m_opened; ///< Until its first compile ends.
    std::vector<KeptVersion> m_versions;
    std::vector<std::pair<QString, bool>> m_pendingKeeps;
    std::optional<std::size_t> m_baseline;
    QString m_baselineFailure;

    KernelPair m_choice;
    bool m_force = false;
    std::shared_ptr<const SideBySide> m_view;
    QStringList m_viewFailures;
    std::optional<Preview> m_preview;
    std::uint64_t m_previewRevision = 0;

    std::vector<LaunchShape> m_assumedLaunches;
    std::shared_ptr<const TargetSurvey> m_survey;
    std::optional<std::uint64_t> m_surveyed; ///< The revision that it is of, or will be.

    std::size_t m_launchIndex = 0;
    bool m_runWanted = false;
    RunOptions m_runOptions;
    std::shared_ptr<const MeasuredCounters> m_counters;
    std::shared_ptr<const RunResult> m_run;
    QString m_runFailure;
    std::uint64_t m_runRevision = 0;
};

} // namespace heddle::window
