#include "app/cli/diff_verdict.h"

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "engine/kernel/version/glance.h"
#include "engine/predict/prediction_report.h"

namespace heddle::commands {
namespace {

KernelPair subjectOf(const Comparison& comparison, const DiffSide& after) {
    if (!comparison.options.pairs.empty())
        return comparison.options.pairs.front();
    if (const auto& saved = after.file.profile; saved && !saved->launches.empty())
        return {"", saved->launches.front().kernel};
    if (after.file.experiment)
        if (const std::vector<LaunchShape> launches = versionOf(after.file, after.flags).experiment.launchShapes();
            !launches.empty())
            return {"", launches.front().kernel};
    for (const EntryChange& change : comparison.changes)
        if (change.status() == ChangeStatus::Changed)
            return {"", change.function};
    return {};
}

Version runnableVersionOf(const DiffSide& side, const CompileReport& report) {
    Version version = versionOf(side.file, side.flags, side.revision);
    const CompiledExperiment compiled = compileExperiment(requestOf(version, settingsOf(side.flags), side.kernels),
                                                          version.experiment, RunSettings{.predicts = true});
    version.report = std::make_shared<const CompileReport>(report);
    version.module = compiled.module;
    version.code = compiled.code;
    return version;
}

Pairing pairingOf(Version current, const Version& baseline, const Entry& kernel, const std::string& counterpart) {
    if (current.experiment.launches.empty() && counterpart.empty())
        current.experiment = withLaunchesOf(current.experiment, baseline.experiment);
    const KernelSignature* signature = current.module->counterpartOf(kernel.name);
    const std::string name = (signature != nullptr ? signature->name : kernel.name).name;
    return withLaunches({current, name, baseline, counterpart}, {});
}

Glance glanceOf(const SideBySide& view, const Entry& kernel, const DiffSide& before, const DiffSide& after) {
    try {
        const Version current = runnableVersionOf(after, view.current.report);
        const Version baseline = runnableVersionOf(before, view.baseline.value_or(Side()).report);
        return glanceAt(pairingOf(current, baseline, kernel, view.counterpart()), true, {});
    } catch (const Error& error) {
        return {.whyNoRun = firstLineOf(error.message())};
    }
}

void checkTime(FailureRules::Outcome& outcome, const Pairing& pairing) {
    const RunResult run = pairing.run({onlyPredicting()}, {});
    const std::optional<double> now = run.predictedNanoseconds();
    const std::optional<double> then = run.against ? run.against->predictedNanoseconds() : std::nullopt;
    if (!now || !then) {
        const Messages& notes = (now && run.against ? *run.against : run).origin.notes;
        fail("{}", notes.empty() ? Message() : notes.back());
    }
    if (pairing.isGuess && !guessesAreComparable(run))
        fail("the launches guessed for the two versions differ, and do not fill the GPU; give an experiment");
    if (changeBetween(*then, *now) == PredictedChange::Slower)
        outcome.findings.push_back(fmt::format("slower: {} takes {} ({}{})", labelOf(pairing.kernel),
                                               describePredictedChange(then, *now), run.chiefPrediction()->label(),
                                               pairing.isGuess ? ", on a guessed launch" : ""));
}

} // namespace

DiffVerdict verdictOfDiff(const Comparison& comparison, const DiffSide& before, const DiffSide& after, bool runs) {
    const SideBySide view = buildSideBySide(comparison.before, comparison.after, subjectOf(comparison, after), true);
    Glance glance{.run = before.file.comparison ? before.file.profile : nullptr};
    if (runs && before.file.isCompilable() && after.file.isCompilable() && view.selected.before && view.selected.after)
        glance = glanceOf(view, *view.selected.after, before, after);
    const Verdict verdict = verdictOf(&view, glance.run.get(), glance.whyNoRun);
    std::string sentence = worded(verdict.sentence());
    if (comparison.changes.size() > 1 && view.selected.after)
        sentence += fmt::format(" This verdict is for {}.", labelOf(view.selected.name));
    if (glance.run && glance.run->isOfGuess)
        sentence += " The launch is a guess.";
    for (const Message& caution : verdict.cautions)
        sentence += ' ' + worded(caution);
    return {sentence, verdict.allowsBetter(), glance.run};
}

void checkForSlower(FailureRules::Outcome& outcome, const Comparison& comparison, const DiffSide& before,
                    const DiffSide& after) {
    if (!before.file.isCompilable() || !after.file.isCompilable())
        fail("--fail-on slower predicts times, which needs the source of both versions");
    const Version current = runnableVersionOf(after, comparison.after);
    const Version baseline = runnableVersionOf(before, comparison.before);
    const bool launchesDiffer = current.experiment.launches != baseline.experiment.launches ||
                                current.experiment.parameters != baseline.experiment.parameters;
    for (const EntryChange& change : comparison.changes) {
        const bool isUnchanged = change.codeChanged() == false && !launchesDiffer;
        const std::optional<Entry>& was = change.before;
        const std::optional<Entry>& is = change.after;
        if (isUnchanged || !was || !is)
            continue;
        const Entry& kernel = *is;
        const std::string& earlier = was->name.name;
        try {
            checkTime(outcome, pairingOf(current, baseline, kernel, earlier == kernel.name.name ? "" : earlier));
        } catch (const Error& error) {
            outcome.undecided.push_back(
                fmt::format("slower for {}: {}", labelOf(kernel.name.name), firstLineOf(error.message())));
        }
    }
}

} // namespace heddle::commands
