#include "app/cli/command_line.h"

#include "app/cli/output.h"
#include "engine/base/input_guard.h"
#include "engine/base/strings.h"
#include "engine/code/report/regressions.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/target/product.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace heddle::commands {
namespace {

/// An option that may be repeated and takes one value each time, so that it never swallows a file name.
CLI::Option* addRepeated(CLI::App& app, const std::string& names, std::vector<std::string>& values,
                         const std::string& type, const std::string& help) {
    return app
        .add_option_function<std::string>(
            names, [&values](const std::string& value) { values.push_back(value); }, help)
        ->trigger_on_parse()
        ->type_name(type);
}

void addCompileOptions(CLI::App& app, CompileArguments& arguments) {
    const std::string group = "Compiling";
    std::vector<std::string> targets;
    for (const Target& target : allTargets())
        targets.emplace_back(target.name);
    app.add_option("-t,--target", arguments.target,
                   fmt::format("{} (default {})", join(targets, ", "), defaultTargetName))
        ->type_name("TARGET")
        ->group(group);
    std::vector<std::string> products;
    for (const Product& product : allProducts())
        products.emplace_back(product.name);
    // A product settles the target, wherever only that is asked for.
    const auto takeProduct = [&arguments](const std::string& name) {
        const Product& product = requireProduct(name);
        arguments.gpu = product.name;
        arguments.target = arguments.target.empty() ? product.target : arguments.target;
    };
    app.add_option_function<std::string>("--gpu", takeProduct, "A product, and so its target: " + join(products, ", "))
        ->type_name("NAME")
        ->group(group);
    addRepeated(app, "-D,--define", arguments.defines, "NAME[=VALUE]", "Define a macro")->group(group);
    addRepeated(app, "-I,--include", arguments.includeFolders, "FOLDER", "Search a folder for headers")->group(group);
    app.add_option("-O,--optimisation", arguments.optimisation, "0, 1, 2, 3 (default), s or z")
        ->type_name("LEVEL")
        ->group(group);
    app.add_flag("--fast-math,--use_fast_math", arguments.fastMath,
                 "As hipcc's -ffast-math, or for CUDA, nvcc's --use_fast_math")
        ->group(group);
    app.add_option("--wave-size", arguments.waveSize, "32 or 64 lanes; RDNA has both")
        ->type_name("LANES")
        ->group(group);
    app.add_option("--processor-mode,--mode", arguments.processorMode, "default, cu or wgp")
        ->type_name("MODE")
        ->group(group);
    addRepeated(app, "--instantiate", arguments.instantiations, "KERNEL",
                "Instantiate a template kernel, such as 'gemm<64>'")
        ->group(group);
    addRepeated(app, "--set", arguments.parameters, "NAME=VALUE", "Set a parameter that expressions use")->group(group);
    app.add_option("--toolchain", arguments.toolchain, "rocm, llvm, or the path of a ROCm, a CUDA toolkit or a clang")
        ->type_name("CHOICE")
        ->group(group);
    app.add_flag("--no-project", arguments.ignoresProject,
                 "Take no flags from a compile_commands.json, a Makefile or a CMakeLists.txt")
        ->group(group);
    app.add_option("--compile-time-limit", arguments.timeLimit, "Stop a compiler after this long (default 120)")
        ->type_name("SECONDS")
        ->group(group);
}

void addOutputOptions(CLI::App& app, OutputArguments& arguments) {
    app.add_flag("--json", arguments.json, "Print one JSON document, not tables");
    app.add_option("-o,--output", arguments.file, "Save the result as JSON")->type_name("FILE");
}

void addExportOption(CLI::App& app, OutputArguments& arguments,
                     const std::string& endings = ".json, .csv, .md or .html") {
    addRepeated(app, "--export", arguments.exports, "FILE", "Write it as " + endings);
}

void addShapeOptions(CLI::App& app, ShapeArguments& arguments, const std::string& prefix, const std::string& whose,
                     bool withGrid) {
    if (withGrid)
        app.add_option("--" + prefix + "grid", arguments.grid, "Blocks in the grid" + whose)->type_name("X[,Y,Z]");
    app.add_option("--" + prefix + "block", arguments.block, "Threads in a block" + whose)->type_name("X[,Y,Z]");
    app.add_option("--" + prefix + "shared", arguments.shared, "Dynamic LDS" + whose)->type_name("BYTES");
}

void addKernelOptions(CLI::App& app, std::string& filter, bool& analyseAll) {
    app.add_option("--filter", filter, "Only kernels whose names have these words in them")->type_name("TEXT");
    app.add_flag("--analyse-all", analyseAll, "Analyse every kernel of a large binary, and not only list it");
}

void addLauncherOptions(CLI::App& app, DeviceArguments& arguments) {
    app.add_option("--launcher", arguments.launcher,
                   "Start the runner through this, such as 'ssh HOST' or 'srun --gpus=1'")
        ->type_name("PREFIX")
        ->group("Device");
    app.add_option("--runner", arguments.runner, "The path of heddle-runner there (default: as here, else on the PATH)")
        ->type_name("PATH")
        ->group("Device");
}

void addDeviceOptions(CLI::App& app, DeviceArguments& arguments) {
    app.add_option("--device", arguments.name, "cpu (default), hip or cuda; cuda:1 is the second GPU")
        ->type_name("DEVICE")
        ->group("Device");
    addLauncherOptions(app, arguments);
    app.add_flag("--check-with-cpu", arguments.checkWithCpu,
                 "Also run on the CPU executor, and compare the GPU's outputs with its")
        ->group("Device");
    const std::string group = "Measuring";
    app.add_option("--pairs", arguments.pairs, "Timed samples of each version on a GPU (default and least 30)")
        ->type_name("N")
        ->group(group);
    app.add_option("--dispatches", arguments.dispatches, "Dispatches in each sample (default: about 1 ms of them)")
        ->type_name("N")
        ->group(group);
    app.add_flag("--flush-cache", arguments.flushCache, "Flush the GPU's caches before each dispatch that is timed")
        ->group(group);
    app.add_flag("--no-timing", arguments.untimed, "On a GPU, only run once and check")->group(group);
    CLI::Option* sample = app.add_option("--sample", arguments.profiledWorkgroups,
                                         "Workgroups to profile, or all (default 1024; beside a GPU, 64)")
                              ->type_name("N")
                              ->group(group);
    app.add_flag("--no-profile", arguments.unprofiled, "No memory profile, and no search for races")
        ->excludes(sample)
        ->group(group);
}

void addLaunchOptions(CLI::App& app, RunArguments& arguments) {
    app.add_option("-k,--kernel", arguments.kernel, "The kernel; a template is instantiated")->type_name("KERNEL");
    addShapeOptions(app, arguments.shape, "", "", true);
    addRepeated(app, "--arg", arguments.arguments, "SPEC",
                "The next argument: 1024, 0.5, f32[16384]:iota, or {a, b} for a struct");
    addRepeated(app, "--constant", arguments.constants, "NAME=SPEC", "Set a __constant__ or __device__ variable");
    app.add_option("--seed", arguments.seed, "For random fills (default 0)")->type_name("N");
    app.add_option("--time-limit,--timeout", arguments.timeLimit, "Stop the kernels after this long (default 30)")
        ->type_name("SECONDS");
    app.add_option("--rtol", arguments.relativeTolerance, "Relative tolerance (default by type)")->type_name("X");
    app.add_option("--atol", arguments.absoluteTolerance, "Absolute tolerance (default by type)")->type_name("X");
}

void addPlanningOptions(CLI::App& app, PlanningArguments& arguments) {
    const std::string group = "Planning";
    addRepeated(app, "--bind", arguments.bindings, "NAME=N", "Give a symbol a value")->group(group);
    app.add_option("--capacity", arguments.capacity, "Search for a plan within this, such as 1048576 or 80GiB")
        ->type_name("BYTES")
        ->group(group);
    app.add_option("--align", arguments.alignment, "A power of two (default 64; 256 for kernels, 1 for a table)")
        ->type_name("BYTES")
        ->group(group);
    app.add_flag("--training", arguments.training, "Add the backward pass, and keep what it needs")->group(group);
    addRepeated(app, "--keep", arguments.kept, "NAME,...", "Treat these tensors or buffers as outputs")->group(group);
    app.add_option("--time-limit,--timeout", arguments.timeLimit,
                   "Search for this long at most (default 60 with a capacity)")
        ->type_name("SECONDS")
        ->check(CLI::NonNegativeNumber)
        ->group(group);
}

void addEventOptions(CLI::App& app, EventArguments& arguments) {
    const std::string group = "Traces and logs";
    app.add_option("--split", arguments.split, "A trace for each profiler step, or each annotation that starts so")
        ->type_name("step|NAME")
        ->group(group);
    addRepeated(app, "--column", arguments.columns, "ROLE=TITLE",
                "The column of case, activity, start, end, duration or lifecycle")
        ->group(group);
    app.add_option("--dates", arguments.dates, "What 03/04/2024 means")
        ->check(CLI::IsMember({"day-first", "month-first"}))
        ->group(group);
    app.add_option("--time-unit", arguments.timeUnit, "Of times that are numbers")
        ->check(CLI::IsMember({"s", "ms", "us", "ns"}))
        ->group(group);
}

CLI::App* addReport(CLI::App& parent, ReportArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("report", "Show what the compiler made of each kernel: resources, occupancy and waits");
    app.add_option("FILE", arguments.file, "HIP or CUDA source, an experiment, a binary, or a saved report")
        ->required()
        ->type_name("");
    app.add_option("-k,--kernel", arguments.kernel, "Only this kernel; a template is instantiated")
        ->type_name("KERNEL");
    addShapeOptions(app, arguments.shape, "", ", for occupancy", false);
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    app.add_flag("--registers", arguments.registers,
                 "Show where live registers peak, the loops and the instruction mix");
    app.add_flag("--expansions", arguments.expansions,
                 "List what every kind of IR operation became, not only the costly ones");
    app.add_flag("--no-expansions", arguments.compile.skipsExpansions, "Leave them out, which saves a second compile");
    app.add_flag("--waits", arguments.waits, "List every wait instruction");
    app.add_flag("--isa", arguments.isa, "List the machine code, with the live registers");
    app.footer("--target all, or a list with commas, gives one table of each kernel across those targets.");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addDiff(CLI::App& parent, DiffArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("diff", "Compare two versions kernel by kernel, or two plans or traces");
    app.add_option("BEFORE", arguments.before, "Source, an experiment, a binary, a graph, or something saved")
        ->required()
        ->type_name("");
    app.add_option("AFTER", arguments.after, "The same; with --rev or --pair it may be left out")->type_name("");
    app.add_option("--rev", arguments.revision, "Take BEFORE and its headers from this git revision")
        ->type_name("REVISION");
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    addRepeated(app, "--pair", arguments.pairs, "A=B", "Compare kernel A of BEFORE with kernel B of AFTER");
    addRepeated(app, "--fail-on", arguments.failOn, "RULE,...",
                "Exit with 1 if one gets worse: " + join(FailureRules::knownNames(), ", "));
    app.add_flag("--force", arguments.force, "Compare reports of different compilers, targets or modes");
    addShapeOptions(app, arguments.shape, "", ", for occupancy", false);
    addShapeOptions(app, arguments.afterShape, "after-", " for AFTER, if it differs", false);
    app.add_flag("--isa", arguments.isa, "List the instructions that changed");
    addPlanningOptions(app, arguments.planning);
    addEventOptions(app, arguments.events);
    addExportOption(app, arguments.output);
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addRun(CLI::App& parent, RunArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("run", "Run a kernel: check its output, profile its memory, and on a GPU time it");
    app.add_option("FILE", arguments.file, "An experiment, HIP or CUDA source, or a saved result")
        ->required()
        ->type_name("");

    addLaunchOptions(app, arguments);
    app.add_option("--against", arguments.against, "Also run this source or experiment on equal inputs, and compare")
        ->type_name("OTHER");
    app.add_option("--rev", arguments.revision, "Take OTHER, or else this source, from a git revision, and compare")
        ->type_name("REVISION");
    app.add_option("--pair", arguments.pair, "Run kernel A, and compare with kernel B of OTHER or of FILE")
        ->type_name("A=B");
    addShapeOptions(app, arguments.againstShape, "against-", " for the other version, if it differs", true);
    addRepeated(app, "--expect", arguments.expectations, "NAME=@FILE", "Compare a buffer with a .npy file");
    addRepeated(app, "--save", arguments.saves, "NAME=FILE", "Save a buffer as a .npy file");
    app.add_option("--counters", arguments.counters,
                   "Show counters from rocprofv3 or Nsight Compute beside the profile")
        ->type_name("CSV");
    app.add_flag("--details", arguments.details, "List every access and wait, and the sums by line and array");
    addDeviceOptions(app, arguments.device);
    app.add_option("--pack", arguments.device.pack, "Run nothing, and write a job for heddle-runner to run later")
        ->type_name("JOB")
        ->group("Device");

    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addAdvise(CLI::App& parent, AdviseArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("advise", "Suggest what to change, with evidence, and try the edits");
    app.add_option("FILE", arguments.run.file, "Source, an experiment, a binary, or a saved report or result")
        ->required()
        ->type_name("");
    app.add_flag("--try", arguments.tries, "Make each edit on a copy, check it, and print it as a patch");
    addLaunchOptions(app, arguments.run);
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    app.footer("With a launch it also sees bank conflicts and coalescing, and --try checks outputs. With --device, "
               "--try times each edit.");
    addDeviceOptions(app, arguments.run.device);
    addOutputOptions(app, arguments.run.output);
    addCompileOptions(app, arguments.run.compile);
    return &app;
}

CLI::App* addTune(CLI::App& parent, TuneArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("tune", "Try the values that an experiment lists, and find the best");
    app.add_option("FILE", arguments.file, "An experiment with a table [tune.values], or a saved sweep")
        ->required()
        ->type_name("");
    app.add_option("--budget", arguments.budget, "Try at most this many; a larger space is searched (default 100)")
        ->type_name("N");
    app.add_option("-j,--jobs", arguments.jobs, "Have this many runners at work at once (default 1)")->type_name("N");
    app.add_flag("--compile-only", arguments.compileOnly, "Run nothing, and go by the reports alone");
    app.add_flag("--fresh", arguments.fresh, "Start again, and do not resume a sweep that was interrupted");
    app.add_option("--time-limit,--timeout", arguments.timeLimit, "Stop a candidate after this long (default 30)")
        ->type_name("SECONDS");
    addDeviceOptions(app, arguments.device);
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addPlan(CLI::App& parent, PlanArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("plan", "Fuse a graph, and place its buffers in one arena");
    app.add_option("FILE", arguments.file,
                   "An ONNX model, an experiment, a table of lifetimes, a graph of oa's or rlx's, or a saved plan")
        ->required()
        ->type_name("");
    addPlanningOptions(app, arguments.planning);
    app.add_option("--largest", arguments.largest, "Find the largest value of this symbol that fits the capacity")
        ->type_name("NAME")
        ->group("Planning");
    app.add_flag("--buffers", arguments.buffers, "List every buffer");
    app.add_flag("--missed", arguments.missed, "List every missed fusion");
    app.add_flag("--diagnostics", arguments.diagnostics, "List the 43 counters");
    addRepeated(app, "--list", arguments.lists, "COUNTER", "List what a counter counts");
    app.add_option("--device", arguments.device.name, "Where a chain runs: cpu (default), hip or cuda")
        ->type_name("DEVICE")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    CLI::Option* run =
        app.add_flag("--run", arguments.runs, "Run a chain even if it has more than 64 MiB")->group("Device");
    app.add_flag("--no-run", arguments.onlyPlans, "Only plan it")->excludes(run)->group("Device");
    app.footer("Exit status: 1 if it does not fit or its outputs differ, and 3 if whether it fits is undecided.");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addOrder(CLI::App& parent, OrderArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("order", "Find what ran in parallel in a trace or a log, and what held it up");
    app.add_option("FILE", arguments.file, "A GPU trace, an event log as XES or CSV, a run result, or saved orders")
        ->required()
        ->type_name("");
    app.add_option("--trace", arguments.trace, "Give the details of this trace (default: the one with most events)")
        ->type_name("ID");
    app.add_option("--rows", arguments.rows, "The most rows in each table (default 8)")->type_name("N");
    addEventOptions(app, arguments.events);
    app.add_option("--device", arguments.device.name, "Derive with a kernel: on hip, cuda, or cpu for the executor")
        ->type_name("DEVICE")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    addExportOption(app, arguments.output, ".svg, .png or .dot");
    addOutputOptions(app, arguments.output);
    return &app;
}

CLI::App* addAnalyze(CLI::App& parent, AnalyzeArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("analyze", "Rank what to fix in kernels, runs, plans, traces and sparse matrices");
    app.add_option("FILE", arguments.files, "Any mix of those, or one saved analysis")->required()->type_name("");
    const std::string group = "Matrices";
    app.add_option("--goal", arguments.goal, "What a format is recommended for (default speed)")
        ->check(CLI::IsMember({"speed", "memory"}))
        ->group(group);
    app.add_option("--threads", arguments.threads, "For products on the CPU (default: as many as the size repays)")
        ->check(CLI::Range(1, 1024))
        ->type_name("N")
        ->group(group);
    app.add_option("--write-experiments", arguments.experimentFolder,
                   "Write each bundled kernel with the matrix as its experiment")
        ->type_name("FOLDER")
        ->group(group);
    app.add_option("--device", arguments.device.name,
                   "With hip or cuda, time matrices, experiments and their suggestions there")
        ->type_name("DEVICE")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    addPlanningOptions(app, arguments.planning);
    addEventOptions(app, arguments.events);
    addExportOption(app, arguments.output);
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addDevices(CLI::App& parent, DevicesArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("devices", "List toolchains and devices, and why any cannot be used");
    app.add_option("--toolchain", arguments.toolchain, "Show what this choice would use for each target")
        ->type_name("CHOICE");
    addLauncherOptions(app, arguments.device);
    addOutputOptions(app, arguments.output);
    return &app;
}

/// An output that is one of the named inputs is refused before any work is done. Inputs that only turn up later, such
/// as headers, are checked when the output is written.
void checkNamedOutputs(const CLI::App& command) {
    for (const CLI::Option* option : command.get_options())
        if (option->get_positional())
            std::ranges::for_each(option->results(), noteInput);
    for (const char* name : {"--output", "--export", "--pack"})
        if (const CLI::Option* option = command.get_option_no_throw(name))
            std::ranges::for_each(option->results(), refuseIfInput);
}

int parseAndRun(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow) {
    CLI::App app("Heddle: a workbench for tuning GPU kernels. With no command it opens the window.", "heddle");
    app.get_formatter()->column_width(34);
    app.footer("Exit status: 0 done, 1 a finding, 2 bad input or usage.");
    app.set_version_flag("--version", "heddle " HEDDLE_VERSION);
    app.require_subcommand(0, 1);
    std::optional<std::function<ExitStatus()>> chosen;
    const auto addCommand = [&]<typename Arguments>(CLI::App* (*declare)(CLI::App&, Arguments&),
                                                    ExitStatus (*carryOut)(const Arguments&)) {
        const auto arguments = std::make_shared<Arguments>();
        declare(app, *arguments)->callback([&chosen, arguments, carryOut] {
            chosen = [=] { return carryOut(*arguments); };
        });
    };
    addCommand(addReport, report);
    addCommand(addDiff, diff);
    addCommand(addRun, run);
    addCommand(addAdvise, advise);
    addCommand(addTune, tune);
    addCommand(addPlan, planGraph);
    addCommand(addOrder, orderEvents);
    addCommand(addAnalyze, analyze);
    addCommand(addDevices, devices);

    // Left on, the window's options would also take words that a command does not know.
    WindowArguments windowArguments;
    const auto isCommand = [&](const CLI::App* command) { return argc > 1 && command->get_name() == argv[1]; };
    if (app.get_subcommands(isCommand).empty()) {
        app.add_option("FILE", windowArguments.files, "Files to open in the window")->type_name("");
        app.add_option("--example", windowArguments.example, "Open a bundled example, such as transpose")
            ->type_name("NAME");
        addCompileOptions(app, windowArguments.compile);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fail("{}; see heddle {}--help", error.what(),
             app.get_subcommands(isCommand).empty() ? "" : std::string(argv[1]) + ' ');
    }
    if (!chosen)
        return openWindow(windowArguments);
    const InputGuard guard;
    checkNamedOutputs(*app.get_subcommands().front());
    return static_cast<int>((*chosen)());
}

} // namespace

int dispatch(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow) {
    try {
        return parseAndRun(argc, argv, openWindow);
    } catch (const CompileError& error) {
        std::cerr << printable(error.what()) << '\n';
    } catch (const std::bad_alloc&) {
        printMessage("out of memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace heddle::commands
