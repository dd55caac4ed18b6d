#include "app/cli/run_text.h"

#include "app/cli/output.h"
#include "app/cli/profile_text.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/compile/names/kernel_labels.h"
#include "engine/kernel/version/verdict.h"
#include "engine/target/product.h"

#include "app/cli/prediction_text.h"
#include <algorithm>

namespace heddle::commands {
namespace {

std::string checkText(const RunResult& result, const BufferCheck& check) {
    const std::string tolerance = fmt::format("rtol {:g}, atol {:g}", check.relative, check.absolute);
    if (!check.problem.empty())
        return fmt::format("  {}: cannot be compared: {}\n", check.name, check.problem);
    if (!check.first)
        return check.largestError == 0 ? fmt::format("  {}: equal\n", check.name)
                                       : fmt::format("  {}: agrees; largest difference {:g} ({})\n", check.name,
                                                     check.largestError, tolerance);
    const BufferResult& buffer = result.buffer(check.name);
    return fmt::format("  {}: differs in {} of {} elements, first at index {}: {} against {} ({})\n", check.name,
                       check.mismatches, check.comparedCount.value_or(buffer.count), check.first->index,
                       formatElement(buffer.type, check.first->actual),
                       formatElement(buffer.type, check.first->reference), tolerance);
}

std::string checksText(const RunResult& result, const std::string& heading, const std::vector<BufferCheck>& checks) {
    std::string text = '\n' + heading + '\n';
    for (const BufferCheck& check : checks)
        text += checkText(result, check);
    return text;
}

std::string spreadOf(const Timing& timing) {
    return fmt::format("{} (median; {} to {})", formatDuration(timing.median()), formatDuration(timing.quantile(0)),
                       formatDuration(timing.quantile(1)));
}

std::string launchText(const LaunchResult& launch, const std::optional<Roof>& roof) {
    std::string text =
        fmt::format("  {}: grid {}, block {}", labelOf(launch.kernel), toString(launch.grid), toString(launch.block));
    if (launch.cpuSeconds)
        text += fmt::format("; {:.3f} s on the CPU{}, which says nothing of GPU time", *launch.cpuSeconds,
                            launch.nativeWorkgroups > 0 ? " with native code" : "");
    text += launch.time ? "; " + spreadOf(*launch.time) + '\n' : "\n";
    if (launch.prediction)
        text +=
            predictionSummary(*launch.prediction, launch.time ? std::optional(launch.time->median()) : std::nullopt);
    if (const std::uint64_t all = volumeOf(launch.grid); launch.searchedWorkgroups)
        text += fmt::format("    Searched {} of {} {} for races{}.\n", *launch.searchedWorkgroups, all,
                            inOwnTerms("workgroups"),
                            *launch.searchedWorkgroups < all && all > 1 ? "; --sample all searches every one" : "");
    const std::optional<Throughput> throughput = throughputOf(launch);
    if (!throughput)
        return text;
    text += fmt::format("    From the profile's counts, {:.4g} GB/s touched", throughput->bytesPerSecond / 1e9);
    if (roof)
        text += fmt::format(" (a copy reaches {:.4g})", roof->bytesPerSecond / 1e9);
    if (const auto& point = throughput->point) {
        text += fmt::format(" and {:.4g} TFLOP/s", point->operationsPerSecond / 1e12);
        if (roof && roof->operationsPerSecond.contains(point->type))
            text +=
                fmt::format(" (the {} peak is {:.4g})", point->type, roof->operationsPerSecond.at(point->type) / 1e12);
    }
    return text + '\n';
}

std::string methodText(const RunResult& result, const Timing& time) {
    const TimingMethod& method = result.timingMethod;
    return fmt::format("{}  Timed by the GPU: {} samples of {} {}{}, with the cache {}{}.\n",
                       result.launches.size() > 1 ? "  The whole chain: " + spreadOf(time) + '\n' : "",
                       time.samplesNs.size(), method.dispatches, method.dispatches == 1 ? "dispatch" : "dispatches",
                       method.graphs ? " in a graph" : "", method.cacheFlushed ? "flushed" : "warm",
                       method.buffersRestored ? " and the buffers restored before each" : "");
}

std::string placeOf(const RunResult& result) {
    if (!result.gpu)
        return "the CPU executor";
    return result.gpu->name.empty() ? fmt::format("a {} device", nameOf(result.gpu->kind))
                                    : fmt::format("{} ({})", result.gpu->name, result.gpu->driver);
}

std::string oneRunText(const RunResult& result, const std::optional<Roof>& roof, const std::string& product) {
    const Prediction* prediction = result.chiefPrediction();
    const std::string target = withProductName(result.origin.target, prediction != nullptr ? prediction->gpu : product);
    std::string text = fmt::format("{} for {}, on {}\n", result.origin.source, target, placeOf(result));
    for (const LaunchResult& launch : result.launches)
        text += launchText(launch, roof);
    if (result.time)
        text += methodText(result, *result.time);
    for (const std::string& note : worded(result.origin.notes))
        text += fmt::format("  {}\n", note);
    if (!result.printed.empty())
        text += fmt::format("\n{}{}", result.printed, result.printed.ends_with('\n') ? "" : "\n");
    TextTable table({"buffer", "type", ">count", result.gpu ? "changed" : "written", ">sum", "sha256"});
    for (const BufferResult& buffer : result.buffers)
        table.add({buffer.name, std::string(nameOf(buffer.type)), std::to_string(buffer.count),
                   buffer.written ? "yes" : "no",
                   formatElement(isFloating(buffer.type) ? ElementType::F64 : ElementType::I64, buffer.sum),
                   buffer.sha256.substr(0, 16)});
    if (!table.isEmpty())
        text +=
            (result.completed ? "\n" : "\nThe run stopped early, so the buffers are incomplete.\n") + table.render();
    if (result.cpuChecks)
        text += checksText(result, "Against the CPU executor", *result.cpuChecks);
    return text;
}

std::string speedText(const SpeedComparison& speed, const Timing& time, const Timing& other) {
    constexpr std::array<std::string_view, 3> verdicts{"Faster", "Slower", "No difference"};
    return fmt::format("\n{}: {} against {}, a change in time of {:+.1f}% (95% interval {:+.1f}% to {:+.1f}%).{}\n",
                       verdicts.at(static_cast<std::size_t>(speed.verdict)), formatDuration(time.median()),
                       formatDuration(other.median()), -speed.improvementPercent, -speed.highPercent, -speed.lowPercent,
                       speed.workChanged ? "" : " The code and the launches are the same.");
}

} // namespace

std::string faultText(const std::string& source, const Fault& fault) {
    const std::string thread =
        fault.located ? fmt::format(", thread {} of block {}", toString(fault.thread), toString(fault.block)) : "";
    const std::string place = (fault.file.empty() ? source : Path(fault.file).filename().string()) +
                              (fault.line == 0 ? "" : fmt::format(":{}", fault.line));
    const std::string where =
        labelOf(fault.kernel) + thread + (fault.header.empty() || fault.header == place ? "" : ", in " + fault.header);
    return fmt::format("{}{}: {}{}", place.empty() ? "" : place + ": ", fault.kind, where.empty() ? "" : where + ": ",
                       fault.message);
}

std::string runText(const RunResult& result, bool everything, const std::string& product) {
    useTermsOf(result.origin.target);
    std::string text = result.against ? worded(verdictOf(nullptr, &result).sentence()) + "\n\n" : "";
    text += oneRunText(result, result.roof, product);
    if (!result.expectations.empty())
        text += checksText(result, "Against the expected values", result.expectations);
    for (const LaunchResult& launch : result.launches)
        text += profileText(launch, everything);
    if (!result.against)
        return text;
    text += "\nAgainst " + oneRunText(*result.against, result.roof, product);
    for (const LaunchResult& launch : result.against->launches)
        text += everything ? profileText(launch, true) : "";
    for (std::size_t i = 0; i < result.launches.size(); ++i) {
        const LaunchResult& launch = result.launches[i];
        if (const LaunchResult* other = result.counterpartOf(i); other != nullptr && other->memory && launch.memory)
            text += profileChangesText(labelOf(launch.kernel), *other->memory, *launch.memory);
    }
    const std::optional<bool> agrees = result.agrees();
    if (!agrees)
        return text + (result.completed && result.against->completed
                           ? "\nThe outputs could not be compared, because only a sample of the grid ran.\n"
                           : "\nThe outputs were not compared, because a run stopped early.\n");
    text += checksText(result, *agrees ? "The outputs agree." : "The outputs differ.", result.againstChecks);
    if (const std::optional<Timing>& other = result.against->time; result.speed && result.time && other)
        text += speedText(*result.speed, *result.time, *other);
    return text;
}

} // namespace heddle::commands
