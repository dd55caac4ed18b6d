#include "app/cli/advise_command.h"

#include "app/cli/launch_flags.h"
#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/kernel/guidance/advice_format.h"
#include "engine/kernel/guidance/adviser.h"
#include "engine/kernel/guidance/gains.h"
#include "engine/kernel/guidance/patch.h"
#include "engine/kernel/guidance/trial.h"
#include "engine/kernel/guidance/try_all.h"
#include "engine/launch/experiment/experiment_text.h"
#include "engine/target/product.h"

namespace heddle::commands {
namespace {

std::string trialText(const Trial& trial) {
    constexpr std::array bases{", by the device's timing", ", by the executor's counts; not timed",
                               ", by the compile report alone; not timed"};
    const std::string_view basis = trial.basis ? bases.at(static_cast<std::size_t>(*trial.basis)) : "";
    std::string text =
        fmt::format("   Tried: {}{}\n", nameOf(trial.verdict), trial.predictedNs ? ", by the predicted time" : basis);
    text += wrapped(worded(join(trial.reasons, " ")), "     ");
    for (const FigureChange& figure : trial.figures)
        if (figure.before != figure.after || (&figure == trial.figures.data() && figure.before))
            text += fmt::format("     {}\n", figure.toString());
    return trial.patch.empty() ? text : text + '\n' + (trial.exactPatch.empty() ? trial.patch : trial.exactPatch);
}

/// A saved report does not keep its product, but a run's prediction does.
std::string productOfAdvice(const Advice& advice) {
    if (const std::optional<ReportSource>& source = advice.report->source; source && !source->options.gpu.empty())
        return source->options.gpu;
    const Prediction* prediction = advice.run ? advice.run->chiefPrediction() : nullptr;
    return prediction != nullptr ? prediction->gpu : "";
}

std::string adviceText(const Advice& advice) {
    useTermsOf(advice.report->identity.target);
    const auto count = std::ranges::count_if(advice.suggestions, &Suggestion::isShown);
    std::string text = fmt::format("{} for {}: {} suggestion{}\n", advice.report->subject(),
                                   withProductName(advice.report->identity.target, productOfAdvice(advice)),
                                   count == 0 ? "no" : std::to_string(count), count == 1 ? "" : "s");
    const KernelLabels labels = labelsOf(advice.report->kernelNames());
    std::size_t number = 0;
    bool untried = false;
    std::string dropped;
    for (const Suggestion& each : advice.suggestions) {
        if (!each.isShown()) {
            dropped +=
                wrapped(fmt::format("{}: “{}”, since {}.", labels(each.kernel), each.title, each.whyDropped), "  ");
            continue;
        }
        text += fmt::format("\n{}. {}, in {} [{}]\n", ++number, each.title, labels(each.kernel), nameOf(each.kind)) +
                wrapped(worded(each.action), "   ");
        text += each.predictedGain > 0 && !each.trial ? fmt::format("   It {}.\n", each.describeGain()) : "";
        text += fmt::format("   {}Effort: {}{}.\n",
                            each.gain.after ? fmt::format("Expected {}. ", each.gain.toString()) : "",
                            nameOf(each.effort), each.remedy && !each.trial ? "; --try can test this edit" : "");
        text += each.trial ? trialText(*each.trial) : "";
        untried = untried || (each.remedy && !each.trial);
    }
    text += advice.allEdits ? "\nAll edits together\n" + trialText(*advice.allEdits) : "";
    text += advice.withheld.empty() && dropped.empty() ? "" : "\nNot suggested\n" + dropped;
    std::map<std::string, std::string> names;
    for (const Entry& entry : advice.report->entries)
        names[entry.name.function] = labels(entry.name.name);
    for (const Withheld& each : advice.withheld)
        text += wrapped((each.function.empty() ? "" : names[each.function] + ": ") + worded(each.reason), "  ");
    return untried && !advice.allEdits ? text + "\nAdd --try to make each edit on a copy and check it.\n" : text;
}

/// The edit as a change to the bytes on disk. It is empty for a parameter that no experiment file sets.
FilePatch patchOnDisk(const Suggestion& suggestion, const TriedEdit& tried, const Path& experimentFile) {
    const auto patchOfText = [](const Path& file, const auto& edit) {
        const OpenedSource old = readSource(file);
        return patchOfFile(file, encodeText(old.file.text, old.encoding),
                           encodeText(edit(old.file.text), old.encoding));
    };
    if (const auto* setting = parameterSetBy(suggestion.remedy))
        return experimentFile.empty() ? FilePatch() : patchOfText(experimentFile, [&](const std::string& text) {
            return withParameter(text, setting->parameter);
        });
    if (!tried.edited || !tried.edited->source)
        return {tried.trial.patch};
    const SourceFile& edited = *tried.edited->source;
    if (!suggestion.file.empty())
        return patchOfFile(suggestion.file, readFile(suggestion.file), edited.headerText(suggestion.file));
    return patchOfText(edited.path, [&](const std::string&) { return edited.text; });
}

void tryEach(Advice& advice, const Version& version, RunOptions options, const Path& experimentFile) {
    for (Suggestion& suggestion : advice.suggestions) {
        if (!suggestion.remedy || !version.source)
            continue;
        const ProgressLine line("Trying");
        options.progress = line.progress();
        const TriedEdit tried = tryEdit(version, suggestion, options);
        const FilePatch patch = patchOnDisk(suggestion, tried, experimentFile);
        Trial& trial = suggestion.trial.emplace(tried.trial);
        trial.patch = patch.portable;
        trial.exactPatch = patch.exact;
        takeGainOfTrial(suggestion, true);
        if (const auto* setting = parameterSetBy(suggestion.remedy); setting != nullptr && trial.patch.empty())
            trial.reasons.emplace_back(
                fmt::format("The edit is --set {}={}.", setting->parameter.name, setting->parameter.text));
    }
}

void tryTogether(Advice& advice, const Version& version, const std::string& kernel, const RunOptions& options,
                 const Path& experimentFile) {
    if (!advice.run || advice.run->launches.empty() || (kernel.empty() && advice.run->launches.size() > 1))
        fail("--try-all needs one kernel with a launch; give an experiment or --grid and --arg, and with several "
             "launches, --kernel");
    const TriedEdit tried =
        tryAllEdits(version, kernel.empty() ? advice.run->launches.front().kernel : kernel, options);
    Trial& trial = advice.allEdits.emplace(tried.trial);
    if (!tried.edited || !tried.edited->source)
        return;
    std::vector<Suggestion> parts{{}};
    for (const auto& [header, text] : tried.edited->source->editedHeaders)
        parts.push_back({.file = header});
    for (const NamedText& parameter : tried.edited->experiment.parameters)
        if (std::ranges::count(version.experiment.parameters, parameter) == 0)
            parts.push_back({.remedy = remedy::SetParameter{parameter}});
    trial.patch.clear();
    for (const Suggestion& part : parts)
        trial.patch += patchOnDisk(part, tried, experimentFile).portable;
}

Advice adviceOnSource(const AdviseArguments& given, const OpenedFile& file) {
    RunArguments arguments = given.run;
    const RunOptions options = runOptionsOf(arguments.device);
    arguments.compile.target = targetFor(arguments.compile, arguments.device, options, file);
    const Version opened = versionOf(file, arguments.compile);
    Version version = compileWhole(
        withPlace(arguments.file, [&] { return requestOf(opened, settingsOf(arguments.compile), {arguments.kernel}); }),
        opened.experiment);
    version.experiment.options.instantiate(arguments.kernel);
    const bool launched =
        !opened.experiment.launches.empty() || !arguments.shape.grid.empty() || !arguments.arguments.empty();
    if (launched) {
        requireLaunch(opened, arguments);
        applyLaunchFlags(version.experiment, *version.module, arguments.kernel, arguments);
    }
    CompileReport report = *version.report;
    applyFilter(report, given.filter);
    if (!launched)
        applyShape(report, arguments.shape, arguments.compile);
    version.report = std::make_shared<const CompileReport>(std::move(report));
    Advice advice = withPlace(arguments.file, [&] {
        return adviseOn(version, arguments.kernel, options.settings.profiledWorkgroups.value_or(workgroupsForAdvice));
    });
    // An experiment is about the kernels that it launches, and its source may have a library's too.
    if (file.experiment && advice.run && arguments.kernel.empty()) {
        const auto isLaunched = [&](const std::string& function) {
            return std::ranges::any_of(advice.report->entries, [&](const Entry& each) {
                return each.name.function == function &&
                       (!each.listing || each.listing->sourceFile.empty() ||
                        std::ranges::count(advice.run->launches, each.name.name, &LaunchResult::kernel) > 0);
            });
        };
        std::erase_if(advice.suggestions, [&](const Suggestion& each) { return !isLaunched(each.function); });
        std::erase_if(advice.withheld,
                      [&](const Withheld& each) { return !each.function.empty() && !isLaunched(each.function); });
    }
    if (given.triesAll)
        tryTogether(advice, version, arguments.kernel, options, file.experiment ? arguments.file : "");
    if (given.tries)
        tryEach(advice, version, options, file.experiment ? arguments.file : "");
    else if (!given.triesAll)
        screenEdits(advice, version, {});
    sortByGain(advice);
    return advice;
}

} // namespace

Advice adviceOn(const AdviseArguments& given) {
    const RunArguments& arguments = given.run;
    const OpenedFile file = openFile(arguments.file);
    if (file.isCompilable())
        return adviceOnSource(given, file);
    if (given.tries || given.triesAll)
        printMessage(fmt::format("{}: is {}, and only source can be edited, so nothing is tried", arguments.file,
                                 file.description));
    if (file.advice || file.run)
        return file.advice ? *file.advice : adviseOn(file.run);
    CompileReport report = reportOf(file, arguments.compile, {});
    return withPlace(arguments.file, [&] {
        applyFilter(report, given.filter);
        applyShape(report, arguments.shape, arguments.compile);
        if (!arguments.kernel.empty())
            analyseKernels(report, {report.entries[findKernel(report.kernelNames(), arguments.kernel)].name.function});
        else if (given.analyseAll || isQuickToAnalyse(report))
            analyseAll(report);
        return adviseOn({.report = std::make_shared<const CompileReport>(std::move(report))}, arguments.kernel);
    });
}

ExitStatus advise(const AdviseArguments& arguments) {
    const Advice advice = adviceOn(arguments);
    deliver(arguments.run.output, [&] { return toJson(advice); }, [&] { return adviceText(advice); });
    return advice.run && !advice.run->faults.empty() && !advice.run->wasRefused() ? ExitStatus::Finding
                                                                                  : ExitStatus::Done;
}

} // namespace heddle::commands
