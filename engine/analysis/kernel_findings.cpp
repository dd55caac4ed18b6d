#include "engine/analysis/findings.h"
#include "engine/base/markup.h"
#include "engine/base/quantities.h"
#include "engine/compile/names/traced_names.h"

namespace heddle::analysis {
namespace {

/// The share of a kernel's time that each kind of suggestion is taken to cost, at its worst. It is a rule of thumb, for
/// a kernel that has no prediction.
double ceilingOf(SuggestionKind kind) {
    switch (kind) {
    case SuggestionKind::UncoalescedAccess: return 0.5;
    case SuggestionKind::LdsLayout:
    case SuggestionKind::DoubleArithmetic: return 0.4;
    case SuggestionKind::RepeatedLoads:
    case SuggestionKind::RegisterTiling:
    case SuggestionKind::Spills:
    case SuggestionKind::ScratchArray: return 0.3;
    default: return 0.1;
    }
}

/// Sets the share of the kernel's own time.
void estimate(Recommendation& recommendation, const Suggestion& suggestion) {
    if (suggestion.trial && suggestion.trial->speed) {
        recommendation.share = suggestion.trial->speed->verdict == SpeedVerdict::Faster
                                   ? suggestion.trial->speed->improvementPercent / 100
                                   : 0;
        recommendation.measured = true;
        recommendation.basis = phrase("Tried on a GPU, this change saved {:.0f}% of the kernel's time.",
                                      suggestion.trial->speed->improvementPercent);
        return;
    }
    if (suggestion.predictedGain) {
        recommendation.share = std::max(*suggestion.predictedGain, 0.0);
        recommendation.basis = phrase("This change {}.", suggestion.describeGain());
        return;
    }
    const FigureChange& gain = suggestion.gain;
    const double removed = gain.removedShare();
    recommendation.share = ceilingOf(suggestion.kind) * removed;
    recommendation.basis =
        phrase("By a rule of thumb{}, the saving is {:.0f}% of the kernel's time.",
               gain.after ? phrase(" from ") + gain.toString() : "", 100 * ceilingOf(suggestion.kind) * removed);
}

struct Weight {
    std::optional<double> share;
    std::optional<double> nanoseconds;
    Message words; ///< Empty if there is nothing to weigh it by.
};

/// Of each kernel: its largest share of a trace; or with no trace of a GPU, of a run.
std::vector<Weight> weightsOf(const Analysis& analysis, const std::vector<KernelName>& kernels) {
    const bool traced = std::ranges::any_of(analysis.operations, [](const Operation& each) {
        return each.evidence.kind == EvidenceKind::Events && !each.device.empty();
    });
    std::vector<Weight> weights(
        kernels.size(),
        traced ? Weight{{},
                        {},
                        phrase(" The kernel appears in no open trace, so the gain for the whole program is unknown.")}
               : Weight());
    for (const Operation& each : analysis.operations) {
        if (each.evidence.kind != (traced ? EvidenceKind::Events : EvidenceKind::Timing))
            continue;
        if (const auto found = findTracedKernel(kernels, each.name); found && each.share > weights[*found].share)
            weights[*found] = {each.share,
                               traced ? each.samples.mean() * static_cast<double>(each.samples.samplesNs.size())
                                      : each.samples.median(),
                               phrase(" The kernel takes {:.1f}% of the time in {}.", 100 * each.share.value_or(0),
                                      analysis.sources[each.evidence.source].name)};
    }
    return weights;
}

void addShares(Operation& operation, const LaunchResult& launch, const RunResult& run) {
    const std::optional<Throughput> throughput = throughputOf(launch);
    operation.reason = phrase("the launch has no memory profile, or the device's peak rates were not measured");
    if (!throughput || !run.roof)
        return;
    operation.bandwidthShare = throughput->bytesPerSecond / run.roof->bytesPerSecond;
    if (throughput->point && run.roof->operationsPerSecond.contains(throughput->point->type))
        operation.arithmeticShare =
            throughput->point->operationsPerSecond / run.roof->operationsPerSecond.at(throughput->point->type);
    judgeBound(operation);
    if (throughput->point && !operation.arithmeticShare && operation.bound == Bound::Latency) {
        operation.bound.reset();
        operation.reason += phrase(", and the peak rate for {} was not measured", throughput->point->type);
    }
}

} // namespace

Message addRun(Analysis& analysis, std::size_t source, const RunResult& run) {
    const Message faults = run.faults.empty() ? "" : phrase(" The run had a fault: {}.", run.faults.front().message);
    if (!run.gpu || !run.time)
        return (run.gpu ? phrase("This run was not timed.")
                        : phrase("This run was on the CPU executor, which gives no GPU time.")) +
               faults;
    double total = 0;
    for (const LaunchResult& launch : run.launches)
        total += launch.time ? launch.time->median() : 0;
    for (const LaunchResult& launch : run.launches) {
        if (!launch.time)
            continue;
        const double share = launch.time->median() / total;
        const Evidence evidence{source, EvidenceKind::Timing, launch.kernel};
        Operation& operation = analysis.operations.emplace_back(Operation{.name = launch.kernel,
                                                                          .evidence = evidence,
                                                                          .device = run.gpu->name,
                                                                          .samples = *launch.time,
                                                                          .share = share,
                                                                          .isBottleneck = share >= leastShare});
        addShares(operation, launch, run);
        if (const double used = static_cast<double>(volumeOf(launch.grid)) / std::max(run.gpu->multiprocessors, 1U);
            used < 0.75 && operation.isBottleneck) {
            // No launch takes much less than this.
            const double saved = std::max(launch.time->median() - 2000, 0.0) * (1 - used);
            analysis.recommendations.push_back(
                {Category::Hardware,
                 phrase("Give {} more workgroups", shortened(launch.kernel, 50)),
                 phrase("The grid has a workgroup count of {}, but {} has {} compute units, so some of them stay idle. "
                        "Share the work out more finely, or run this kernel beside others.",
                        volumeOf(launch.grid), run.gpu->name, run.gpu->multiprocessors),
                 evidence,
                 Effort::Medium,
                 saved / total,
                 saved,
                 {},
                 false,
                 phrase("This assumes that the kernel's time, apart from a fixed 2 µs, falls in proportion as more "
                        "compute units get work.")});
        }
    }
    if (run.speed && run.speed->verdict == SpeedVerdict::Slower && run.against && run.against->time) {
        const double saved = run.time->median() - run.against->time->median();
        analysis.recommendations.push_back(
            {Category::Performance,
             phrase("Go back to the baseline"),
             phrase("The baseline gives the same outputs, and takes {} where this version takes {}.",
                    formatTime(run.against->time->median()), formatTime(run.time->median())),
             {source, EvidenceKind::Timing},
             Effort::Low,
             saved / run.time->median(),
             saved,
             {},
             true,
             phrase("Both versions were timed in the same run.")});
    }
    return phrase("The run takes {} on {}.{}", formatTime(run.time->median()), run.gpu->name, faults);
}

Message addAdvice(Analysis& analysis, std::size_t source, const Advice& advice) {
    std::vector<KernelName> kernels = advice.report ? advice.report->kernelNames() : std::vector<KernelName>();
    const std::size_t compiled = kernels.size();
    std::erase_if(kernels, [&](const KernelName& each) {
        return std::ranges::count(advice.suggestions, each.function, &Suggestion::function) == 0;
    });
    for (const Suggestion& each : advice.suggestions)
        if (std::ranges::count(kernels, each.function, &KernelName::function) == 0)
            kernels.push_back({each.kernel, each.function, each.kernel});
    const std::vector<Weight> weights = weightsOf(analysis, kernels);
    for (const Suggestion& each : advice.suggestions) {
        if (!each.isShown() ||
            (each.trial && (each.trial->verdict == TrialOutcome::Wrong || each.trial->verdict == TrialOutcome::Worse)))
            continue;
        Recommendation& added = analysis.recommendations.emplace_back(
            Recommendation{.category = Category::Tuning,
                           .title = phrase("{}, in {}", each.title, shortened(briefName(each.kernel), 50)),
                           .action = each.action,
                           .evidence = {source, EvidenceKind::Suggestion, each.function, each.title},
                           .effort = each.effort,
                           .canTry = each.remedy.has_value()});
        estimate(added, each);
        const Weight& weight =
            weights[std::ranges::find(kernels, each.function, &KernelName::function) - kernels.begin()];
        if (weight.nanoseconds)
            added.savedNs = added.share.value_or(0) * *weight.nanoseconds;
        if (!weight.words.empty())
            added.share = weight.share ? std::optional(added.share.value_or(0) * *weight.share) : std::nullopt;
        added.basis += weight.words;
    }
    return (compiled == 0 ? "" : phrase("Kernels for {}: {}. ", advice.report->identity.target, compiled)) +
           phrase("Suggestions: {}.", std::ranges::count_if(advice.suggestions, &Suggestion::isShown));
}

} // namespace heddle::analysis
