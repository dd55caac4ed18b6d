#include "engine/kernel/tune/tuner.h"

#include "engine/base/digest.h"
#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/kernel/tune/journal.h"
#include "engine/kernel/tune/search.h"
#include "engine/launch/equal_inputs.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/profile_views.h"

#include "engine/base/sorting.h"
#include <mutex>
#include <numeric>
#include <semaphore>

namespace heddle {
namespace {

CompilerSettings withVariedMacros(CompilerSettings settings, const Experiment& experiment) {
    for (const std::string& define : experiment.options.defines)
        if (contains(define, "${"))
            settings.variedMacros.emplace_back(macroNameOf(define));
    return settings;
}

void takeWorst(Metrics& worst, const Metrics& metrics) {
    for (const MetricInfo& info : allMetrics)
        if (const Figure &added = metrics[info.metric], &old = worst[info.metric];
            !old || (added && (*added < *old) == (info.preference == Preference::Higher)))
            worst[info.metric] = added;
}

/// Empty if it can.
Message whyItCannotLaunch(const Entry& entry, const Target& target) {
    if (!entry.residency)
        return {};
    const OccupancyInputs& inputs = entry.residency->inputs;
    if (inputs.blockSize > entry.residency->maxBlockSize)
        return phrase("the block has {} threads, and {} allows {}", inputs.blockSize, entry.name.name,
                      entry.residency->maxBlockSize);
    if (inputs.ldsBytes > target.ldsPerWorkgroup.value)
        return phrase("{} bytes of LDS are more than the {} that a workgroup may use", inputs.ldsBytes,
                      target.ldsPerWorkgroup.value);
    return entry.residency->occupancy.wavesPerSimd == 0 ? phrase("not even one block fits on a compute unit") : "";
}

/// Fills in what the report says. Two candidates with one digest do the same work in the same way.
void describe(Candidate& candidate, const Version& version) {
    const Experiment& experiment = version.experiment;
    const CompileReport report = launchedReport(version);
    Evaluator evaluator(experiment.parameters);
    std::vector<std::string> parts;
    for (const Launch& launch : experiment.launches) {
        const Entry& entry = report.entries[findKernel(report.kernelNames(), evaluator.substitute(launch.kernel))];
        takeWorst(candidate.metrics, entry.launchedMetrics());
        if (const Message why = whyItCannotLaunch(entry, requireTarget(report.identity.target)); !why.empty())
            fail("{}", why);
        parts.insert(parts.end(),
                     {entry.listing ? entry.listing->codeDigest : candidate.label(),
                      std::to_string(entry.metrics[Metric::LocalBytes].value_or(0)),
                      std::to_string(entry.metrics[Metric::WavesPerSimd].value_or(0)),
                      toString(evaluateExtent(evaluator, launch.grid, phrase("grid"))),
                      launch.block.empty() ? "" : toString(evaluateExtent(evaluator, launch.block, phrase("block"))),
                      evaluator.substitute("${" + launch.shared + '}')});
    }
    for (const auto& listing : report.listings)
        if (std::ranges::count(report.entries, listing, &Entry::listing) == 0)
            parts.push_back(listing->codeDigest);
    for (const NamedText& value : candidate.values)
        if (dependsOn(textOfData(experiment), value.name, experiment.parameters))
            parts.push_back(value.text);
    candidate.digest = digestOf(parts);
}

void takeCounts(Candidate& candidate, const RunResult& run) {
    if (const std::optional<MemoryTotals> totals = totalsOf(run)) {
        candidate.sharedPasses = totals->allShared().passes;
        candidate.globalSectors = totals->allGlobal().sectors;
        candidate.countsEstimated = totals->estimated;
    }
}

Message describe(const Fault& fault) {
    return fault.line == 0 ? fault.message : phrase("line {}: {}", fault.line, fault.message);
}

/// A run that goes to its end may have the kinds of finding that are `tolerated`. They stand beside the candidate.
void judge(Candidate& candidate, const RunResult& run, const std::set<std::string>& tolerated) {
    const auto refuse = [&](CandidateStatus status, Message problem) {
        candidate.status = status;
        candidate.problem = std::move(problem);
    };
    candidate.status = CandidateStatus::Checked;
    for (const std::vector<BufferCheck>* checks : {&run.againstChecks, &run.expectations})
        for (const BufferCheck& check : *checks)
            if (!check.agrees())
                refuse(CandidateStatus::Wrong, check.describeFailure());
    const auto isNew = [&](const Fault& each) { return !tolerated.contains(each.kind); };
    if ((!run.completed && !run.faults.empty()) || std::ranges::any_of(run.faults, isNew)) {
        const Fault& fault = run.completed ? *std::ranges::find_if(run.faults, isNew) : run.faults.back();
        refuse(fault.kind == fault_kind::timeout || run.wasRefused() ? CandidateStatus::Failed : CandidateStatus::Wrong,
               describe(fault));
    } else if (run.against && !run.against->completed) {
        refuse(CandidateStatus::Failed,
               phrase("the baseline did not run to its end when it was compared with this candidate"));
    }
    if (!candidate.works())
        return;
    candidate.problem = run.faults.empty() ? "" : describe(run.faults.front());
    if (run.against && !run.agrees()) {
        candidate.status = CandidateStatus::Compiled;
        candidate.problem = phrase("its outputs could not be checked on a sample of the workgroups");
    }
    takeCounts(candidate, run);
    candidate.timeNs = run.time ? std::optional(run.time->median()) : std::nullopt;
    candidate.speed = run.speed;
    if (const std::optional<double> predicted = run.predictedNanoseconds())
        candidate.predictedNs = predicted;
}

class Tuner {
public:
    Tuner(const SourceFile& source, const Experiment& experiment, const CompilerSettings& settings,
          const TuneOptions& options, const SweepProgress& progress, std::stop_token stop)
        : m_sweep{.source = source, .experiment = experiment}, m_settings(withVariedMacros(settings, experiment)),
          m_options(options), m_progress(progress), m_stop(std::move(stop)),
          m_budget(options.budget.value_or(experiment.tuning.budget)), m_search(m_sweep.experiment, m_budget),
          m_runners(static_cast<std::ptrdiff_t>(options.jobs)) {
        m_sweep.experiment.alternatives.clear();
        RunSettings& run = m_options.run.settings;
        run = withSampleIfSlow(run);
        run.returnedBytes = run.excerptElements = 0;
        // Beside a GPU the executor would take far longer than the timing.
        if (run.device != DeviceKind::Cpu && run.timed && !run.profiledWorkgroups)
            run.profiledWorkgroups = 0;
        m_sweep.spaceSize = m_search.size();
        m_sweep.exhaustive = m_search.isExhaustive();
    }

    Sweep run() {
        const Journal journal = withPlace(phrase("the baseline"), [&] { return beginWithBaseline(); });
        for (std::vector<Point> batch = m_search.nextBatch({}); !batch.empty();
             batch = m_search.nextBatch(rankedPoints()))
            runBatch(batch, journal);
        if (m_sweep.basis == SweepBasis::Timing) {
            confirmWinner();
        } else {
            markBestTradeOffs(m_sweep.candidates);
            m_sweep.best = m_sweep.ranking().front();
        }
        journal.clear();
        return std::move(m_sweep);
    }

private:
    CompileRequest requestFor(const Experiment& experiment) const {
        CompileRequest request{m_sweep.source, experiment.resolvedOptions(), m_settings};
        request.settings.tracesPtx = false;
        return request;
    }

    Job jobOf(const Version& version, const RunSettings& settings) const {
        const auto module = std::make_shared<const KernelModule>(compileModule(requestFor(version.experiment), m_stop));
        return makeJob({module, version.experiment, version.code}, std::nullopt, settings, m_stop);
    }

    Job againstBaseline(const Version& version) const {
        Job job = jobOf(version, m_options.run.settings);
        job.pairs = equaliseInputs(job.chain, job.against.emplace(m_baseline));
        return job;
    }

    Journal beginWithBaseline() {
        Candidate& baseline =
            m_sweep.candidates.emplace_back(Candidate{defaultValues(m_sweep.experiment), CandidateStatus::Compiled});
        const Version version = compileVersion(requestFor(m_sweep.experiment), m_sweep.experiment, m_stop);
        describe(baseline, version);
        Job inputs;
        if (!m_options.compileOnly) {
            inputs = jobOf(version, m_options.run.settings);
            const RunResult result = dispatchJob(inputs, m_options.run.launcher, m_stop);
            // A launch that the GPU would refuse is no baseline, though the executor runs it.
            for (const Fault& fault : result.faults)
                if (fault.kind != fault_kind::invalidLaunch)
                    m_baselineFindings.insert(fault.kind);
            judge(baseline, result, m_baselineFindings);
            if (!baseline.works())
                fail("{}", baseline.problem);
            if (!baseline.problem.empty())
                m_sweep.notes.push_back(phrase("The baseline has a problem that should be fixed before any tuning: {}. "
                                               "The candidates may have the same problem.",
                                               baseline.problem));
            if (std::ranges::none_of(result.buffers, &BufferResult::written))
                m_sweep.notes.emplace_back(phrase(
                    "The baseline changes no buffer, so comparing outputs cannot show that a candidate is correct."));
            if (result.isSample())
                m_sweep.notes.emplace_back(phrase("Running all workgroups on the CPU executor would take too long, so "
                                                  "candidates are checked and counted on a sample of the workgroups."));
            if (const Prediction* prediction = result.chiefPrediction())
                m_sweep.predictionLabel = prediction->label();
            m_sweep.basis = result.time ? SweepBasis::Timing : SweepBasis::Executor;
            m_sweep.device = result.gpu ? result.gpu->name : std::string(FixedPhrase("the CPU executor").text());
            m_baseline = inputs.chain;
            m_baseline.prediction.reset();
            inputs.chain.program = {};
        }
        const ReportIdentity& identity = version.report->identity;
        Experiment described = m_sweep.experiment;
        described.tuning = {};
        Journal journal({identity.compiler, identity.sourceDigest, identity.target, m_sweep.device, toToml(described),
                         encodeJob(inputs)});
        if (m_options.fresh)
            journal.clear();
        report();
        return journal;
    }

    /// Nothing if it does not compile or cannot launch, which the candidate then says.
    std::optional<Version> build(Candidate& candidate) const {
        const Experiment experiment = withValues(m_sweep.experiment, candidate.values);
        try {
            candidate.status = CandidateStatus::CannotLaunch;
            experiment.launchShapes();
            candidate.status = CandidateStatus::Failed;
            Version version = compileVersion(requestFor(experiment), experiment, m_stop);
            candidate.status = CandidateStatus::CannotLaunch;
            describe(candidate, version);
            candidate.status = CandidateStatus::Compiled;
            return version;
        } catch (const CompileError& error) {
            candidate.problem = error.firstError();
        } catch (const Error& error) {
            candidate.problem = firstLineOf(error.message());
        }
        // The compiler itself refuses static LDS beyond the limit.
        if (contains(candidate.problem.text(), "local memory (") ||
            contains(candidate.problem.text(), "too much shared data"))
            candidate.status = CandidateStatus::CannotLaunch;
        return std::nullopt;
    }

    /// False if no runner gave an answer, which says nothing about the candidate.
    bool measure(Candidate& candidate, const Version& version) {
        Job job;
        try {
            job = againstBaseline(version);
        } catch (const Error& error) {
            candidate.status = CandidateStatus::CannotLaunch;
            candidate.problem = firstLineOf(error.message());
            return true;
        }
        m_runners.acquire();
        const std::shared_ptr<void> release(nullptr, [this](void*) { m_runners.release(); });
        try {
            judge(candidate, dispatchJob(job, m_options.run.launcher, m_stop), m_baselineFindings);
            m_failuresInARow = 0;
            return true;
        } catch (const Error& error) {
            candidate.status = CandidateStatus::Failed;
            candidate.problem = firstLineOf(error.message());
            constexpr int mostFailuresInARow = 8;
            if (++m_failuresInARow >= mostFailuresInARow && !m_options.run.launcher.prefix.empty())
                fail("{}; the results so far are kept, so run the sweep again to go on", candidate.problem);
            return false;
        }
    }

    /// A GPU times the most promising first, so that a sweep that is cut short has most likely found the best.
    bool ordersByPrediction() const { return m_sweep.basis == SweepBasis::Timing && m_options.run.settings.predicts; }

    std::optional<double> predictedTimeOf(const Version& version) const {
        try {
            return dispatchJob(jobOf(version, onlyPredicting()), {}, m_stop).predictedNanoseconds();
        } catch (const Error&) {
            return std::nullopt; // Its run says what is wrong.
        }
    }

    void runBatch(const std::vector<Point>& batch, const Journal& journal) {
        // Machine code is held until its candidate has run, so a long sweep goes in stretches.
        const std::size_t stretch = (ordersByPrediction() ? 64 : 8) * std::max(coreCount(), m_options.jobs);
        for (std::size_t start = 0; start < batch.size(); start += stretch) {
            std::vector<Candidate> fresh;
            for (std::size_t i = start; i < std::min(start + stretch, batch.size()); ++i) {
                Candidate candidate{m_search.valuesAt(batch[i])};
                m_points[candidate.label()] = batch[i];
                if (candidate.values != m_sweep.candidates.front().values)
                    fresh.push_back(std::move(candidate));
            }
            runStretch(std::move(fresh), journal);
        }
    }

    void runStretch(std::vector<Candidate> fresh, const Journal& journal) {
        std::vector<std::optional<Version>> versions(fresh.size());
        std::atomic<std::size_t> resumed = 0;
        forEachIndex(fresh.size(), coreCount(), [&](std::size_t i) {
            if (std::optional<Candidate> kept = journal.find(fresh[i])) {
                fresh[i] = std::move(*kept);
                ++resumed;
            } else if (versions[i] = build(fresh[i]); !versions[i] || m_options.compileOnly) {
                journal.keep(fresh[i]);
            } else if (ordersByPrediction()) {
                fresh[i].predictedNs = predictedTimeOf(versions[i].value_or(Version()));
            }
        });
        m_sweep.resumed += resumed;
        const std::size_t first = m_sweep.candidates.size();
        for (Candidate& candidate : fresh) {
            const auto same = std::ranges::find(m_sweep.candidates, candidate.digest, &Candidate::digest);
            if (!candidate.digest.empty() && same != m_sweep.candidates.end()) {
                candidate.status = CandidateStatus::Duplicate;
                candidate.duplicateOf = same - m_sweep.candidates.begin();
                candidate.problem = phrase("the same code and launch as ") + same->label();
            }
            m_sweep.candidates.push_back(candidate);
        }
        report();
        std::vector<std::size_t> turns(fresh.size());
        std::iota(turns.begin(), turns.end(), 0);
        stableSort(turns, std::less(), [&](std::size_t i) { return fresh[i].predictedNs.value_or(0); });
        forEachIndex(m_options.compileOnly ? 0 : fresh.size(), std::max(coreCount(), m_options.jobs),
                     [&](std::size_t turn) {
                         const std::size_t i = turns[turn];
                         const std::optional<Version>& version = versions[i];
                         if (!version || fresh[i].status != CandidateStatus::Compiled)
                             return;
                         if (measure(fresh[i], *version))
                             journal.keep(fresh[i]);
                         const std::scoped_lock lock(m_mutex);
                         m_sweep.candidates[first + i] = fresh[i];
                         report();
                     });
    }

    std::vector<Point> rankedPoints() const {
        std::vector<Point> points;
        for (const std::size_t index : m_sweep.ranking())
            if (const auto point = m_points.find(m_sweep.candidates[index].label());
                point != m_points.end() && m_sweep.candidates[index].works())
                points.push_back(point->second);
        return points;
    }

    /// The fastest of many is also the luckiest, so it has to win once more, with nothing else under way.
    void confirmWinner() {
        constexpr std::size_t mostChallengers = 3;
        std::vector<std::size_t> ranking = m_sweep.ranking();
        ranking.resize(std::min(ranking.size(), mostChallengers));
        for (const std::size_t index : ranking) {
            Candidate again = m_sweep.candidates[index];
            if (!again.speed || again.speed->verdict != SpeedVerdict::Faster)
                break;
            again.speed.reset();
            const std::optional<Version> version = build(again);
            if (version && !measure(again, *version))
                fail("the winner could not be confirmed: {}; run the sweep again to go on", again.problem);
            if (again.speed && again.speed->verdict == SpeedVerdict::Faster) {
                m_sweep.best = index;
                m_sweep.confirmation = again.speed;
                return;
            }
            m_sweep.notes.push_back(
                phrase("{} was faster than the baseline once, but not when timed again.", again.label()));
        }
        m_sweep.best = 0;
    }

    void report() const {
        throwIfStopped(m_stop);
        if (m_progress)
            m_progress(m_sweep, std::max<std::size_t>(std::min(m_budget, m_sweep.spaceSize.value_or(m_budget)),
                                                      m_sweep.candidates.size()));
    }

    Sweep m_sweep;
    CompilerSettings m_settings;
    TuneOptions m_options;
    const SweepProgress& m_progress;
    std::stop_token m_stop;
    std::uint64_t m_budget;
    Search m_search;
    Chain m_baseline;
    std::set<std::string> m_baselineFindings; ///< Their kinds.
    std::map<std::string, Point> m_points;    ///< By label.
    std::counting_semaphore<mostSweepJobs> m_runners;
    std::atomic<int> m_failuresInARow = 0;
    std::mutex m_mutex;
};

} // namespace

Sweep runSweep(const SourceFile& source, const Experiment& experiment, const CompilerSettings& settings,
               const TuneOptions& options, const SweepProgress& progress, const std::stop_token& stop) {
    if (options.jobs == 0 || options.jobs > mostSweepJobs)
        fail("the number of jobs must be from 1 to {}", mostSweepJobs);
    if (options.jobs > 1 && options.run.settings.device != DeviceKind::Cpu && options.run.launcher.prefix.empty())
        fail("several jobs on one GPU would spoil each other's times; give a launcher that finds each job a GPU of its "
             "own, such as 'srun --gpus=1'");
    if (experiment.launches.empty())
        fail("the experiment has no launch");
    return Tuner(source, experiment, settings, options, progress, stop).run();
}

Version versionOf(const Sweep& sweep, std::size_t candidate, CompilerSettings settings, const std::stop_token& stop) {
    const Experiment experiment = withValues(sweep.experiment, sweep.candidates.at(candidate).values);
    return compileWhole({sweep.source, experiment.resolvedOptions(), withVariedMacros(std::move(settings), experiment)},
                        experiment, stop);
}

} // namespace heddle
