#include "app/cli/inputs.h"

#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_builder.h"
#include "engine/compile/project/compile_database.h"
#include "engine/compile/project/revision.h"
#include "engine/kernel/version/version.h"
#include "engine/launch/devices.h"
#include "engine/launch/experiment/experiment_file.h"

namespace heddle::commands {

std::vector<std::string> splitLists(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists)
        for (const std::string_view item : split(list, ','))
            items.emplace_back(item);
    return items;
}

std::vector<std::string> rulesOf(const DiffArguments& arguments) {
    std::vector<std::string> rules = splitLists(arguments.failOn);
    for (std::string& rule : rules)
        rule = toLower(trim(rule));
    return rules;
}

NamedText requireNamed(const std::string& text, std::string_view flag) {
    NamedText named = splitNamed(text);
    if (named.name.empty() || named.text.empty())
        fail("{} {}: write NAME=VALUE", flag, text);
    return named;
}

CompilerSettings settingsOf(const CompileArguments& arguments) {
    CompilerSettings settings{.toolchain = arguments.toolchain,
                              .tracesPtx = !arguments.skipsExpansions,
                              .usesProject = !arguments.ignoresProject,
                              .python = arguments.python,
                              .runsPython = arguments.runsPython};
    if (arguments.timeLimit)
        settings.timeLimit = Seconds(*arguments.timeLimit);
    return settings;
}

void applyFlags(Experiment& experiment, const CompileArguments& arguments) {
    CompileOptions& options = experiment.options;
    if (!arguments.target.empty())
        options.setTarget(arguments.target);
    if (!arguments.gpu.empty())
        options.gpu = arguments.gpu;
    if (!arguments.calibration.empty())
        options.calibration = arguments.calibration;
    options.fastMath = options.fastMath || arguments.fastMath;
    for (const std::string& define : arguments.defines)
        setMacro(options.defines, define);
    for (const std::string& folder : arguments.includeFolders)
        options.includeFolders.push_back(experiment.folder.empty() ? folder
                                                                   : std::filesystem::absolute(folder).string());
    if (!arguments.optimisation.empty())
        options.optimisation = arguments.optimisation;
    if (arguments.waveSize)
        options.waveSize = arguments.waveSize;
    if (!arguments.processorMode.empty())
        options.processorMode = parseProcessorMode(arguments.processorMode);
    options.instantiations.insert(options.instantiations.end(), arguments.instantiations.begin(),
                                  arguments.instantiations.end());
    for (const std::string& parameter : arguments.parameters)
        setNamed(experiment.parameters, requireNamed(parameter, "--set"));
}

std::string chosenProductOf(const OpenedFile& file, const CompileArguments& arguments) {
    Experiment chosen;
    if (file.experiment)
        chosen.options = file.experiment->options;
    applyFlags(chosen, {.target = arguments.target, .gpu = arguments.gpu});
    return chosen.options.gpu;
}

Version versionOf(const OpenedFile& file, const CompileArguments& arguments, const std::string& revision) {
    if (!file.isCompilable())
        fail("{}: is {}, which this command cannot use", file.path.native(), file.description);
    Version version = openWorkpiece(file, {!arguments.ignoresProject && arguments.target.empty(), revision}).current;
    // Paths on the command line start at the working folder, so the experiment's are made to as well.
    if (file.experiment)
        version.experiment = version.experiment.movedTo({});
    for (const std::string& parameter : arguments.parameters)
        if (const std::string name = requireNamed(parameter, "--set").name;
            file.experiment && !containsWord(toToml(version.experiment), name))
            printMessage(fmt::format("warning: --set {}: {} has no parameter of that name", name, file.path.native()));
    applyFlags(version.experiment, arguments);
    return version;
}

void requireSourceForRevision(const OpenedFile& file, const std::string& revision) {
    if (!revision.empty() && !file.isCompilable())
        fail("{}: is {}, and --rev takes source or an experiment", file.path.native(), file.description);
}

CompileReport reportOf(const OpenedFile& file, const CompileArguments& arguments,
                       const std::vector<std::string>& kernels, const std::string& revision) {
    const std::string path = file.path;
    if (file.binary) {
        for (const Message& failure : file.binary->tritonCache().failures)
            printMessage(failure.text());
        return withPlace(path, [&] { return listKernels(*file.binary, arguments.target); });
    }
    if (const auto& saved = file.report) {
        if (!arguments.target.empty() && processorOf(toLower(arguments.target)) != saved->identity.target)
            printMessage(fmt::format("{}: is a saved report for {}, so --target does not apply to it", path,
                                     saved->identity.target));
        return *saved;
    }
    const Version version = versionOf(file, arguments, revision);
    const std::vector<LaunchShape> launches = withPlace(path, [&] { return version.experiment.launchShapes(); });
    const CompileRequest request = withPlace(path, [&] { return requestOf(version, settingsOf(arguments), kernels); });
    CompileReport report = arguments.skipsExpansions ? compileReport(request) : compileFullReport(request);
    for (const Diagnostic& diagnostic : report.diagnostics)
        printMessage(diagnostic.toString().text());
    applyLaunches(report, launches);
    return report;
}

void applyFilter(CompileReport& report, const std::string& filter) {
    if (!filter.empty())
        report.keepKernels([&](const Entry& entry) { return matchesFilter(entry.name.function, filter); });
}

void applyShape(CompileReport& report, const ShapeArguments& shape, const CompileArguments& arguments) {
    if (shape.block.empty() && shape.shared.empty())
        return;
    Experiment described{.launches = {{.block = shape.block.empty() ? "1" : shape.block,
                                       .shared = shape.shared.empty() ? "0" : shape.shared}}};
    applyFlags(described, {.parameters = arguments.parameters});
    LaunchShape launch = described.launchShapes().front();
    if (shape.block.empty())
        launch.blockSize.reset();
    if (shape.shared.empty())
        launch.dynamicLdsBytes.reset();
    applyLaunches(report, {launch});
}

RunOptions runOptionsOf(const DeviceArguments& arguments) {
    RunOptions options{.settings = {.checkWithCpu = arguments.checkWithCpu,
                                    .timed = !arguments.untimed,
                                    .pairs = arguments.pairs.value_or(fewestPairs),
                                    .dispatches = arguments.dispatches.value_or(0),
                                    .flushCache = arguments.flushCache,
                                    .predicts = !arguments.unprofiled},
                       .launcher = {arguments.launcher, arguments.runner}};
    RunSettings& settings = options.settings;
    chooseDevice(settings, arguments.name);
    if (settings.device == DeviceKind::Cpu &&
        (arguments.checkWithCpu || arguments.pairs || arguments.dispatches || arguments.flushCache))
        fail("--pairs, --dispatches, --flush-cache and --check-with-cpu are for a GPU; add --device hip or --device "
             "cuda");
    if (!arguments.pack.empty() && options.launcher != Launcher())
        fail("--pack writes a job and starts no runner, so it takes no --launcher or --runner");
    if (arguments.unprofiled) {
        settings.profiledWorkgroups = 0;
    } else if (const std::string sample = toLower(arguments.profiledWorkgroups); !sample.empty()) {
        settings.profiledWorkgroups = sample == "all" ? allWorkgroups : parseNumber<std::uint64_t>(sample).value_or(0);
        settings.searchesWithoutBound = true;
        if (!settings.profiles())
            fail("--sample {}: give a number above 0, or all", arguments.profiledWorkgroups);
    }
    return options;
}

} // namespace heddle::commands
