#include "app/cli/prediction_text.h"

#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/compile/names/kernel_labels.h"

namespace heddle::commands {
namespace {

/// What takes less of the time is listed only on request.
constexpr double leastListedShare = 0.03;

std::string percentOf(double share) {
    return fmt::format("{:.0f}%", 100 * share);
}

std::string awaitedBy(const std::string& counter) {
    static const std::map<std::string, std::string> words{
        {"vmem_load", "loads"}, {"vmem_store", "stores"}, {"smem", "constants"}, {"lds", "LDS"}};
    return words.contains(counter) ? inOwnTerms(words.at(counter)) : counter;
}

std::string linesAndWaitsText(const Prediction& prediction, const std::vector<std::string_view>& source,
                              bool everything) {
    constexpr std::size_t widestSource = 80;
    TextTable table({">line", ">time", ">share", "waits for", "source"});
    for (const LineTime& line : prediction.lines) {
        if (!everything && line.nanoseconds < leastListedShare * prediction.nanoseconds)
            continue;
        std::map<std::string, double> byCounter;
        for (const WaitTime& wait : prediction.waits)
            byCounter[wait.counter] += wait.line == line.line ? wait.nanoseconds : 0;
        std::vector<std::string> waits;
        for (const auto& [counter, time] : byCounter)
            if (time >= 0.01 * prediction.nanoseconds)
                waits.push_back(fmt::format("{} {}", awaitedBy(counter), percentOf(time / prediction.nanoseconds)));
        const std::string_view text = line.line > 0 && line.line <= source.size() ? trim(source[line.line - 1]) : "";
        table.add({lineCell(line.line), formatDuration(line.nanoseconds),
                   percentOf(line.nanoseconds / prediction.nanoseconds), join(waits, ", "),
                   line.line == 0 ? "the launch, and code with no line" : std::string(text.substr(0, widestSource))});
    }
    return table.render("    ");
}

std::string launchesText(const std::vector<PredictionReport::Launch>& launches, const std::string& sourceText,
                         bool everything) {
    std::string text;
    for (const PredictionReport::Launch& launch : launches) {
        text += fmt::format("\n  {}: grid {}, block {}\n", labelOf(launch.kernel), toString(launch.grid),
                            toString(launch.block));
        if (const std::optional<Prediction>& prediction = launch.prediction) {
            text += predictionSummary(*prediction);
            text += fmt::format("    A {} holds {} {}, and the grid fills the GPU {:.3g} times.\n",
                                inOwnTerms("compute unit"), prediction->residentWorkgroups,
                                inOwnTerms(prediction->residentWorkgroups == 1 ? "workgroup" : "workgroups"),
                                prediction->rounds);
            text += sourceText.empty() ? "" : '\n' + linesAndWaitsText(*prediction, splitLines(sourceText), everything);
        }
    }
    return text;
}

std::string tableOfGpus(const PredictionReport& report) {
    TextTable table({"GPU", "target", "predicted time", "bound by", "median error"});
    for (const PredictionReport::OnGpu& each : report.allGpus()) {
        useTermsOf(each.target);
        const std::optional<double> total = totalNanoseconds(each.launches);
        const Prediction* longest = longestOf(each.launches);
        if (total && longest != nullptr)
            table.add({each.gpu, each.target, worded(describePredictedChange(totalNanoseconds(each.against), *total)),
                       worded(describe(longest->bound)),
                       longest->medianError ? percentOf(*longest->medianError) : "not validated"});
        else
            table.add({each.gpu, each.target, "-", "-", each.notes.empty() ? "" : worded(each.notes.back())});
    }
    return fmt::format("{}: predicted times, none of them measured\n\n{}", report.source, table.render());
}

} // namespace

std::string predictionSummary(const Prediction& prediction, std::optional<double> measured) {
    std::vector<std::string> shares;
    for (const ResourceUse& use : prediction.resources)
        if (use.share >= 0.1 || shares.empty())
            shares.push_back(fmt::format("{} {}", describe(use.resource), percentOf(use.share)));
    std::string text = wrapped(fmt::format("≈ {} ({} to {}; {}){}, bound by {}.",
                                           formatDuration(prediction.nanoseconds), formatDuration(prediction.range[0]),
                                           formatDuration(prediction.range[1]), prediction.label(),
                                           measured ? fmt::format(", which is {:+.0f}% from the measured time",
                                                                  100 * ((prediction.nanoseconds / *measured) - 1))
                                                    : "",
                                           describe(prediction.bound)),
                               "    ");
    text += shares.empty()
                ? ""
                : wrapped(fmt::format("Use of each resource, as a share of its peak: {}.", join(shares, ", ")), "    ");
    for (const std::string& note : worded(prediction.notes))
        text += wrapped(note, "    ");
    return text;
}

std::string predictionText(const PredictionReport& report, bool everything) {
    if (!report.others.empty())
        return tableOfGpus(report);
    const PredictionReport::OnGpu& only = report.first;
    useTermsOf(only.target);
    const std::optional<double> total = totalNanoseconds(only.launches);
    const Prediction* longest = longestOf(only.launches);
    std::string text = total && longest != nullptr
                           ? fmt::format("{}: {}, bound by {} ({}).\n", report.source,
                                         describePredictedChange(totalNanoseconds(only.against), *total),
                                         describe(longest->bound), longest->label())
                           : fmt::format("{}: no time is predicted for {}.\n", report.source, only.gpu);
    for (const std::string& note : worded(only.notes))
        text += wrapped(note, "  ");
    text += launchesText(only.launches, report.sourceText, everything);
    return only.against.empty() ? text : text + "\nAgainst\n" + launchesText(only.against, "", false);
}

} // namespace heddle::commands
