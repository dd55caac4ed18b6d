#include "app/cli/command_line.h"

#include "app/cli/output.h"
#include "engine/base/input_guard.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/code/report/regressions.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/program/build/tools.h"
#include "engine/program/protocol/code_service.h"
#include "engine/studies/order/origins.h"
#include "engine/studies/plan/graph/graph.h"
#include "engine/target/product.h"

#include <CLI/CLI.hpp>

#include "engine/session/opened_file.h"
#include "engine/target/performance.h"
#include <iostream>

namespace heddle::commands {
namespace {

template <typename Value>
CLI::Option* addValue(CLI::App& app, const std::string& names, Value& value, const std::string& type,
                      const std::string& help) {
    return app.add_option(names, value, help)->type_name(type);
}

/// An option that may be repeated and takes one value each time, so that it never swallows a file name.
CLI::Option* addRepeated(CLI::App& app, const std::string& names, std::vector<std::string>& values,
                         const std::string& type, const std::string& help) {
    return app
        .add_option_function<std::string>(
            names, [&values](const std::string& value) { values.push_back(value); }, help)
        ->trigger_on_parse()
        ->type_name(type);
}

/// Accepts the names of an enumeration's values, from `first` on.
template <typename Choice> CLI::IsMember choicesOf(Choice first = {}) {
    const auto names = namesOf(first);
    return CLI::IsMember(std::vector<std::string>(names.begin() + static_cast<std::ptrdiff_t>(first), names.end()));
}

void addCompileOptions(CLI::App& app, CompileArguments& arguments) {
    const std::string group = "Compiling";
    addValue(app, "-t,--target", arguments.target, "TARGET",
             fmt::format("{} (default {}). For wgmma instructions, give sm_90a.",
                         join(mapped<std::string>(allTargets(), &Target::name), ", "), defaultTargetName))
        ->group(group);
    const auto products = mapped<std::string>(allProducts(), &Product::name);
    // A product settles the target, wherever only that is asked for.
    const auto takeProduct = [&arguments](const std::string& name) {
        if (findProduct(name) == nullptr &&
            (is_regular_file(Path(name)) || contains(name, ".") || contains(name, "/"))) {
            const OpenedFile file = openFile(name);
            if (!file.performance)
                fail("{}: is {}, and --gpu takes a product or a file from heddle calibrate", name, file.description);
            arguments.calibration = dumpJson(toJson(*file.performance));
            arguments.target = arguments.target.empty() ? file.performance->target : arguments.target;
            return;
        }
        const Product& product = requireProduct(name);
        arguments.gpu = product.name;
        arguments.target = arguments.target.empty() ? product.target : arguments.target;
    };
    app.add_option_function<std::string>(
           "--gpu", takeProduct,
           "A file from heddle calibrate, or a GPU product, which also sets the target: " + join(products, ", "))
        ->type_name("NAME")
        ->group(group);
    addRepeated(app, "-D,--define", arguments.defines, "NAME[=VALUE]", "Define a macro")->group(group);
    addRepeated(app, "-I,--include", arguments.includeFolders, "FOLDER", "Search a folder for headers")->group(group);
    addValue(app, "-O,--optimisation", arguments.optimisation, "LEVEL",
             "The optimisation level: 0, 1, 2, 3 (default), s or z")
        ->group(group);
    app.add_flag("--fast-math,--use_fast_math", arguments.fastMath,
                 "Compile as with hipcc's -ffast-math, or for CUDA, nvcc's --use_fast_math")
        ->group(group);
    addValue(app, "--wave-size", arguments.waveSize, "LANES", "Lanes in a wave: 32 or 64; RDNA targets support both")
        ->group(group);
    addValue(app, "--processor-mode,--mode", arguments.processorMode, "MODE",
             "Run workgroups on a compute unit or an RDNA workgroup processor: default, cu or wgp")
        ->group(group);
    addRepeated(app, "--instantiate", arguments.instantiations, "KERNEL",
                "Instantiate a template kernel, such as 'gemm<64>'")
        ->group(group);
    addRepeated(app, "--set", arguments.parameters, "NAME=VALUE",
                "Set a parameter that the expressions of an experiment or launch use")
        ->group(group);
    addValue(app, "--toolchain", arguments.toolchain, "CHOICE",
             "The compiler to use: rocm, llvm, or the path of a ROCm, a CUDA toolkit or a clang")
        ->group(group);
    app.add_flag("--no-project", arguments.ignoresProject,
                 "Take no flags from a compile_commands.json, a Makefile or a CMakeLists.txt")
        ->group(group);
    app.add_flag("--run-python", arguments.runsPython, "Allow running a Python file, to compile its Triton kernel")
        ->group(group);
    addValue(app, "--python", arguments.python, "PROGRAM",
             "The Python that has Triton (default: the Python on the PATH)")
        ->group(group);
    addValue(app, "--compile-time-limit", arguments.timeLimit, "SECONDS",
             "Stop a compiler after this long (default 120)")
        ->group(group);
}

void addOutputOptions(CLI::App& app, OutputArguments& arguments) {
    app.add_flag("--json", arguments.json, "Print one JSON document, not tables");
    addValue(app, "-o,--output", arguments.file, "FILE", "Save the result as JSON");
}

void addExportOption(CLI::App& app, OutputArguments& arguments,
                     const std::string& endings = ".json, .csv, .md or .html") {
    addRepeated(app, "--export", arguments.exports, "FILE", "Export the result as " + endings);
}

void addShapeOptions(CLI::App& app, ShapeArguments& arguments, const std::string& prefix, const std::string& whose,
                     bool withGrid) {
    if (withGrid)
        addValue(app, "--" + prefix + "grid", arguments.grid, "X[,Y,Z]", "Blocks in the grid" + whose);
    addValue(app, "--" + prefix + "block", arguments.block, "X[,Y,Z]", "Threads in a block" + whose);
    addValue(app, "--" + prefix + "shared", arguments.shared, "BYTES", "Dynamic LDS" + whose);
}

void addKernelOptions(CLI::App& app, std::string& filter, bool& analyseAll) {
    addValue(app, "--filter", filter, "TEXT", "Only kernels whose names contain these words");
    app.add_flag("--analyse-all", analyseAll, "Analyse every kernel of a large binary instead of only listing them");
}

void addLauncherOptions(CLI::App& app, DeviceArguments& arguments) {
    addValue(app, "--launcher", arguments.launcher, "PREFIX",
             "A command that starts heddle-runner elsewhere, such as 'ssh HOST' or 'srun --gpus=1'")
        ->group("Device");
    addValue(app, "--runner", arguments.runner, "PATH",
             "The path of heddle-runner on that machine (default: the same as here, else on the PATH)")
        ->group("Device");
}

void addDeviceOptions(CLI::App& app, DeviceArguments& arguments) {
    addValue(app, "--device", arguments.name, "DEVICE", "cpu (default), hip or cuda; cuda:1 is the second GPU")
        ->group("Device");
    addLauncherOptions(app, arguments);
    app.add_flag("--check-with-cpu", arguments.checkWithCpu,
                 "Also run on the CPU executor, and compare its outputs with the GPU's")
        ->group("Device");
    const std::string group = "Measuring";
    addValue(app, "--pairs", arguments.pairs, "N",
             "Timed samples of each version on a GPU (default 30, which is also the minimum)")
        ->group(group);
    addValue(app, "--dispatches", arguments.dispatches, "N",
             "Kernel dispatches in each timed sample (default: enough for about 1 ms)")
        ->group(group);
    app.add_flag("--flush-cache", arguments.flushCache, "Flush the GPU's caches before each dispatch that is timed")
        ->group(group);
    app.add_flag("--no-timing", arguments.untimed, "On a GPU, run once and check the outputs, with no timing")
        ->group(group);
    CLI::Option* sample =
        addValue(
            app, "--sample", arguments.profiledWorkgroups, "N",
            "How many workgroups to profile and search for races, or all (default: up to 1024, or 64 in a GPU run)")
            ->group(group);
    app.add_flag("--no-profile", arguments.unprofiled, "Skip the memory profile and the search for races")
        ->excludes(sample)
        ->group(group);
}

void addLaunchOptions(CLI::App& app, RunArguments& arguments) {
    addValue(app, "-k,--kernel", arguments.kernel, "KERNEL",
             "The kernel to run; a template such as 'gemm<64>' is instantiated");
    addShapeOptions(app, arguments.shape, "", "", true);
    addRepeated(app, "--arg", arguments.arguments, "SPEC",
                "The kernel's next argument: 1024, 0.5, f32[16384]:iota, or {a, b} for a struct");
    addRepeated(app, "--constant", arguments.constants, "NAME=SPEC", "Set a __constant__ or __device__ variable");
    addValue(app, "--seed", arguments.seed, "N", "The seed for buffers with random contents (default 0)");
    addValue(app, "--time-limit,--timeout", arguments.timeLimit, "SECONDS",
             "Stop the kernels after this long (default: after 30 s with no progress)");
    addValue(app, "--rtol", arguments.relativeTolerance, "X",
             "Relative tolerance for comparing outputs (the default depends on their type)");
    addValue(app, "--atol", arguments.absoluteTolerance, "X",
             "Absolute tolerance for comparing outputs (the default depends on their type)");
}

void addPlanningOptions(CLI::App& app, PlanningArguments& arguments) {
    const std::string group = "Planning";
    addRepeated(app, "--bind", arguments.bindings, "NAME=N", "Give a symbolic dimension a value, such as BATCH=8")
        ->group(group);
    addValue(app, "--memory", arguments.memory, "BYTES",
             "Say whether the whole model fits in this much memory, such as 80GiB; --gpu uses that GPU's")
        ->group(group);
    addValue(app, "--capacity", arguments.capacity, "BYTES",
             "Search for an arena (one block for all buffers) of at most this size, such as 1048576")
        ->group(group);
    addValue(app, "--align", arguments.alignment, "BYTES",
             "Buffer alignment, a power of two (default 64; 256 for kernels, 1 for a table of lifetimes)")
        ->group(group);
    app.add_flag("--training", arguments.training,
                 "Plan for training: add the backward pass, and keep the tensors that it needs")
        ->group(group);
    app.add_option("--optimiser,--optimizer", arguments.optimiser,
                   "Plan for training with this optimiser's state (default sgd, which has no state)")
        ->check(choicesOf<plan::Optimiser>())
        ->group(group);
    app.add_option("--precision", arguments.precision,
                   "Store floating-point tensors in this precision; mixed is PyTorch's autocast")
        ->check(choicesOf(plan::Precision::Mixed))
        ->group(group);
    app.add_flag("--no-fusion", arguments.isUnfused, "Fuse no nodes, so that each node is a step of its own")
        ->group(group);
    app.add_flag("--recompute", arguments.recomputes,
                 "Plan for training, with activations recomputed in the backward pass")
        ->group(group);
    app.add_flag("--kv-cache", arguments.keepsCache,
                 "Add a key-value cache to the total, for a model that has no cache inputs")
        ->group(group);
    addRepeated(app, "--keep", arguments.kept, "NAME,...", "Treat these tensors or buffers as outputs")->group(group);
    addValue(app, "--time-limit,--timeout", arguments.timeLimit, "SECONDS",
             "Search for a smaller arena for at most this long (default 60 with --capacity)")
        ->check(CLI::NonNegativeNumber)
        ->group(group);
}

void addEventOptions(CLI::App& app, EventArguments& arguments) {
    const std::string group = "Traces and logs";
    addValue(app, "--split", arguments.split, "step|NAME",
             "Make a separate trace of each profiler step, or of each annotation that starts with NAME")
        ->group(group);
    addRepeated(app, "--column", arguments.columns, "ROLE=TITLE",
                "Name the CSV column for a role: case, activity, start, end, duration or lifecycle")
        ->group(group);
    app.add_option("--dates", arguments.dates, "How to read a date such as 03/04/2024")
        ->check(CLI::IsMember({"day-first", "month-first"}))
        ->group(group);
    app.add_option("--time-unit", arguments.timeUnit, "The unit of times that are written as plain numbers")
        ->check(CLI::IsMember({"s", "ms", "us", "ns"}))
        ->group(group);
}

CLI::App* addReport(CLI::App& parent, ReportArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("report", "Show what the compiler made of each kernel: resources, occupancy and waits");
    addValue(app, "FILE", arguments.file, "",
             "HIP, CUDA or PTX source, an experiment, a binary, a folder of Triton's cache, or a saved report")
        ->required();
    addValue(app, "-k,--kernel", arguments.kernel, "KERNEL",
             "Only this kernel; a template such as 'gemm<64>' is instantiated");
    addShapeOptions(app, arguments.shape, "", ", for occupancy", false);
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    app.add_flag("--registers", arguments.registers,
                 "Show where live registers peak, the loops and the instruction mix");
    app.add_flag("--expansions", arguments.expansions,
                 "List the machine instructions that each kind of IR operation expanded to, not only costly ones");
    app.add_flag("--no-expansions", arguments.compile.skipsExpansions,
                 "Leave out the expansions of IR operations, which saves a second compile");
    app.add_flag("--waits", arguments.waits, "List every wait instruction");
    app.add_flag("--isa", arguments.isa, "List the machine code, with the live registers");
    app.add_flag("--ttgir", arguments.ttgir, "List a Triton kernel's TTGIR, with its lines in the Python source");
    app.footer("--target all, or a list with commas, gives one table of each kernel across those targets.");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addDiff(CLI::App& parent, DiffArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("diff", "Compare two versions kernel by kernel, or two plans or traces");
    addValue(app, "BEFORE", arguments.before, "",
             "Source, an experiment, a binary, a graph, a trace, or a file that Heddle saved")
        ->required();
    addValue(app, "AFTER", arguments.after, "",
             "The version to compare with BEFORE; with --rev or --pair it may be left out");
    addValue(app, "--rev", arguments.revision, "REVISION", "Take BEFORE and its headers from this git revision");
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    addRepeated(app, "--pair", arguments.pairs, "A=B", "Compare kernel A of BEFORE with kernel B of AFTER");
    addRepeated(app, "--fail-on", arguments.failOn, "RULE,...",
                "Exit with 1 if any of these rules is met: " + join(FailureRules::knownNames(), ", ") +
                    ", or slower (the predicted time grew); for plans, arena");
    app.add_flag("--force", arguments.force,
                 "Compare reports even if their compilers, targets or processor modes differ");
    app.add_flag("--no-run", arguments.skipsRun,
                 "Skip the short run of both sources that the opening verdict is based on");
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

void addComparisonOptions(CLI::App& app, RunArguments& arguments) {
    addValue(app, "--against", arguments.against, "OTHER",
             "Also run this source or experiment on equal inputs, and compare");
    addValue(app, "--rev", arguments.revision, "REVISION",
             "Compare with OTHER as it was in this git revision, or with FILE if there is no --against");
    addValue(app, "--pair", arguments.pair, "A=B", "Run kernel A, and compare with kernel B of OTHER or of FILE");
    addShapeOptions(app, arguments.againstShape, "against-", " for the other version, if it differs", true);
}

CLI::App* addRun(CLI::App& parent, RunArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("run", "Run a kernel: check its output, profile its memory, and on a GPU time it");
    addValue(app, "FILE", arguments.file, "", "An experiment, HIP or CUDA source, or a saved result")->required();

    addLaunchOptions(app, arguments);
    addComparisonOptions(app, arguments);
    addRepeated(app, "--expect", arguments.expectations, "NAME=@FILE", "Compare a buffer with a .npy file");
    addRepeated(app, "--save", arguments.saves, "NAME=FILE", "Save a buffer as a .npy file");
    addValue(app, "--counters", arguments.counters, "CSV",
             "Show counters from rocprofv3 or Nsight Compute beside the profile");
    app.add_flag("--details", arguments.details, "List every access and wait, and the sums by line and array");
    addDeviceOptions(app, arguments.device);
    addValue(app, "--pack", arguments.device.pack, "JOB",
             "Write a job for heddle-runner to run later, instead of running now")
        ->group("Device");

    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addPredict(CLI::App& parent, PredictArguments& given) {
    RunArguments& arguments = given.run;
    CLI::App& app = *parent.add_subcommand("predict", "Predict how long a kernel takes, and why, with no GPU");
    addValue(app, "FILE", arguments.file, "", "An experiment, HIP or CUDA source, or a saved prediction")->required();
    addLaunchOptions(app, arguments);
    addComparisonOptions(app, arguments);
    addRepeated(app, "--across", given.gpus, "GPUS",
                "Predict for each of these GPU products, or for all, in one table");
    app.add_flag("--details", arguments.details, "List the predicted time of every source line");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addCalibrate(CLI::App& parent, CalibrateArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("calibrate", "Measure a GPU's parameters, for predictions");
    addValue(app, "RESULT", arguments.result, "", "The result of running a job that --pack wrote");
    addValue(app, "--device", arguments.device.name, "DEVICE", "hip or cuda; cuda:1 is the second GPU");
    addValue(app, "--launcher", arguments.device.launcher, "COMMAND",
             "A command that reaches the GPU's machine, such as 'ssh HOST'");
    addValue(app, "--runner", arguments.device.runner, "PATH", "Where heddle-runner is on that machine");
    addValue(app, "--pack", arguments.device.pack, "JOB",
             "Write a job for heddle-runner to run later, instead of running now");
    addValue(app, "--gpu", arguments.gpu, "NAME",
             "With --pack, the known GPU product most like the GPU that will run the job");
    addValue(app, "--toolchain", arguments.toolchain, "NAME",
             "The compiler to use: rocm, llvm, or the path of a ROCm, a CUDA toolkit or a clang");
    addOutputOptions(app, arguments.output);
    app.footer("Calibrating takes about half a minute, and 2 GiB of the GPU's memory.");
    return &app;
}

CLI::App* addAdvise(CLI::App& parent, AdviseArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("advise", "Suggest what to change, with evidence, and try the edits");
    addValue(app, "FILE", arguments.run.file, "", "Source, an experiment, a binary, or a saved report or result")
        ->required();
    app.add_flag("--try", arguments.tries, "Make each edit on a copy, check it, and print it as a patch");
    app.add_flag("--try-all", arguments.triesAll,
                 "Apply the most helpful edit, repeat on the result, and print one combined patch");
    addLaunchOptions(app, arguments.run);
    addKernelOptions(app, arguments.filter, arguments.analyseAll);
    app.footer("Given a launch, advise also checks bank conflicts and coalescing, and --try checks outputs. With "
               "--device, --try times each edit.");
    addDeviceOptions(app, arguments.run.device);
    addOutputOptions(app, arguments.run.output);
    addCompileOptions(app, arguments.run.compile);
    return &app;
}

CLI::App* addTune(CLI::App& parent, TuneArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("tune", "Try the values that an experiment lists, and find the best");
    addValue(app, "FILE", arguments.file, "", "An experiment with a table [tune.values], or a saved sweep")->required();
    addValue(app, "--budget", arguments.budget, "N",
             "Try at most this many candidates; with more, search among them (default 100)");
    addValue(app, "-j,--jobs", arguments.jobs, "N", "Use this many runners at once (default 1)");
    app.add_flag("--compile-only", arguments.compileOnly,
                 "Run nothing, and rank the candidates by their compile reports alone");
    app.add_flag("--fresh", arguments.fresh, "Start again, and do not resume a sweep that was interrupted");
    addValue(app, "--time-limit,--timeout", arguments.timeLimit, "SECONDS",
             "Stop a candidate after this long (default: after 30 s with no progress)");
    addDeviceOptions(app, arguments.device);
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addPlan(CLI::App& parent, PlanArguments& arguments) {
    CLI::App& app = *parent.add_subcommand(
        "plan", "Say how much memory a model needs, and pack its buffers into one block (the arena)");
    addValue(app, "FILE", arguments.file, "",
             "An ONNX model, an experiment, a table of buffer lifetimes, a graph from the oa or rlx project, or a "
             "saved plan")
        ->required();
    addPlanningOptions(app, arguments.planning);
    addValue(app, "--largest", arguments.largest, "NAME",
             "Find the largest value of this symbolic dimension that fits in --memory or --capacity")
        ->group("Planning");
    app.add_flag("--buffers", arguments.buffers, "List every buffer");
    app.add_flag("--missed", arguments.missed, "List every missed fusion");
    app.add_flag("--diagnostics", arguments.diagnostics, "List the plan's 43 diagnostic counters");
    addRepeated(app, "--list", arguments.lists, "COUNTER", "List the items behind one diagnostic counter");
    addValue(app, "--device", arguments.device.name, "DEVICE",
             "Where an experiment's chain of kernels runs: cpu (default), hip or cuda")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    CLI::Option* run = app.add_flag("--run", arguments.runs, "Run the chain even if its buffers take more than 64 MiB")
                           ->group("Device");
    app.add_flag("--no-run", arguments.onlyPlans, "Plan the chain without running it")->excludes(run)->group("Device");
    app.footer("Exit status: 1 if the plan does not fit or changes the outputs; 3 if the search could not decide "
               "whether it fits.");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addWaits(CLI::App& parent, WaitsArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("waits", "Show the stalls that a profiler measured, and the loads behind them");
    addValue(app, "FILE", arguments.file, "",
             "The code.json of rocprofv3's thread trace or PC samples, or its folder; or Nsight Compute's source page "
             "as CSV")
        ->required();
    addValue(app, "--against", arguments.baseline, "OTHER", "Compare by wait reason with this earlier measurement");
    addValue(app, "--prediction", arguments.prediction, "FILE",
             "Show the waits of a saved prediction beside the measured waits");
    addValue(app, "--rows", arguments.rows, "N", "Show at most this many waits for each kernel (default 10)");
    addOutputOptions(app, arguments.output);
    return &app;
}

CLI::App* addOrder(CLI::App& parent, OrderArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("order", "Find where the time of a trace or a log went, and what held it up");
    addValue(app, "FILE", arguments.files, "",
             "A GPU trace, an event log as XES or CSV, a run result, or a saved result of heddle order; or the traces "
             "of several ranks, or their folder")
        ->required();
    app.add_option("--by", arguments.grouping, "What the table of time is grouped by (default operator)")
        ->check(choicesOf<order::Grouping>());
    addValue(app, "--faster", arguments.faster, "NAME=FACTOR",
             "Predict the trace's length if this kernel or operator were FACTOR times as fast")
        ->allow_extra_args(false);
    addValue(app, "--no-wait", arguments.noWait, "NAME",
             "Predict the trace's length if this kernel or operator waited for no other stream")
        ->allow_extra_args(false);
    addValue(app, "--trace", arguments.trace, "ID",
             "Give the details of this trace (default: the one with most events)");
    addValue(app, "--rows", arguments.rows, "N", "Show at most this many rows in each table (default 8)");
    addEventOptions(app, arguments.events);
    addValue(app, "--device", arguments.device.name, "DEVICE",
             "Compute the trace's figures in a kernel, on hip, cuda, or cpu (the CPU executor)")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    addExportOption(app, arguments.output, ".json, .svg, .png or .dot");
    addOutputOptions(app, arguments.output);
    return &app;
}

CLI::App* addAnalyze(CLI::App& parent, AnalyzeArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("analyze", "Rank what to fix in kernels, runs, plans, traces and sparse matrices");
    addValue(app, "FILE", arguments.files, "",
             "Any mix of kernels, runs, plans, traces and sparse matrices, or one saved analysis")
        ->required();
    const std::string group = "Matrices";
    app.add_option("--goal", arguments.goal, "What the recommended sparse format should be best for (default speed)")
        ->check(CLI::IsMember({"speed", "memory"}))
        ->group(group);
    addValue(app, "--threads", arguments.threads, "N",
             "Threads for timing sparse products on the CPU (default: chosen by the matrix's size)")
        ->check(CLI::Range(1, 1024))
        ->group(group);
    addValue(app, "--write-experiments", arguments.experimentFolder, "FOLDER",
             "Write an experiment for each bundled sparse kernel, with the matrix as its input")
        ->group(group);
    addValue(app, "--device", arguments.device.name, "DEVICE",
             "With hip or cuda, time matrices, experiments and suggested edits on that GPU")
        ->group("Device");
    addLauncherOptions(app, arguments.device);
    addPlanningOptions(app, arguments.planning);
    addEventOptions(app, arguments.events);
    addExportOption(app, arguments.output);
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    return &app;
}

CLI::App* addExec(CLI::App& parent, ExecArguments& arguments) {
    CLI::App& app =
        *parent.add_subcommand("exec", "Build a whole program and run it, with its kernels on the executor");
    app.footer(
        "Words after -- are the program's arguments. With no SOURCE, they are a command that was built with heddle "
        "cc.\nThe program keeps standard output. Heddle writes to standard error, and to the file given with -o.");
    addValue(app, "SOURCE", arguments.files, "", "Sources, objects and libraries, or one Python script");
    addValue(app, "--capture", arguments.captureFolder, "FOLDER", "Write an experiment for each kernel, with its data");
    addRepeated(app, "-k,--kernel", arguments.kernels, "NAME", "Capture only this kernel");
    addValue(app, "--launch", arguments.launch, "N", "Capture the Nth launch of each kernel (default 1)")
        ->check(CLI::PositiveNumber);
    addValue(app, "--capture-limit", arguments.captureMib, "MIB",
             "The size limit for all captured data together (default 512)");
    addValue(app, "--stop-after", arguments.stopAfter, "[N|KERNELS]",
             "End the program after N launches, after the named kernels have run, or with no value, after every kernel "
             "has run");
    addValue(app, "--time-limit", arguments.timeLimit, "SECONDS", "End the program after this long")
        ->check(CLI::PositiveNumber);
    addValue(app, "--device", arguments.device.name, "DEVICE", "cpu (default), hip or cuda; cuda:1 is the second GPU");
    app.add_flag("--no-profile", arguments.device.unprofiled, "Skip the memory profile and the search for races");
    app.add_flag("--only-predict", arguments.onlyPredicts,
                 "Predict each launch's time without running it; the program's results will be wrong");
    app.add_flag("--details", arguments.details, "Show each kernel's memory profile");
    addValue(app, "--trace", arguments.trace, "FILE", "Write the streams and events as a trace, for heddle order");
    addOutputOptions(app, arguments.output);
    addCompileOptions(app, arguments.compile);
    addRepeated(app, "--flag", arguments.buildFlags, "FLAG", "A further flag of hipcc or nvcc, as in --flag=-std=c++20")
        ->group("Compiling");
    for (const auto& [flag, type, help] :
         {std::tuple("-l", "LIBRARY", "Link with a library"), {"-L", "FOLDER", "Search a folder for libraries"}})
        app.add_option_function<std::string>(
               flag,
               [&arguments, prefix = flag](const std::string& value) {
                   arguments.buildFlags.push_back(prefix + value);
               },
               help)
            ->trigger_on_parse()
            ->type_name(type)
            ->group("Compiling");
    return &app;
}

/// Takes what follows `--` off the words of `exec`, and gives `--stop-after` the value `all` where it has none.
std::vector<std::string> takeCommandOfExec(std::vector<std::string>& words) {
    const auto divide = std::ranges::find(words, "--");
    const std::vector<std::string> command(divide == words.end() ? divide : divide + 1, words.end());
    words.erase(divide, words.end());
    const auto stop = std::ranges::find(words, "--stop-after");
    if (stop != words.end() && (stop + 1 == words.end() || stop[1].starts_with('-') || contains(stop[1], ".")))
        words.insert(stop + 1, "all");
    return command;
}

CLI::App* addDevices(CLI::App& parent, DevicesArguments& arguments) {
    CLI::App& app = *parent.add_subcommand("devices", "List toolchains and devices, and why any cannot be used");
    addValue(app, "--toolchain", arguments.toolchain, "CHOICE",
             "Show which compiler this --toolchain value would use for each target");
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
    for (const char* name : {"--output", "--export", "--pack", "--trace"})
        if (const CLI::Option* option = command.get_option_no_throw(name))
            std::ranges::for_each(option->results(), refuseIfInput);
}

int parseAndRun(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow) {
    std::vector<std::string> words(argv + 1, argv + argc);
    const std::string first = words.empty() ? "" : words.front();
    if (first == program::codeServiceCommand)
        return static_cast<int>(serveDeviceCode());
    if (first == "cc" && std::ranges::count(words, "--help") == 0)
        return static_cast<int>(buildAsCompiler({words.begin() + 1, words.end()}));
    const std::vector<std::string> commandOfExec =
        first == "exec" ? takeCommandOfExec(words) : std::vector<std::string>();
    CLI::App app("Heddle: a workbench for tuning GPU kernels. With no command it opens the window.", "heddle");
    app.get_formatter()->column_width(34);
    app.footer("Exit status: 0 done, 1 a check failed (such as a fault or differing outputs), 2 bad input or usage.");
    app.set_version_flag("--version", "heddle " HEDDLE_VERSION);
    app.require_subcommand(0, 1);
    std::optional<std::function<ExitStatus()>> chosen;
    const auto addCommand = [&]<typename Arguments>(CLI::App* (*declare)(CLI::App&, Arguments&),
                                                    ExitStatus (*carryOut)(const Arguments&), Arguments initial = {}) {
        const auto arguments = std::make_shared<Arguments>(std::move(initial));
        declare(app, *arguments)->callback([&chosen, arguments, carryOut] {
            chosen = [=] { return carryOut(*arguments); };
        });
    };
    addCommand(addReport, report);
    addCommand(addDiff, diff);
    addCommand(addRun, run);
    addCommand(addPredict, predict);
    addCommand(addCalibrate, calibrate);
    addCommand(addExec, exec, {.command = commandOfExec});
    app.add_subcommand("cc", "Take the place of hipcc or nvcc in a build, for heddle exec")
        ->prefix_command()
        ->footer("heddle cc takes the usual arguments of hipcc and nvcc, as in: make CC='heddle cc'\nSet HEDDLE_GPU to "
                 "a GPU product or a target to override the build's own target.\n--cmake prints a script that makes a "
                 "CMake project use heddle cc; give its path as CMAKE_PROJECT_INCLUDE.");
    addCommand(addAdvise, advise);
    addCommand(addTune, tune);
    addCommand(addPlan, planGraph);
    addCommand(addOrder, orderEvents);
    addCommand(addWaits, showWaits);
    addCommand(addAnalyze, analyze);
    addCommand(addDevices, devices);

    // Left on, the window's options would also take words that a command does not know.
    WindowArguments windowArguments;
    const auto isCommand = [&](const CLI::App* command) { return argc > 1 && command->get_name() == argv[1]; };
    if (app.get_subcommands(isCommand).empty()) {
        addValue(app, "FILE", windowArguments.files, "", "Files to open in the window");
        addValue(app, "--example", windowArguments.example, "NAME", "Open a bundled example, such as transpose");
        addCompileOptions(app, windowArguments.compile);
    }
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr && words.front() == "exec")
            fail("{}; give a flag for the compiler as --flag=FLAG, and the program's arguments after --", error.what());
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
    } catch (const program::BuildFailure& error) {
        std::cerr << printable(error.what()) << '\n';
    } catch (const std::bad_alloc&) {
        printMessage("out of memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace heddle::commands
