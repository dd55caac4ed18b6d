#include "app/cli/launch_flags.h"
#include "app/cli/output.h"
#include "engine/kernel/tune/sweep_format.h"
#include "engine/kernel/tune/tuner.h"
#include "engine/target/product.h"

#include <unistd.h>

#include "engine/predict/prediction_report.h"
#include <iostream>

namespace heddle::commands {
namespace {

std::array<std::string, 2> measuresOf(const Candidate& candidate, bool timed) {
    if (timed)
        return {candidate.timeNs ? formatDuration(*candidate.timeNs) : "-",
                candidate.speed ? fmt::format("{:.1f}%", candidate.speed->improvementPercent) : "-"};
    const std::string about = candidate.countsEstimated ? "≈" : "";
    return {about + cell(candidate.sharedPasses), about + cell(candidate.globalSectors)};
}

std::string candidateTable(const Sweep& sweep) {
    const bool timed = sweep.basis == SweepBasis::Timing;
    std::vector<std::string> headings{""};
    for (const NamedText& value : sweep.candidates.front().values)
        headings.push_back('>' + value.name);
    const bool predicted = sweep.hasPredictions();
    if (predicted)
        headings.emplace_back(">predicted");
    headings.insert(headings.end(), {timed ? ">time" : ">LDS passes", timed ? ">saved" : ">sectors", ">VGPRs", ">LDS",
                                     ">spills", ">occupancy", "status"});
    TextTable table(std::move(headings));
    for (const std::size_t index : sweep.ranking()) {
        const Candidate& each = sweep.candidates[index];
        std::vector<std::string> row{sweep.isMarked(index) ? "*" : ""};
        for (const NamedText& value : each.values)
            row.push_back(value.text);
        if (predicted)
            row.push_back(each.predictedNs ? "≈ " + formatDuration(*each.predictedNs) : "-");
        std::ranges::move(measuresOf(each, timed), std::back_inserter(row));
        for (const Metric metric :
             {Metric::VectorRegisters, Metric::LocalBytes, Metric::Spills, Metric::OccupancyPercent})
            row.push_back(cell(each.metrics[metric]));
        row.back() += each.metrics[Metric::OccupancyPercent] ? "%" : "";
        row.push_back(fmt::format("{}{}{}", index == 0 ? "baseline" : nameOf(each.status),
                                  each.problem.empty() ? "" : ": ", each.problem));
        table.add(std::move(row));
    }
    return table.render();
}

std::string conclusionOf(const Sweep& sweep) {
    if (!sweep.best)
        return "The sweep did not finish.\n";
    const std::string best = sweep.candidates.at(*sweep.best).label();
    const std::optional<double>& predicted = sweep.candidates.at(*sweep.best).predictedNs;
    if (sweep.basis != SweepBasis::Timing && predicted)
        return fmt::format(
            "Untimed: * marks the candidate with the shortest predicted time.\nRanked first: {}, {} ({})\n", best,
            describePredictedChange(sweep.candidates.front().predictedNs, *predicted), sweep.predictionLabel);
    if (sweep.basis != SweepBasis::Timing)
        return fmt::format(
            "Untimed: * marks the best trade-offs by {}, which may not be the fastest.\nRanked first among them: {}\n",
            sweep.basis == SweepBasis::Executor ? "the report and the executor's counts"
                                                : "the report alone, with outputs unchecked",
            best);
    if (const auto& speed = sweep.confirmation)
        return fmt::format(
            "Best: {}\nTimed again beside the baseline, it saves {:.1f}% (95% interval {:.1f}% to {:.1f}%).\n", best,
            speed->improvementPercent, speed->lowPercent, speed->highPercent);
    return fmt::format("No candidate is faster than the baseline: {}\n", best);
}

std::string sweepText(const Sweep& sweep) {
    useTermsOf(sweep.experiment.options.target);
    const std::string space = sweep.spaceSize ? std::to_string(*sweep.spaceSize) : "too many to count";
    std::string text = fmt::format("{} for {}{}: {} candidates, {}\n", sweep.source.name(),
                                   withProductName(sweep.experiment.options.target, sweep.experiment.options.gpu),
                                   sweep.device.empty() ? "" : " on " + sweep.device, sweep.candidates.size(),
                                   sweep.exhaustive ? "covering every combination" : "searched among " + space);
    if (sweep.resumed > 0)
        text += fmt::format("{} of them were done before an interruption.\n", sweep.resumed);
    for (const std::string& note : worded(sweep.notes))
        text += note + '\n';
    return text + '\n' + candidateTable(sweep) + '\n' + conclusionOf(sweep);
}

Sweep sweepOf(const TuneArguments& arguments) {
    const OpenedFile file = openFile(arguments.file);
    if (file.sweep)
        return *file.sweep;
    if (!file.experiment)
        fail("{}: is {}, and tune takes an experiment file with a table [tune.values]", arguments.file,
             file.description);
    const TuneOptions options{runOptionsOf(arguments.device), arguments.budget, arguments.jobs, arguments.compileOnly,
                              arguments.fresh};
    CompileArguments compile = arguments.compile;
    compile.target = targetFor(compile, arguments.device, options.run, file);
    Version version = versionOf(file, compile);
    if (arguments.timeLimit)
        version.experiment.timeLimitSeconds = arguments.timeLimit;
    const bool watched = ::isatty(STDERR_FILENO) != 0;
    const auto showProgress = [&](const Sweep& soFar, std::size_t planned) {
        const auto waiting = arguments.compileOnly
                                 ? 0
                                 : std::ranges::count(soFar.candidates, CandidateStatus::Compiled, &Candidate::status);
        if (watched)
            std::cerr << fmt::format("\r\033[K{} of {} candidates\r", std::ssize(soFar.candidates) - waiting, planned)
                      << std::flush;
    };
    Sweep sweep = withPlace(arguments.file, [&] {
        return runSweep(version.source.value_or(SourceFile()), version.experiment, settingsOf(compile), options,
                        showProgress);
    });
    std::cerr << (watched ? "\033[K" : "");
    return sweep;
}

} // namespace

ExitStatus tune(const TuneArguments& arguments) {
    const Sweep sweep = sweepOf(arguments);
    deliver(arguments.output, [&] { return toJson(sweep); }, [&] { return sweepText(sweep); });
    return sweep.candidates.front().problem.empty() ? ExitStatus::Done : ExitStatus::Finding;
}

} // namespace heddle::commands
