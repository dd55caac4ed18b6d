#include "app/cli/advise_command.h"
#include "app/cli/exports.h"
#include "app/cli/inputs.h"
#include "app/cli/order_command.h"
#include "app/cli/output.h"
#include "app/cli/plan_command.h"
#include "engine/analysis/analyser.h"
#include "engine/analysis/analysis_format.h"
#include "engine/analysis/analysis_writeup.h"
#include "engine/base/markup.h"
#include "engine/compile/names/traced_names.h"
#include "engine/launch/devices.h"
#include "engine/session/events_file.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/readers.h"

namespace heddle::commands {
namespace {

using analysis::Analysis;

sparse::Study studyOf(const std::string& path, const AnalyzeArguments& arguments, const RunOptions& options) {
    const sparse::Matrix matrix = sparse::readMatrix(path, ProgressLine("Reading").progress());
    sparse::Study study{structureOf(matrix)};
    const ProgressLine line("Timing");
    timeOnCpu(study, matrix, arguments.threads.value_or(0), line.progress());
    if (options.settings.device != DeviceKind::Cpu)
        timeOnDevice(study, matrix, runnerOn(options, settingsOf(arguments.compile)), line.progress());
    for (const sparse::DeviceKernel& kernel : sparse::deviceKernels)
        if (!arguments.experimentFolder.empty() && whyNotBuilt(study.structure, kernel.format).empty())
            printMessage("wrote " + writeExperiment(matrix, study.structure, kernel,
                                                    Path(arguments.experimentFolder) / sparse::experimentFolderOf(path))
                                        .native());
    return study;
}

analysis::Input inputOf(const std::string& path, const OpenedFile& file, const AnalyzeArguments& arguments,
                        const RunOptions& options) {
    analysis::Input input{Path(path).filename(), std::filesystem::absolute(path).lexically_normal()};
    if (file.topic == Topic::Matrix) {
        input.matrix = std::make_shared<const sparse::Study>(studyOf(path, arguments, options));
    } else if (file.topic == Topic::Trace) {
        input.orders = ordersOfFile(file, arguments.events);
    } else if (file.topic == Topic::Plan) {
        input.plan = planOfFile(file, arguments.planning);
    } else {
        const bool onGpu = options.settings.device != DeviceKind::Cpu;
        const auto& experiment = file.experiment;
        const bool runs = onGpu && experiment != nullptr && !experiment->launches.empty();
        const AdviseArguments wanted{
            {.file = path, .compile = arguments.compile, .device = arguments.device}, "", false, runs};
        input.advice = std::make_shared<const Advice>(adviceOn(wanted));
        input.run = input.advice->run;
        if (runs) {
            CompileArguments compile = arguments.compile;
            compile.target = input.advice->report->identity.target;
            const Version version = versionOf(file, compile);
            input.run = std::make_shared<const RunResult>(withPlace(path, [&] {
                return runExperiment(compileExperiment(requestOf(version, settingsOf(compile)), version.experiment,
                                                       options.settings.device),
                                     std::nullopt, options);
            }));
        }
    }
    return input;
}

Analysis analysisOf(const AnalyzeArguments& arguments) {
    const RunOptions options = runOptionsOf(arguments.device);
    if (options.settings.device != DeviceKind::Cpu)
        requireGpu(options.settings, options.launcher);
    std::vector<OpenedFile> files;
    for (const std::string& path : arguments.files) {
        if (const auto saved = files.emplace_back(openFile(path)).analysis) {
            if (arguments.files.size() > 1)
                fail("{}: is a saved analysis, which cannot be combined with other files", path);
            return *saved;
        }
    }
    std::vector<analysis::Input> inputs;
    inputs.reserve(files.size());
    for (std::size_t i = 0; i < files.size(); ++i)
        inputs.push_back(inputOf(arguments.files[i], files[i], arguments, options));
    return analyse(inputs, machinesFor(inputs, options.launcher, settingsOf(arguments.compile)),
                   arguments.goal == "memory" ? analysis::Goal::Memory : analysis::Goal::Speed);
}

/// Sentences make no table, so this is a list of the top ones.
std::string recommendationsText(const Analysis& analysis) {
    std::string text;
    std::array<std::size_t, 2> shown{};
    for (std::size_t i = 0; i < analysis.recommendations.size(); ++i) {
        const analysis::Recommendation& each = analysis.recommendations[i];
        std::size_t& ofKind = shown.at(each.savesMemory() ? 1 : 0);
        if (ofKind == analysis::topCount)
            continue;
        if (ofKind++ == 0)
            text += each.savesMemory() ? "\nTo save memory\n" : "\nTo save time\n";
        const std::string amount = each.savedNs ? timeField(each.savedNs).text : bytesField(each.savedBytes).text;
        const std::string saving =
            fmt::format("Saves {}{}, {}.", shareField(each.share).text, amount == "-" ? "" : " (" + amount + ')',
                        each.measured ? "measured" : "estimated");
        text += fmt::format("\n{}. {} [{}; {}, {} effort]\n", i + 1, each.title,
                            analysis.sources[each.evidence.source].name, nameOf(each.category), nameOf(each.effort)) +
                wrapped(each.action.text(), "   ") +
                wrapped((each.share ? saving + ' ' : "") + each.basis.text(), "   ");
    }
    if (const std::size_t more = analysis.recommendations.size() - shown[0] - shown[1]; more > 0)
        text += fmt::format("\nAnd {} more; --json and --export have them all.\n", more);
    return text;
}

Analysis withoutIdleMachines(Analysis whole) {
    std::erase_if(whole.machines, [&](const analysis::Machine& machine) {
        const std::string& device = machine.kind == "cpu" ? machine.kind : machine.name;
        return std::ranges::count(whole.operations, device, &analysis::Operation::device) == 0;
    });
    return whole;
}

std::string analysisText(const Analysis& analysis) {
    constexpr std::size_t mostRows = 15;
    Writeup writeup = writeupOf(withoutIdleMachines(analysis));
    std::string text;
    for (const std::string& line : writeup.summary)
        text += wrapped(line, "");
    text += recommendationsText(analysis);
    for (const Writeup::Section& section : std::span(writeup.sections).subspan(1)) {
        std::vector<std::string> titles(section.columns.size());
        std::ranges::transform(section.columns, titles.begin(), &Writeup::Column::title);
        TextTable table(titles);
        for (const std::vector<Writeup::Cell>& row :
             std::span(section.rows).first(std::min(section.rows.size(), mostRows))) {
            std::vector<std::string> cells(row.size());
            std::ranges::transform(row, cells.begin(), [&](const Writeup::Cell& cell) {
                return shortened(cell.text.starts_with("void ") ? readableName(cell.text) : cell.text,
                                 &cell == &row.back() ? 100 : 40);
            });
            table.add(cells);
        }
        if (!table.isEmpty())
            text += fmt::format(
                "\n{}. {}\n{}{}", section.title, section.note, table.render("  "),
                section.rows.size() > mostRows ? fmt::format("  and {} more\n", section.rows.size() - mostRows) : "");
    }
    return text;
}

} // namespace

ExitStatus analyze(const AnalyzeArguments& arguments) {
    std::optional<Analysis> made;
    const auto result = [&]() -> const Analysis& { return made ? *made : made.emplace(analysisOf(arguments)); };
    deliverWithWriteup(
        arguments.output, [&] { return toJson(result()); }, [&] { return writeupOf(result()); },
        [&] { return analysisText(result()); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
