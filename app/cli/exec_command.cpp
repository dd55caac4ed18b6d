#include "app/cli/inputs.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/profile_text.h"
#include "app/cli/run_text.h"
#include "engine/base/input_guard.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/source/dialect.h"
#include "engine/launch/devices.h"
#include "engine/program/program_run.h"
#include "engine/target/product.h"

#include <unistd.h>

#include <iostream>

namespace heddle::commands {
namespace {

using program::ProgramResult;

program::StopRule stopRuleOf(const std::optional<std::string>& text) {
    if (!text)
        return {};
    if (text == "all")
        return {.whenAllAreSeen = true};
    const std::optional<std::int64_t> launches = parseNumber<std::int64_t>(*text);
    if (launches && *launches <= 0)
        fail("--stop-after {}: give a number of launches above 0, or the names of kernels", *text);
    return launches ? program::StopRule{.launches = static_cast<std::uint64_t>(*launches)}
                    : program::StopRule{.kernels = splitLists({*text})};
}

program::ProgramRequest programRequestOf(const ExecArguments& arguments) {
    if (arguments.files.empty() && arguments.command.empty())
        fail("give the sources of a program, or -- and a command; see heddle exec --help");
    if (arguments.captureFolder.empty() &&
        (!arguments.kernels.empty() || arguments.launch != 1 || arguments.captureMib))
        fail("--kernel, --launch and --capture-limit choose what is captured; add --capture FOLDER");
    if (arguments.onlyPredicts &&
        (!arguments.captureFolder.empty() || arguments.device.unprofiled || arguments.device.name != "cpu"))
        fail("--only-predict computes no kernel, so it takes no --capture, --device or --no-profile");
    const RunSettings device = runOptionsOf(arguments.device).settings;
    Experiment holder{.options = {.target = ""}};
    applyFlags(holder, arguments.compile);
    CompileOptions& options = holder.options;
    if (device.device != DeviceKind::Cpu)
        if (const GpuInfo gpu = requireGpu(device, {}); options.target.empty())
            options.target = targetOf(gpu).name;
    program::ProgramRequest request{
        .arguments = arguments.command,
        .runtime = {.device = device.device,
                    .deviceIndex = device.deviceIndex,
                    .product = options.target.empty()
                                   ? ""
                                   : std::string(productOf(requireTarget(options.target), options.gpu).name),
                    .isChecked = !arguments.device.unprofiled,
                    .captureFolder = arguments.captureFolder,
                    .capturedKernels = arguments.kernels,
                    .chosenLaunch = arguments.launch,
                    .captureBytes = arguments.captureMib ? *arguments.captureMib * MiB : program::defaultCaptureBytes,
                    .stop = stopRuleOf(arguments.stopAfter),
                    .calibration = options.calibration,
                    .onlyPredicts = arguments.onlyPredicts},
        .timeLimit = arguments.timeLimit ? std::optional(Seconds(*arguments.timeLimit)) : std::nullopt};
    request.origin = program::originOfCommand(arguments.files, arguments.buildFlags, arguments.command);
    if (arguments.files.size() == 1 && isPython(arguments.files.front()))
        program::startWithScript(request, arguments.files.front(), arguments.compile.python, options);
    else if (!arguments.files.empty())
        request.build = program::commandToBuild(arguments.files, arguments.buildFlags, options,
                                                settingsOf(arguments.compile), std::filesystem::current_path());
    return request;
}

std::string labelOfTimes(const ProgramResult& result) {
    for (const program::KernelSummary& kernel : result.kernels)
        if (kernel.prediction)
            return fmt::format("Times are totals over all launches, {}. ", kernel.prediction->label());
    return {};
}

std::string kernelTable(const ProgramResult& result) {
    const bool onGpu = result.device != DeviceKind::Cpu;
    TextTable table({"kernel", ">launches", ">repeats", ">share", onGpu ? ">time" : ">predicted", "bound by",
                     ">instructions", "grid", "block", ">passes", ">sectors"});
    const KernelLabels labels(mapped<std::string>(result.kernels, &program::KernelSummary::name));
    for (const program::KernelSummary& kernel : result.kernels) {
        const std::optional<MemoryTotals> totals =
            kernel.memory ? std::optional(kernel.memory->totals()) : std::nullopt;
        const std::optional<double>& time = onGpu ? kernel.gpuNanoseconds : kernel.predictedNanoseconds;
        const std::string steps = kernel.steps ? formatCount(*kernel.steps) : "-";
        table.add({labels(kernel.name), std::to_string(kernel.launches), std::to_string(kernel.repeats),
                   result.costOf(kernel) > 0 ? fmt::format("{:.0f}%", 100 * result.shareOf(kernel)) : "-",
                   time ? (onGpu ? "" : "≈ ") + formatTime(*time) : "-",
                   kernel.prediction ? worded(describe(kernel.prediction->bound)) : "-", steps, toString(kernel.grid),
                   toString(kernel.block), totals ? formatCount(totals->allShared().passes) : "-",
                   totals ? formatCount(totals->allGlobal().sectors) : "-"});
    }
    return '\n' + table.render() +
           wrapped(onGpu ? "Times were measured on the GPU, one launch at a time, and include a few microseconds for "
                           "its timer."
                         : labelOfTimes(result) +
                               inOwnTerms("Instructions are those that waves ran on the CPU executor. Repeats are "
                                          "launches identical to an earlier launch, and were not computed again. LDS "
                                          "passes and global sectors are for one launch. Any times that the program "
                                          "measured with its own clock are CPU times."),
                   "");
}

std::string programText(const ProgramResult& result, bool details) {
    std::string text = '\n' + worded(result.sentence()) + '\n';
    if (!result.target.empty())
        text += result.device == DeviceKind::Cpu
                    ? fmt::format("It ran on the CPU executor, as {} ({}).\n", result.gpu, result.target)
                    : fmt::format("It ran on {}.\n", result.gpu);
    if (!result.kernels.empty())
        text += kernelTable(result);
    std::string captures;
    for (const program::KernelSummary& kernel : result.kernels) {
        text += details ? profileText({.kernel = kernel.name, .memory = kernel.memory}, true) : "";
        captures += kernel.experiment.empty()
                        ? ""
                        : fmt::format("  {}\n", std::filesystem::proximate(kernel.experiment).native());
    }
    text +=
        captures.empty() ? "" : "\nCaptured experiments, which run, advise, tune and the window can open:\n" + captures;
    text += result.notes.empty() ? "" : "\nNotes\n";
    for (const std::string& note : worded(result.notes))
        text += fmt::format("  {}\n", note);
    return text;
}

/// Shows what a program is doing. Where standard error is a log, that is seldom.
class StatusLine {
public:
    void show(const Message& status) {
        const auto now = std::chrono::steady_clock::now();
        if (now < m_due)
            return;
        m_due = now + (m_isTerminal ? std::chrono::milliseconds(500) : std::chrono::milliseconds(30'000));
        std::cerr << fmt::format(fmt::runtime(m_isTerminal ? "\033[K{}\r" : "heddle: {}\n"), printable(status.text()))
                  << std::flush;
    }

    void clear() const { std::cerr << (m_isTerminal ? "\033[K" : ""); }

private:
    bool m_isTerminal = ::isatty(STDERR_FILENO) != 0;
    std::chrono::steady_clock::time_point m_due =
        std::chrono::steady_clock::now() + std::chrono::seconds(m_isTerminal ? 2 : 30);
};

ProgramResult runProgram(const ExecArguments& arguments) {
    const Interruption interruption;
    StatusLine line;
    ProgramResult result =
        program::runWholeProgram(programRequestOf(arguments),
                                 {[&](const Message& status) { line.show(status); },
                                  [](std::string_view warnings) { std::cerr << printable(warnings); },
                                  [&](const ProgramResult& soFar, const Fault& fault) {
                                      useTermsOf(soFar.target);
                                      line.clear();
                                      printMessage(faultText("", fault));
                                  }},
                                 interruption.token());
    line.clear();
    return result;
}

} // namespace

ExitStatus exec(const ExecArguments& arguments) {
    const bool namesJson = arguments.files.size() == 1 && toLower(arguments.files.front()).ends_with(".json");
    const auto saved = namesJson ? openFile(arguments.files.front()).programResult : nullptr;
    if (saved && !arguments.trace.empty())
        fail("--trace needs a run of the program; a saved result does not hold its streams");
    const ProgramResult result = saved ? *saved : runProgram(arguments);
    useTermsOf(result.target);
    if (!arguments.output.file.empty())
        writeOutput(arguments.output.file, dumpJson(toJson(result)));
    if (!arguments.trace.empty())
        writeOutput(arguments.trace, chromeTraceOf(result));
    std::cerr << (arguments.output.json ? dumpJson(toJson(result)) : printable(programText(result, arguments.details)));
    if (result.wasRefused())
        return ExitStatus::BadInput;
    return result.hasFinding() ? ExitStatus::Finding : ExitStatus::Done;
}

} // namespace heddle::commands
