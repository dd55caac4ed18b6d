#pragma once

#include "engine/base/json.h"
#include "engine/base/text_file.h"
#include "engine/launch/experiment/experiment.h"

namespace heddle {

namespace plan {
struct Graph;
struct Plan;
struct PlanComparison;
} // namespace plan

namespace order {
struct Orders;
struct OrderComparison;
} // namespace order

namespace analysis {
struct Analysis;
}

namespace program {
struct ProgramResult;
}

namespace stalls {
struct MeasuredWaits;
}

class BinaryFile;
struct Advice;
struct Comparison;
struct MeasuredCounters;
struct Performance;
struct PredictionReport;
struct RunResult;
struct Sweep;
struct TargetSurvey;
struct Workspace;

/// What a file is about. It decides which pane shows the file, and how `diff` and `analyze` treat it.
enum class Topic : std::uint8_t { Kernels, Plan, Trace, Matrix, Analysis, Workspace, Program, Timings, Waits };

struct OpenedSource {
    SourceFile file;
    Encoding encoding = Encoding::Utf8;
};

/// A file whose kind is known, with what it holds in the one member that its kind fills. A trace, a log or a matrix
/// fills none: it may be huge, so it is read later by code that can show progress.
struct OpenedFile {
    Path path;
    Topic topic = Topic::Kernels;
    Message description; ///< Of its kind, such as "a saved report".

    std::shared_ptr<const OpenedSource> source;
    std::shared_ptr<const Experiment> experiment;
    std::shared_ptr<const BinaryFile> binary;
    std::shared_ptr<const CompileReport> report;
    std::shared_ptr<const Comparison> comparison;
    std::shared_ptr<const TargetSurvey> survey;
    std::shared_ptr<const RunResult> run;
    std::shared_ptr<const RunResult> profile; ///< The run that was saved with a report or a comparison.
    std::shared_ptr<const MeasuredCounters> counters;
    std::shared_ptr<const Advice> advice;
    std::shared_ptr<const Sweep> sweep;
    std::shared_ptr<const plan::Graph> graph; ///< As the file has it. One of ONNX operators is not fused yet.
    std::shared_ptr<const plan::Plan> plan;
    std::shared_ptr<const plan::PlanComparison> planComparison;
    std::shared_ptr<const order::Orders> orders;
    std::shared_ptr<const order::OrderComparison> orderComparison;
    std::shared_ptr<const analysis::Analysis> analysis;
    std::shared_ptr<const Workspace> workspace;
    std::shared_ptr<const program::ProgramResult> programResult;
    std::shared_ptr<const PredictionReport> prediction;
    std::shared_ptr<const Performance> performance;
    std::shared_ptr<const stalls::MeasuredWaits> waits;

    bool isCompilable() const { return source || experiment; }
};

/// Recognises a file by its content. One that is empty, damaged or of no kind that Heddle knows is an Error.
/// This only reads: it runs nothing.
OpenedFile openFile(const Path& path);

/// For a whole cache of Triton's, the folder of one kernel in it, which can be run. Any other file comes back as it is.
OpenedFile openKernelOfCache(const OpenedFile& file, const std::string& kernel, const std::string& target);

/// Takes a file to be a trace or a log without looking, since a table whose columns must be named is not recognised.
OpenedFile openAsEvents(const Path& path);

/// Reads a file as source, whatever it holds, so long as that is text.
OpenedSource readSource(const Path& path);

/// The JSON schema of each kind of file that Heddle writes.
std::vector<Json> allSchemas();

} // namespace heddle
