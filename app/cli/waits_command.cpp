#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "engine/base/markup.h"
#include "engine/code/report/wait_words.h"
#include "engine/compile/names/traced_names.h"
#include "engine/session/waits_file.h"

namespace heddle::commands {
namespace {

std::string percentOrDash(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "-";
}

std::string measuredReasonsText(const stalls::MeasuredWaits& measured, const stalls::MeasuredKernel& kernel) {
    const bool hasBaseline = measured.baselineOf(kernel) != nullptr;
    std::vector<std::string> titles{"waiting for", ">waits", '>' + measured.unit, ">share"};
    if (hasBaseline)
        titles.insert(titles.end(), {">before", ">share before"});
    if (!kernel.predictionLabel.empty())
        titles.emplace_back(">predicted share");
    TextTable table(titles);
    for (const stalls::ReasonShare& each : sharesByReason(measured, kernel)) {
        std::vector row{each.reason.empty() ? counterLabel(each.counter).text()
                                            : "  " + reasonLabel(each.reason).text(),
                        cell(each.waits), cell(each.stall), percentOrDash(each.share)};
        if (hasBaseline)
            row.insert(row.end(), {cell(each.stallBefore), percentOrDash(each.shareBefore)});
        if (each.predictedShare)
            row.push_back(percentOrDash(each.predictedShare));
        table.add(row);
    }
    return table.render("  ");
}

std::string measuredPlaceText(const stalls::MeasuredOperation& operation) {
    const std::string source = Path(operation.source).filename();
    return fmt::format("{:#06x}  {}{}", operation.offset, shortened(operation.instruction, 60),
                       source.empty() ? "" : "  at " + source);
}

std::string measuredWaitsText(const stalls::MeasuredWaits& measured, std::size_t rows) {
    constexpr std::size_t mostOperations = 3;
    std::string text;
    for (const stalls::MeasuredKernel& kernel : measured.kernels) {
        text += fmt::format("{}: {}\n{}\n{}\n", measured.name, readableName(kernel.name),
                            wrapped(waitsSentence(measured, kernel).text(), ""), measuredReasonsText(measured, kernel));
        for (const stalls::MeasuredWait& wait : std::span(kernel.waits).first(std::min(rows, kernel.waits.size()))) {
            text += fmt::format("  {:>6}  {}  ({} {}{})\n", percentOrDash(kernel.shareOf(wait.stall)),
                                measuredPlaceText(wait.place), wait.stall, measured.unit,
                                wait.predictedShare ? "; predicted " + percentOrDash(wait.predictedShare) : "");
            for (std::size_t i = 0; i < std::min(wait.operations.size(), mostOperations); ++i)
                text += fmt::format("          {} {}\n", i == 0 ? "for" : "and", measuredPlaceText(wait.operations[i]));
            if (wait.operations.size() > mostOperations)
                text += fmt::format("          and {} more\n", wait.operations.size() - mostOperations);
        }
        text += &kernel == &measured.kernels.back() ? "" : "\n";
    }
    return text;
}

} // namespace

ExitStatus showWaits(const WaitsArguments& arguments) {
    stalls::MeasuredWaits measured = waitsIn(openFile(arguments.file));
    if (!arguments.baseline.empty())
        takeBaseline(measured, openFile(arguments.baseline));
    if (!arguments.prediction.empty())
        takePrediction(measured, openFile(arguments.prediction));
    deliver(
        arguments.output, [&] { return toJson(measured); },
        [&] { return measuredWaitsText(measured, arguments.rows); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
