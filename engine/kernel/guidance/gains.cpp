#include "engine/kernel/guidance/gains.h"

#include "engine/base/sorting.h"
#include "engine/kernel/guidance/proposed_edit.h"
#include "engine/launch/launch_selection.h"

namespace heddle {
namespace {

constexpr double leastShownGain = 0.03;

/// The resources whose load a kind of suggestion lightens. With none, it hides latency.
std::vector<Limiter> resourcesLightenedBy(SuggestionKind kind) {
    using enum Limiter;
    switch (kind) {
    case SuggestionKind::Spills:
    case SuggestionKind::ScratchArray:
    case SuggestionKind::UncoalescedAccess: return {L1, L2, LastLevel, Dram};
    case SuggestionKind::RepeatedLoads: return {L1, L2};
    case SuggestionKind::ContendedAtomics: return {Atomics};
    case SuggestionKind::LdsLayout: return {Lds};
    case SuggestionKind::RegisterTiling: return {Lds, Issue};
    case SuggestionKind::DoubleArithmetic: return {Double, Transcendental, Issue, Vector};
    case SuggestionKind::FastIntrinsics:
    case SuggestionKind::IntegerDivision: return {Issue, Vector, Transcendental};
    case SuggestionKind::ScatteredLanes:
    case SuggestionKind::PartialWave: return {Issue, Vector, Scalar, Double, Transcendental, Lds, L1};
    case SuggestionKind::VectorLoads:
    case SuggestionKind::SeveralElements: return {Dispatch, Issue};
    default: return {};
    }
}

/// A grid that leaves compute units idle puts all its load on the others.
double shareWhereItRuns(const ResourceUse& use, const Prediction& prediction) {
    using enum Limiter;
    const double busyUnits = std::min(1.0, prediction.rounds * prediction.residentWorkgroups);
    const bool isOfWholeGpu = std::ranges::count(std::array{L2, LastLevel, Dram, Atomics, Dispatch}, use.resource) > 0;
    return isOfWholeGpu || busyUnits <= 0 ? use.share : std::min(1.0, use.share / busyUnits);
}

/// The time falls by what the suggestion removes of its load, or of the waits for it, until another resource binds.
double mostGainOf(const Suggestion& suggestion, const Prediction& prediction) {
    const double removed = suggestion.gain.removedShare();
    const std::vector<Limiter> lightened = resourcesLightenedBy(suggestion.kind);
    const bool isOfLds = !lightened.empty() && lightened.front() == Limiter::Lds;
    const bool isOfArithmetic = std::ranges::count(lightened, Limiter::Vector) > 0;
    double waiting = 0;
    for (const WaitTime& wait : prediction.waits)
        waiting +=
            lightened.empty() || (wait.counter == "lds") == isOfLds ? wait.nanoseconds / prediction.nanoseconds : 0;
    const double own = 1 - (prediction.timeOf(0) / prediction.nanoseconds);
    if (suggestion.kind == SuggestionKind::TritonConstant)
        return own * removed;
    double load = suggestion.kind == SuggestionKind::SmallGrid ? own : waiting;
    if (isOfArithmetic)
        load = own - waiting;
    double floor = 0;
    for (const ResourceUse& use : prediction.resources) {
        const bool isLightened = std::ranges::count(lightened, use.resource) > 0;
        const double share =
            suggestion.kind == SuggestionKind::SmallGrid ? use.share : shareWhereItRuns(use, prediction);
        load = std::max(load, isLightened ? share : 0);
        floor = std::max(floor, share * (isLightened ? 1 - removed : 1));
    }
    return std::clamp(std::min(load * removed, 1 - floor), 0.0, 1.0);
}

void setGain(Suggestion& suggestion, double gain, bool mayDrop) {
    suggestion.predictedGain = gain;
    suggestion.whyDropped = {};
    if (mayDrop && gain < -leastShownGain)
        suggestion.whyDropped = phrase("it is predicted to take {:.0f}% longer", -100 * gain);
    else if (mayDrop && gain < leastShownGain)
        suggestion.whyDropped = phrase("it would save less than {:.0f}% of the predicted time", 100 * leastShownGain);
}

const Prediction* predictionFor(const Advice& advice, const Suggestion& suggestion) {
    if (!advice.run)
        return nullptr;
    for (const LaunchResult& launch : advice.run->launches)
        if (launch.prediction && (launch.kernel == suggestion.kernel || launch.kernel == suggestion.function))
            return &*launch.prediction;
    return nullptr;
}

void screen(Suggestion& suggestion, const Advice& advice, const Version& version, const std::stop_token& stop) {
    const ProposedEdit edit = proposeEdit(version, suggestion, stop);
    const Prediction* before = predictionFor(advice, suggestion);
    const Version compiled = compileVersion(edit.request, edit.experiment, stop);
    if (before == nullptr || suggestion.isOfGuess) {
        const CompileReport& report = *compiled.report;
        if (const Figure spills =
                report.entries.at(findKernel(report.kernelNames(), suggestion.kernel)).metrics[Metric::VectorSpills];
            spills > 0U && suggestion.kind == SuggestionKind::Residency)
            suggestion.whyDropped = phrase("the compiler then spills {} registers", spills.value_or(0));
        return;
    }
    const auto module = std::make_shared<const KernelModule>(compileModule(edit.request, stop));
    const KernelSignature& kernel = module->kernel(suggestion.kernel);
    const RunResult run = runExperiment({module, selectKernel(edit.experiment, *module, kernel), compiled.code},
                                        std::nullopt, {onlyPredicting()}, stop);
    const auto launch = std::ranges::find(run.launches, kernel.name.name, &LaunchResult::kernel);
    if (const std::optional<Prediction> after = launch != run.launches.end() ? launch->prediction : std::nullopt) {
        setGain(suggestion, 1 - (after->nanoseconds / before->nanoseconds), true);
        suggestion.isGainOfEdit = true;
    }
}

} // namespace

void sortByGain(Advice& advice) {
    stableSort(advice.suggestions, std::greater(),
               [](const Suggestion& each) { return std::pair(each.isShown(), each.predictedGain.value_or(0)); });
}

void rankByGain(Advice& advice) {
    for (Suggestion& suggestion : advice.suggestions) {
        suggestion.isOfGuess = advice.run && advice.run->isOfGuess;
        if (const Prediction* prediction = predictionFor(advice, suggestion))
            setGain(suggestion, mostGainOf(suggestion, *prediction), !suggestion.isOfGuess);
    }
    sortByGain(advice);
}

bool needsScreening(const Suggestion& suggestion) {
    return suggestion.remedy && suggestion.isShown() && !suggestion.trial &&
           (suggestion.kind >= SuggestionKind::Residency ||
            (suggestion.kind == SuggestionKind::Spills &&
             std::holds_alternative<remedy::SetParameter>(*suggestion.remedy)) ||
            std::holds_alternative<remedy::SwapAxes>(*suggestion.remedy));
}

void screenEdits(Advice& advice, const Version& version, const std::stop_token& stop) {
    for (Suggestion& suggestion : advice.suggestions) {
        try {
            if (needsScreening(suggestion) && version.source && version.module)
                screen(suggestion, advice, version, stop);
        } catch (const Error&) {
            continue; // A trial meets it again, and says what it is.
        }
        // The advice to coalesce holds even where this edit is not the way.
        if (!suggestion.isShown() && suggestion.isGainOfEdit && suggestion.kind == SuggestionKind::UncoalescedAccess) {
            suggestion.remedy.reset();
            suggestion.isGainOfEdit = false;
            suggestion.effort = Effort::Medium;
            if (const Prediction* prediction = predictionFor(advice, suggestion))
                setGain(suggestion, mostGainOf(suggestion, *prediction), true);
        }
    }
}

void takeGainOfTrial(Suggestion& suggestion, bool mayDrop) {
    if (suggestion.trial && suggestion.trial->predictedNs) {
        const auto [before, after] = *suggestion.trial->predictedNs;
        setGain(suggestion, 1 - (after / before), mayDrop);
        suggestion.isGainOfEdit = true;
    }
}

} // namespace heddle
