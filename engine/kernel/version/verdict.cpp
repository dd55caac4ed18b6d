#include "engine/kernel/version/verdict.h"

#include "engine/base/sorting.h"
#include "engine/code/report/wait_words.h"
#include "engine/predict/prediction_report.h"

namespace heddle {
namespace {

void conclude(Verdict& verdict, Correctness correctness, Message outputs, Message detail = {}) {
    verdict.correctness = correctness;
    verdict.outputs = std::move(outputs);
    verdict.detail = std::move(detail);
}

Message withLine(const Fault& fault) {
    return fault.line == 0 ? fault.message : phrase("line {}: {}", fault.line, fault.message);
}

void judgeFault(Verdict& verdict, const RunResult& run) {
    const Fault& fault = chiefFaultOf(run);
    verdict.line = fault.line;
    verdict.file = fault.file;
    // If the same guess serves the baseline, the fault is the edit's.
    const bool servesBaseline = run.against && run.against->faults.empty();
    if (run.wasRefused() && fault.kind == fault_kind::unsupported)
        conclude(verdict, Correctness::Unchecked, phrase("Outputs not checked"), withLine(fault));
    else if (run.isOfGuess && !servesBaseline)
        conclude(verdict, Correctness::Doubtful, phrase("The guessed launch faults"), withLine(fault));
    else if (fault.kind.ends_with("_race") && fault.line != 0)
        conclude(verdict, Correctness::Wrong, phrase("Race at line {}", fault.line), fault.message);
    else
        conclude(verdict, Correctness::Wrong,
                 fault.line == 0 ? phrase("Fault") : phrase("Fault at line {}", fault.line), fault.message);
}

const BufferCheck* firstFailure(const std::vector<BufferCheck>& checks) {
    const auto found = std::ranges::find_if_not(checks, &BufferCheck::agrees);
    return found == checks.end() ? nullptr : &*found;
}

Message describeDifference(const RunResult& run, const BufferCheck& check) {
    const BufferResult* buffer = run.findBuffer(check.name);
    if (!check.first || buffer == nullptr)
        return check.describeFailure();
    return phrase("{}[{}] is {} and not {}; {} of the {} elements compared differ", check.name, check.first->index,
                  formatElement(buffer->type, check.first->actual), formatElement(buffer->type, check.first->reference),
                  check.mismatches, check.comparedCount.value_or(buffer->count));
}

Message describeSample(const RunResult& run) {
    const LaunchResult& launch = (run.ranSample() ? run : *run.against).launches.back();
    return phrase("{} of {} workgroups ran", launch.sampledWorkgroups.value_or(0), volumeOf(launch.grid));
}

/// Returns false if no check failed.
bool judgeDifferences(Verdict& verdict, const RunResult& run) {
    if (const BufferCheck* check = run.cpuChecks ? firstFailure(*run.cpuChecks) : nullptr) {
        conclude(verdict, Correctness::Wrong, phrase("The GPU and the CPU executor disagree"),
                 describeDifference(run, *check));
    } else if (const BufferCheck* unmet = firstFailure(run.expectations)) {
        conclude(verdict, Correctness::Wrong, phrase("Outputs are not as expected"), describeDifference(run, *unmet));
    } else if (const BufferCheck* other = firstFailure(run.againstChecks)) {
        const bool twoGuesses = run.isOfGuess && !run.launches.empty() && !run.against->launches.empty() &&
                                run.launches.back().kernel != run.against->launches.back().kernel;
        conclude(verdict, twoGuesses ? Correctness::Doubtful : Correctness::Wrong,
                 twoGuesses ? phrase("Outputs differ, with guessed launches") : phrase("Outputs differ"),
                 describeDifference(run, *other));
    } else {
        return false;
    }
    return true;
}

void judgeAgreement(Verdict& verdict, const RunResult& run) {
    const Message sample = run.isSample() ? describeSample(run) : "";
    if (run.against && !run.agrees())
        conclude(verdict, Correctness::Unchecked, phrase("A sample cannot compare these outputs"), sample);
    else if (neitherVersionWrote(run))
        conclude(verdict, Correctness::Unchecked, phrase("Neither version wrote anything"), sample);
    else if (run.against)
        conclude(verdict, Correctness::Agrees,
                 run.isSample() ? phrase("Outputs agree on a sample") : phrase("Outputs agree"), sample);
    else if (!run.expectations.empty())
        conclude(verdict, Correctness::Agrees,
                 run.isSample() ? phrase("Outputs are as expected on a sample") : phrase("Outputs are as expected"),
                 sample);
    else
        conclude(verdict, Correctness::Runs,
                 run.isSample() ? phrase("No fault in a sample") : phrase("Runs with no fault"), sample);
}

void judgeOutputs(Verdict& verdict, const RunResult& run) {
    if (!run.launches.empty())
        verdict.file = run.launches.front().sourceFile;
    if (!run.faults.empty()) {
        judgeFault(verdict, run);
    } else if (run.against && !run.against->completed && !run.against->faults.empty()) {
        conclude(verdict, Correctness::Unchecked, phrase("The baseline does not run to its end"),
                 withLine(chiefFaultOf(*run.against)));
        judgeDifferences(verdict, run);
    } else if (run.against && !run.against->faults.empty() && run.agrees() == false) {
        conclude(verdict, Correctness::Doubtful, phrase("Outputs differ, and the baseline has a fault"),
                 withLine(chiefFaultOf(*run.against)));
    } else if (!judgeDifferences(verdict, run)) {
        judgeAgreement(verdict, run);
    }
}

/// A saved run has its notes only as text, so those that limit the verdict are known by their first words.
void takeNotes(Verdict& verdict, const RunResult& run) {
    for (const Message& note : run.origin.notes) {
        if (note.text().starts_with("Caution: "))
            verdict.cautions.push_back(note);
        else if (note.text().starts_with("No time is predicted"))
            verdict.whyNoTime = note;
    }
}

Trend trendOf(const std::vector<CostChange>& costs) {
    const bool gains = std::ranges::count(costs, Trend::Better, &CostChange::trend) > 0;
    const bool loses = std::ranges::count(costs, Trend::Worse, &CostChange::trend) > 0;
    if (gains == loses)
        return Trend::Changed;
    return gains ? Trend::Better : Trend::Worse;
}

/// The largest change in memory work, and the largest that goes the other way, or else the second.
Message describeCosts(const std::vector<CostChange>& costs) {
    std::vector<const CostChange*> changed;
    for (const CostChange& cost : costs)
        if (cost.hasChanged() && !cost.isArithmetic)
            changed.push_back(&cost);
    if (changed.empty())
        return {};
    const auto words = [](const CostChange* cost) {
        return cost->cause.empty() ? cost->amount : phrase("{} ({})", cost->amount, cost->cause);
    };
    const auto gain = std::ranges::find(changed, Trend::Better, &CostChange::trend);
    const auto loss = std::ranges::find(changed, Trend::Worse, &CostChange::trend);
    if (gain != changed.end() && loss != changed.end())
        return phrase("{}, but {}", (*gain)->amount, words(*loss));
    return changed.size() == 1 ? words(changed[0]) : phrase("{} and {}", words(changed[0]), changed[1]->amount);
}

Message describeTime(const RunResult& run, const SpeedComparison& speed, double now, double then) {
    if (speed.verdict == SpeedVerdict::NoDifference)
        return phrase("No difference in time: {}", formatDuration(now));
    const std::string gpu = run.gpu.value_or(GpuInfo()).name;
    return speed.verdict == SpeedVerdict::Faster
               ? phrase("{:.2f}× as fast on {}: {}, was {}", then / now, gpu, formatDuration(now), formatDuration(then))
               : phrase("{:.2f}× as slow on {}: {}, was {}", now / then, gpu, formatDuration(now),
                        formatDuration(then));
}

Message describeMetric(const EntryChange& kernel, Metric metric) {
    return phrase("{} → {} {}", kernel.figureBefore(metric).value_or(0), kernel.figureAfter(metric).value_or(0),
                  infoOf(metric).label);
}

Message describeWaitChange(const WaitReasonChange& change) {
    const auto counts = [&](WaitCount count) {
        return std::pair(change.countBefore(count).value_or(0), change.countAfter(count).value_or(0));
    };
    const auto [waitsBefore, waitsAfter] = counts(WaitCount::Actions);
    const auto [fullBefore, fullAfter] = counts(WaitCount::FullDrains);
    const Message which = phrase("{}, {}", counterLabel(change.counter), reasonLabel(change.reason));
    if (waitsBefore != waitsAfter)
        return phrase("{} → {} waits ({})", waitsBefore, waitsAfter, which);
    return fullBefore != fullAfter ? phrase("{} → {} full drains ({})", fullBefore, fullAfter, which)
                                   : phrase("A wait changed ({})", which);
}

bool hasMoved(const EntryChange& kernel, Metric metric) {
    return kernel.trend(metric) != Trend::Same && kernel.trend(metric) != Trend::Unknown;
}

/// What the compiler's figures say, where no run says more.
void describeCode(Verdict& verdict, const SideBySide& view) {
    const EntryChange& kernel = view.selected;
    verdict.basis = phrase("from the compiler");
    verdict.trend = kernel.judgement();
    for (const Metric metric : {Metric::Spills, Metric::PrivateBytes, Metric::BankExtraRounds})
        if (hasMoved(kernel, metric) && verdict.change.empty())
            verdict.change = describeMetric(kernel, metric);
    if (verdict.change.empty() && !view.changedWaits.empty())
        verdict.change = describeWaitChange(view.changedWaits.at(verdict.waitCosts.front().wait).change);
    for (const Metric metric : {Metric::WavesPerSimd, Metric::VectorRegisters, Metric::LocalBytes, Metric::CodeBytes})
        if (hasMoved(kernel, metric) && verdict.change.empty())
            verdict.change = describeMetric(kernel, metric);
    if (verdict.change.empty() && kernel.codeChanged() == false)
        verdict.change = phrase("The machine code is the same as the baseline's");
    else if (verdict.change.empty())
        verdict.change = phrase("No figure changed");
}

/// For a version that stands alone.
Message describeWork(const std::vector<CostChange>& costs) {
    Messages parts;
    for (const CostChange& cost : costs)
        if (!cost.isArithmetic)
            parts.push_back(phrase("{} {}", (cost.isApproximate ? "≈" : "") + formatCount(cost.after), cost.name));
    return join(parts, ", ");
}

/// A guessed launch may be too small for its time to show what the counts do.
void judgeByPredictedTime(Verdict& verdict, const RunResult& run, const Message& cause) {
    const std::optional<double> now = run.predictedNanoseconds();
    const std::optional<double> then = run.against ? run.against->predictedNanoseconds() : std::nullopt;
    if (!now || !verdict.prediction || (run.against && !then))
        return;
    const PredictedChange change = then ? changeBetween(*then, *now) : PredictedChange::AboutTheSame;
    if (run.isOfGuess && !guessShows(change, run))
        return;
    const Message time = describePredictedChange(then, *now);
    verdict.change = cause.empty() ? time : phrase("{}; {}", time, cause);
    verdict.trend = then ? std::array{Trend::Better, Trend::Worse, Trend::Same}.at(static_cast<std::size_t>(change))
                         : Trend::Unknown;
    // The counts that explain the verdict come ahead of those that it outweighs.
    stableSort(verdict.costs, std::greater(),
               [&](const CostChange& cost) { return then && !cost.isArithmetic && cost.trend == verdict.trend; });
    const Message bound = describe(verdict.prediction->bound);
    verdict.basis = verdict.baselinePrediction && verdict.baselinePrediction->bound != verdict.prediction->bound
                        ? phrase("bound by {}, was {}; {}", bound, describe(verdict.baselinePrediction->bound),
                                 verdict.prediction->label())
                        : phrase("bound by {}; {}", bound, verdict.prediction->label());
}

std::optional<double> timeOfWaits(const Listing* code, const std::optional<Prediction>& prediction,
                                  const WaitReasonChange& change) {
    if (code == nullptr || !prediction)
        return std::nullopt;
    double sum = 0;
    for (const Wait& wait : code->waits)
        if (std::ranges::any_of(wait.drains, [&](const CounterDrain& each) {
                return each.counter == change.counter && each.reason == change.reason;
            }))
            for (const WaitTime& time : prediction->waits)
                sum += time.offset == code->instructions.at(wait.instruction).offset && time.counter == change.counter
                           ? time.nanoseconds
                           : 0;
    return sum;
}

void addWaitCosts(Verdict& verdict, const SideBySide& view, bool isOfOneLaunch) {
    for (std::size_t i = 0; i < view.changedWaits.size(); ++i) {
        const WaitReasonChange& change = view.changedWaits[i].change;
        verdict.waitCosts.push_back(
            {i, timeOfWaits(isOfOneLaunch ? view.listingBefore() : nullptr, verdict.baselinePrediction, change),
             timeOfWaits(isOfOneLaunch ? view.listingAfter() : nullptr, verdict.prediction, change)});
    }
    stableSort(verdict.waitCosts, std::greater(), [](const WaitCost& each) {
        return each.before && each.after ? std::abs(*each.after - *each.before) : 0;
    });
}

void judgeChange(Verdict& verdict, const SideBySide* view, const RunResult* run) {
    const bool isCompared = view != nullptr && view->selected.before && view->selected.after;
    const bool countsCompared = !verdict.costs.empty() && verdict.costs.front().before;
    const auto arithmetic = std::ranges::find_if(verdict.costs, &CostChange::hasChanged);
    verdict.change = describeCosts(verdict.costs);
    verdict.trend = trendOf(verdict.costs);
    verdict.basis = phrase("counted on the CPU executor, not timed");
    if (run != nullptr && run->speed && run->time && run->against->time) {
        const Message time = describeTime(*run, *run->speed, run->time->median(), run->against->time->median());
        verdict.change = verdict.change.empty() ? time : phrase("{}; {}", time, verdict.change);
        verdict.trend =
            std::array{Trend::Better, Trend::Worse, Trend::Same}.at(static_cast<std::size_t>(run->speed->verdict));
        verdict.basis = phrase("timed on the GPU");
    } else if (run != nullptr && run->time) {
        verdict.change = phrase("{} on {}", formatDuration(run->time->median()), run->gpu.value_or(GpuInfo()).name);
        verdict.basis = phrase("timed on the GPU");
        verdict.trend = Trend::Unknown;
    } else if (!verdict.change.empty()) {
        return;
    } else if (arithmetic != verdict.costs.end()) {
        verdict.change = arithmetic->amount;
    } else if (isCompared &&
               (countsCompared || verdict.costs.empty() || view->selected.status() != ChangeStatus::Same)) {
        describeCode(verdict, *view);
    } else {
        verdict.change = countsCompared ? phrase("No count changed") : describeWork(verdict.costs);
        verdict.trend = countsCompared ? Trend::Same : Trend::Unknown;
    }
}

} // namespace

Message Verdict::sentence() const {
    const Message first = detail.empty() ? phrase("{}.", outputs) : phrase("{}: {}.", outputs, detail);
    return change.empty() ? first : phrase("{} {} ({}).", first, change, basis);
}

const Fault& chiefFaultOf(const RunResult& run) {
    return run.completed ? run.faults.front() : run.faults.back();
}

bool neitherVersionWrote(const RunResult& run) {
    const auto wrote = [](const RunResult& side) { return std::ranges::any_of(side.buffers, &BufferResult::written); };
    return run.against && !wrote(run) && !wrote(*run.against);
}

Verdict verdictOf(const SideBySide* view, const RunResult* run, const Message& whyNoRun) {
    Verdict verdict{.outputs = phrase("Outputs not checked"), .detail = whyNoRun};
    if (run != nullptr) {
        judgeOutputs(verdict, *run);
        takeNotes(verdict, *run);
        verdict.costs = costChangesOf(*run);
        verdict.counts = std::make_shared<const RunResult>(
            RunResult{.origin = {.target = run->origin.target}, .launches = run->launches});
    }
    if (const Prediction* chief = run != nullptr ? run->chiefPrediction() : nullptr) {
        verdict.prediction = *chief;
        if (const Prediction* other = run->against ? run->against->chiefPrediction() : nullptr)
            verdict.baselinePrediction = *other;
    }
    if (view != nullptr)
        addWaitCosts(verdict, *view, run != nullptr && run->launches.size() == 1);
    judgeChange(verdict, view, run);
    if (run != nullptr && !run->time)
        judgeByPredictedTime(verdict, *run, verdict.trend == Trend::Same ? Message() : Message(verdict.change));
    if (verdict.allowsBetter())
        return verdict;
    const auto withhold = [](Trend& trend) { trend = trend == Trend::Better ? Trend::Changed : trend; };
    withhold(verdict.trend);
    for (CostChange& cost : verdict.costs)
        withhold(cost.trend);
    return verdict;
}

void addRecentChange(Verdict& verdict, const Verdict& earlier, const std::string& label) {
    if (!verdict.counts || !earlier.counts || !verdict.allowsBetter() || !earlier.allowsBetter())
        return;
    RunResult both = *verdict.counts;
    both.against = earlier.counts;
    const std::vector<CostChange> costs = costChangesOf(both);
    if (const Message change = describeCosts(costs); !change.empty()) {
        verdict.recentChange = phrase("Since “{}”: {}", label, change);
        verdict.recentTrend = trendOf(costs);
    }
}

} // namespace heddle
