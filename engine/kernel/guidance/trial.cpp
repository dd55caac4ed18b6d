#include "engine/kernel/guidance/trial.h"

#include "engine/base/strings.h"
#include "engine/code/report/comparison.h"
#include "engine/kernel/guidance/proposed_edit.h"
#include "engine/kernel/guidance/rules.h"
#include "engine/launch/launch_selection.h"
#include "engine/launch/profile_views.h"
#include "engine/predict/prediction_report.h"

namespace heddle {
namespace {

/// One of the two versions, as far as the suggestion's kernel goes.
class Measured {
public:
    Measured(const Version& version, const std::string& kernel, const RunResult* run)
        : m_report(launchedReport(version)), m_entry(m_report.entries.at(findKernel(m_report.kernelNames(), kernel))),
          m_module(*version.module), m_signature(m_module.counterpartOf(m_entry.name)), m_run(run) {
        for (std::size_t i = 0; run != nullptr && m_signature != nullptr && i < run->launches.size(); ++i)
            if (run->launches[i].kernel == m_signature->name.name)
                m_launches.push_back(&run->launches[i]);
    }

    const Entry& entry() const { return m_entry; }

    bool ran() const { return !m_launches.empty(); }

    /// That of its first launch, with the time of all of them.
    std::optional<Prediction> predicted() const {
        std::optional<Prediction> sum;
        for (const LaunchResult* launch : m_launches) {
            const std::optional<Prediction>& own = launch->prediction;
            if (!own)
                return std::nullopt;
            if (sum)
                sum->nanoseconds += own->nanoseconds;
            else
                sum = own;
        }
        return sum;
    }

    /// Of all arrays if none is named. Nothing without a profile.
    std::optional<MemoryTotals> totals(std::string_view array = {}) const {
        return ran() ? totalsOf(*m_run, m_signature->name.name, array) : std::nullopt;
    }

    /// `addedLines` is how many the edit put ahead of the suggestion's.
    Figure aimedAt(const Suggestion& suggestion, std::uint32_t addedLines) const {
        const Listing* listing = m_entry.listing && !m_entry.listing->blocks.empty() ? m_entry.listing.get() : nullptr;
        Lines lines;
        for (const std::uint32_t line : suggestion.lines)
            lines.insert({line, line + addedLines});
        switch (suggestion.kind) {
        case SuggestionKind::Spills: return m_entry.metrics[Metric::Spills];
        case SuggestionKind::ScratchArray: return m_entry.metrics[Metric::PrivateBytes];
        case SuggestionKind::Residency: return m_entry.metrics[Metric::WavesPerSimd];
        case SuggestionKind::LdsLayout: return passesOf(suggestion);
        case SuggestionKind::DoubleArithmetic: return facts().strayDoubles;
        case SuggestionKind::MissingRestrict:
            return listing != nullptr ? fullDrainsOfLoads(*listing) : facts().orderedLoads;
        case SuggestionKind::DrainedLoop: return listing != nullptr ? loadsInFlight(*listing, lines) : std::nullopt;
        case SuggestionKind::PartialWave:
            return ran() ? idleLanes(volumeOf(m_launches.front()->block), m_module.waveSize) : std::nullopt;
        default: return std::nullopt;
        }
    }

private:
    KernelFacts facts() const {
        return m_signature != nullptr ? m_module.lowering->facts(m_module).at(m_signature->name.symbol) : KernelFacts();
    }

    Figure passesOf(const Suggestion& suggestion) const {
        const std::string array = suggestion.remedy ? arrayOf(*suggestion.remedy) : "";
        const std::optional<MemoryTotals> sums = array.empty() ? std::nullopt : totals(array);
        return sums ? Figure(sums->allShared().passes) : std::nullopt;
    }

    CompileReport m_report;
    const Entry& m_entry;
    const KernelModule& m_module;
    const KernelSignature* m_signature;
    const RunResult* m_run;
    std::vector<const LaunchResult*> m_launches;
};

Trend trendOf(const FigureChange& figure) {
    if (!figure.before || !figure.after)
        return Trend::Unknown;
    if (figure.before == figure.after)
        return Trend::Same;
    return (figure.after > figure.before) == figure.higherIsBetter ? Trend::Better : Trend::Worse;
}

/// The one aimed at, and then those that must get no worse.
std::vector<FigureChange> figuresOf(const Suggestion& suggestion, const Measured& before, const Measured& after,
                                    std::uint32_t addedLines) {
    std::vector<FigureChange> figures{{suggestion.gain.name, before.aimedAt(suggestion, 0),
                                       after.aimedAt(suggestion, addedLines), suggestion.gain.higherIsBetter}};
    if (const auto& listing = before.entry().listing;
        suggestion.kind == SuggestionKind::MissingRestrict && listing && !listing->blocks.empty())
        figures.front().name = phrase("waits for all loads");
    for (const Metric metric : {Metric::OccupancyPercent, Metric::Spills, Metric::PrivateBytes})
        if (const MetricInfo& info = infoOf(metric); info.label != suggestion.gain.name)
            figures.push_back({info.label, before.entry().metrics[metric], after.entry().metrics[metric],
                               info.preference == Preference::Higher});
    const std::optional<MemoryTotals> old = before.totals();
    const std::optional<MemoryTotals> fresh = after.totals();
    if (old && fresh) {
        const bool estimated = old->estimated || fresh->estimated;
        figures.push_back({phrase("LDS passes"), old->allShared().passes, fresh->allShared().passes, false, estimated});
        figures.push_back(
            {phrase("global sectors"), old->allGlobal().sectors, fresh->allGlobal().sectors, false, estimated});
    }
    return figures;
}

void judgeByFigures(Trial& trial) {
    const Trend aim = trendOf(trial.figures.front());
    Messages worse;
    Messages unknown;
    for (const FigureChange& figure : trial.figures)
        if (const Trend trend = trendOf(figure); trend == Trend::Worse || trend == Trend::Unknown)
            (trend == Trend::Worse ? worse : unknown).push_back(figure.name);
    if (aim == Trend::Better)
        trial.verdict = worse.empty() ? TrialOutcome::Better : TrialOutcome::Mixed;
    else
        trial.verdict = worse.empty() ? TrialOutcome::Same : TrialOutcome::Worse;
    const Message others =
        worse.empty() ? phrase(", and nothing got worse") : phrase(", and these got worse: ") + join(worse, ", ");
    const Message& name = trial.figures.front().name;
    trial.reasons.push_back(aim == Trend::Better ? phrase("The {} improved{}.", name, others)
                                                 : phrase("The {} did not improve{}.", name, others));
    if (!unknown.empty())
        trial.reasons.push_back(phrase("Unknown, so not compared: {}.", join(unknown, ", ")));
}

void judgeByTime(Trial& trial, const SpeedComparison& speed) {
    constexpr std::array verdicts{TrialOutcome::Better, TrialOutcome::Worse, TrialOutcome::Same};
    trial.verdict = verdicts.at(static_cast<std::size_t>(speed.verdict));
    trial.basis = TrialBasis::Timing;
    trial.speed = speed;
    trial.reasons.push_back(phrase("The edit saves {:.1f}% of the time (95% interval {:.1f}% to {:.1f}%).",
                                   speed.improvementPercent, speed.lowPercent, speed.highPercent));
}

/// Returns false if the times are unknown, or of a guessed launch that is too small to show a change.
bool judgeByPrediction(Trial& trial, const std::optional<Prediction>& before, const std::optional<Prediction>& after,
                       const RunResult& run, bool isOfGuess) {
    constexpr std::array verdicts{TrialOutcome::Better, TrialOutcome::Worse, TrialOutcome::Same};
    if (!before || !after)
        return false;
    const PredictedChange change = changeBetween(before->nanoseconds, after->nanoseconds);
    if (isOfGuess && !guessShows(change, run))
        return false;
    trial.verdict = verdicts.at(static_cast<std::size_t>(change));
    trial.predictedNs = {before->nanoseconds, after->nanoseconds};
    trial.reasons.push_back(phrase("The edited kernel takes {} ({}).",
                                   describePredictedChange(before->nanoseconds, after->nanoseconds), after->label()));
    return true;
}

/// Why the edited version is wrong, or empty. Throws an Error if the run cannot tell.
Message faultOf(const RunResult& run) {
    const RunResult* original = run.against.get();
    if (original != nullptr && !original->completed)
        fail("the version without the edit does not run to its end{}",
             original->faults.empty() ? "" : ": " + original->faults.back().message);
    for (const Fault& fault : run.faults) {
        if (fault.kind == fault_kind::timeout || fault.kind == fault_kind::unsupported)
            fail("the run stopped: {}", fault.message);
        if (original == nullptr || std::ranges::count(original->faults, fault.kind, &Fault::kind) == 0)
            return phrase("The edited kernel has a new fault at line {}: {}.", fault.line, fault.message);
    }
    for (const BufferCheck& check : run.againstChecks)
        if (!check.agrees())
            return check.describeFailure() + '.';
    return {};
}

Message describeCheck(const RunResult* run, bool wasChecked) {
    if (run == nullptr)
        return phrase("The outputs were not checked: there is no launch.");
    if (!run->isSample())
        return wasChecked ? phrase("The outputs agree.") : phrase("The outputs were not checked: nothing was written.");
    const LaunchResult& launch = (run->ranSample() ? *run : *run->against).launches.back();
    return wasChecked
               ? phrase(
                     "The outputs agree on a sample of {} of the {} workgroups; running them all would take too long.",
                     launch.sampledWorkgroups.value_or(volumeOf(launch.grid)), volumeOf(launch.grid))
               : phrase("The outputs were not checked: running all workgroups would take too long, and a sample cannot "
                        "show whether these outputs agree.");
}

void carryOut(TriedEdit& tried, const Version& version, const Suggestion& suggestion, const ProposedEdit& edit,
              const RunOptions& options, const std::stop_token& stop) {
    Trial& trial = tried.trial;
    trial.patch = edit.patch;
    const KernelSignature* kernel = version.module->findKernel(suggestion.kernel);
    Experiment launched = version.experiment;
    const bool hasLaunch = kernel != nullptr && findLaunch(launched, *version.module, *kernel) != nullptr;
    const Version& edited = tried.edited.emplace(compileWhole(edit.request, edit.experiment, stop));
    if (hasLaunch) {
        Experiment experiment = selectKernel(edit.experiment, *version.module, *kernel);
        // What the version as it is fails to meet is no fault of the edit.
        experiment.expectations.clear();
        tried.run = std::make_shared<const RunResult>(runExperiment(
            {edited.module, experiment, edited.code},
            CompiledExperiment{version.module, selectKernel(launched, *version.module, *kernel), version.code},
            {withSampleIfSlow(options.settings), options.launcher, options.progress}, stop));
    }
    const RunResult* run = tried.run.get();
    const Message fault = run != nullptr ? faultOf(*run) : "";
    const Measured before(version, suggestion.kernel, run != nullptr ? run->against.get() : nullptr);
    const Measured after(edited, suggestion.kernel, run);
    trial.figures = figuresOf(suggestion, before, after, edit.addedLines);
    trial.basis = after.totals() ? TrialBasis::Executor : TrialBasis::Report;
    trial.outputsChecked =
        run != nullptr && run->agrees().has_value() && std::ranges::any_of(run->buffers, &BufferResult::written);
    if (!fault.empty()) {
        trial.verdict = TrialOutcome::Wrong;
        trial.reasons.push_back(fault);
    } else if (run != nullptr && run->speed) {
        judgeByTime(trial, *run->speed);
    } else if (EntryChange{.before = before.entry(), .after = after.entry()}.codeChanged() == false &&
               suggestion.kind != SuggestionKind::PartialWave && before.entry().metrics == after.entry().metrics) {
        trial.verdict = TrialOutcome::Same;
        trial.reasons.emplace_back(phrase("The edit does not change the machine code."));
    } else if (run == nullptr ||
               !judgeByPrediction(trial, before.predicted(), after.predicted(), *run, suggestion.isOfGuess)) {
        judgeByFigures(trial);
    }
    if (!edit.hazard.empty()) {
        trial.verdict = trial.verdict == TrialOutcome::Better ? TrialOutcome::Mixed : trial.verdict;
        trial.reasons.push_back(edit.hazard);
    }
    if (!edit.remark.empty())
        trial.reasons.push_back(edit.remark);
    if (fault.empty())
        trial.reasons.push_back(describeCheck(run, trial.outputsChecked));
}

} // namespace

TriedEdit tryEdit(const Version& version, const Suggestion& suggestion, const RunOptions& options,
                  const std::stop_token& stop, const ProposedEdit* given) {
    TriedEdit tried;
    const auto giveUp = [&](const Message& reason) { tried.trial = {.reasons = {reason}, .patch = tried.trial.patch}; };
    try {
        carryOut(tried, version, suggestion, given != nullptr ? *given : proposeEdit(version, suggestion, stop),
                 options, stop);
    } catch (const CompileError& error) {
        giveUp(phrase("The edit does not compile: ") + error.firstError());
    } catch (const Error& error) {
        giveUp(phrase("The edit could not be tried: {}.", error.message()));
    }
    return tried;
}

} // namespace heddle
