#include "app/cli/diff_verdict.h"

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "engine/kernel/version/glance.h"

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
                                                          version.experiment, DeviceKind::Cpu);
    version.report = std::make_shared<const CompileReport>(report);
    version.module = compiled.module;
    version.code = compiled.code;
    return version;
}

Glance glanceOf(const SideBySide& view, const Entry& kernel, const DiffSide& before, const DiffSide& after) {
    try {
        Version current = runnableVersionOf(after, view.current.report);
        const Version baseline = runnableVersionOf(before, view.baseline.value_or(Side()).report);
        if (current.experiment.launches.empty() && view.counterpart().empty())
            current.experiment = withLaunchesOf(current.experiment, baseline.experiment);
        const KernelSignature* signature = current.module->counterpartOf(kernel.name);
        const std::string name = (signature != nullptr ? signature->name : kernel.name).name;
        return glanceAt(withLaunches({current, name, baseline, view.counterpart()}, {}), true, {});
    } catch (const Error& error) {
        return {.whyNoRun = firstLineOf(error.message())};
    }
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
        sentence += fmt::format(" This is about {}.", labelOf(view.selected.name));
    if (glance.run && glance.run->isOfGuess)
        sentence += " The launch is a guess.";
    return {sentence, verdict.allowsBetter(), glance.run};
}

} // namespace heddle::commands
