#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace heddle::commands {

enum class ExitStatus : std::uint8_t { Done = 0, Finding = 1, BadInput = 2, Undecided = 3 };

/// The flags of every command that takes source. Those that are given override an experiment's own.
struct CompileArguments {
    std::string target;
    std::string gpu;
    std::string calibration; ///< The text of the file that `--gpu` names, if it names one.
    std::vector<std::string> defines;
    std::vector<std::string> includeFolders;
    std::string optimisation;
    std::optional<std::uint32_t> waveSize;
    std::string processorMode;
    std::vector<std::string> instantiations;
    std::vector<std::string> parameters;
    std::string toolchain;
    std::optional<double> timeLimit;
    bool fastMath = false;
    bool ignoresProject = false;
    bool skipsExpansions = false;
    std::string python;
    bool runsPython = false;
};

struct OutputArguments {
    bool json = false;
    std::string file;
    std::vector<std::string> exports;
};

/// The shape of a launch. A part that the user did not give is empty.
struct ShapeArguments {
    std::string grid;
    std::string block;
    std::string shared;
};

struct ReportArguments {
    std::string file;
    CompileArguments compile;
    OutputArguments output;
    std::string kernel;
    ShapeArguments shape;
    std::string filter;
    bool analyseAll = false;
    bool registers = false;
    bool expansions = false;
    bool waits = false;
    bool isa = false;
    bool ttgir = false;
};

/// The flags of every command that makes a plan.
struct PlanningArguments {
    std::vector<std::string> bindings;
    std::vector<std::string> kept;
    std::string capacity;
    std::string memory;
    std::string optimiser = "sgd";
    std::string precision = "as_given";
    bool isUnfused = false;
    bool recomputes = false;
    bool keepsCache = false;
    std::string alignment;
    std::optional<double> timeLimit;
    bool training = false;

    bool operator==(const PlanningArguments&) const = default;
};

/// The flags of every command that reads a trace or a log.
struct EventArguments {
    std::string split;
    std::vector<std::string> columns;
    std::string dates;
    std::string timeUnit;

    bool operator==(const EventArguments&) const = default;
};

struct DiffArguments {
    std::string before;
    std::string after;
    CompileArguments compile;
    OutputArguments output;
    std::vector<std::string> pairs;
    std::vector<std::string> failOn;
    ShapeArguments shape;
    ShapeArguments afterShape;
    PlanningArguments planning;
    EventArguments events;
    std::string revision;
    std::string filter;
    bool analyseAll = false;
    bool force = false;
    bool isa = false;
    bool skipsRun = false;
};

/// The flags of every command that uses a device.
struct DeviceArguments {
    std::string name = "cpu";
    std::string launcher;
    std::string runner;
    std::string pack;
    bool checkWithCpu = false;
    bool untimed = false;
    std::optional<std::uint32_t> pairs;
    std::optional<std::uint32_t> dispatches;
    bool flushCache = false;
    bool unprofiled = false;
    std::string profiledWorkgroups;
};

struct RunArguments {
    std::string file;
    CompileArguments compile;
    OutputArguments output;
    DeviceArguments device;
    std::string counters;
    bool details = false;
    std::string kernel;
    ShapeArguments shape;
    std::vector<std::string> arguments;
    std::vector<std::string> constants;
    std::string against;
    std::string revision;
    std::string pair;
    ShapeArguments againstShape;
    std::optional<double> relativeTolerance;
    std::optional<double> absoluteTolerance;
    std::vector<std::string> expectations;
    std::vector<std::string> saves;
    std::optional<std::uint32_t> seed;
    std::optional<double> timeLimit;
};

struct PredictArguments {
    RunArguments run;
    std::vector<std::string> gpus;
};

struct CalibrateArguments {
    std::string result;
    std::string gpu;
    std::string toolchain;
    DeviceArguments device;
    OutputArguments output;
};

struct ExecArguments {
    std::vector<std::string> files;
    std::vector<std::string> command; ///< What follows `--`.
    CompileArguments compile;
    OutputArguments output;
    std::vector<std::string> buildFlags;
    DeviceArguments device;
    std::string captureFolder;
    std::vector<std::string> kernels;
    std::uint64_t launch = 1;
    std::optional<std::uint64_t> captureMib;
    std::optional<std::string> stopAfter;
    std::optional<double> timeLimit;
    std::string trace;
    bool details = false;
    bool onlyPredicts = false;
};

struct AdviseArguments {
    RunArguments run;
    std::string filter;
    bool analyseAll = false;
    bool tries = false;
    bool triesAll = false;
};

struct TuneArguments {
    std::string file;
    CompileArguments compile;
    OutputArguments output;
    DeviceArguments device;
    std::optional<std::uint64_t> budget;
    std::size_t jobs = 1;
    bool compileOnly = false;
    bool fresh = false;
    std::optional<double> timeLimit;
};

struct PlanArguments {
    std::string file;
    PlanningArguments planning;
    CompileArguments compile;
    OutputArguments output;
    DeviceArguments device;
    std::string largest;
    std::vector<std::string> lists;
    bool buffers = false;
    bool missed = false;
    bool diagnostics = false;
    bool runs = false;
    bool onlyPlans = false;
};

struct WaitsArguments {
    std::string file;
    std::string baseline;
    std::string prediction;
    std::size_t rows = 10;
    OutputArguments output;
};

struct OrderArguments {
    std::vector<std::string> files;
    std::vector<std::string> faster;
    std::vector<std::string> noWait;
    std::string grouping = "operator";
    DeviceArguments device{.name = ""};
    EventArguments events;
    OutputArguments output;
    std::string trace;
    std::size_t rows = 8;
};

struct AnalyzeArguments {
    std::vector<std::string> files;
    CompileArguments compile;
    PlanningArguments planning;
    EventArguments events;
    OutputArguments output;
    DeviceArguments device;
    std::string goal = "speed";
    std::string experimentFolder;
    std::optional<std::uint32_t> threads;
};

struct DevicesArguments {
    OutputArguments output;
    std::string toolchain;
    DeviceArguments device;
};

struct WindowArguments {
    std::vector<std::string> files;
    std::string example;
    CompileArguments compile;
};

ExitStatus report(const ReportArguments& arguments);
ExitStatus diff(const DiffArguments& arguments);
ExitStatus run(const RunArguments& arguments);
ExitStatus predict(const PredictArguments& given);
ExitStatus calibrate(const CalibrateArguments& arguments);
ExitStatus exec(const ExecArguments& arguments);
/// Takes the words that follow `cc`.
ExitStatus buildAsCompiler(std::vector<std::string> words);
ExitStatus serveDeviceCode();
ExitStatus advise(const AdviseArguments& arguments);
ExitStatus tune(const TuneArguments& arguments);
ExitStatus planGraph(const PlanArguments& arguments);
ExitStatus orderEvents(const OrderArguments& arguments);
ExitStatus showWaits(const WaitsArguments& arguments);
ExitStatus analyze(const AnalyzeArguments& arguments);
ExitStatus devices(const DevicesArguments& arguments);

} // namespace heddle::commands
