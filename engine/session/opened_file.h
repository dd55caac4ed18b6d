#pragma once

#include "engine/launch/measured_counters.h"
#include "engine/launch/run.h"
#include "engine/kernel/guidance/advice.h"
#include "engine/base/text_file.h"
#include "engine/code/report/comparison.h"
#include "engine/kernel/tune/sweep.h"
#include "engine/kernel/version/target_survey.h"

#include <variant>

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
} // namespace analysis

struct Workspace;

/// A sparse matrix. It may be huge, so it is read only by what can show progress.
struct OpenedMatrix {
    Path path;
};

/// Likewise a trace or a log.
struct OpenedEvents {
    Path path;
};

struct OpenedSource {
    SourceFile file;
    Encoding encoding = Encoding::Utf8;
};

using OpenedFile =
    std::variant<OpenedSource, Experiment, CompileReport, Comparison, RunResult, MeasuredCounters,
                 std::shared_ptr<const BinaryFile>, TargetSurvey, Advice, Sweep, std::shared_ptr<const plan::Graph>,
                 std::shared_ptr<const plan::Plan>, std::shared_ptr<const plan::PlanComparison>, OpenedEvents,
                 std::shared_ptr<const order::Orders>, std::shared_ptr<const order::OrderComparison>, OpenedMatrix,
                 std::shared_ptr<const analysis::Analysis>, std::shared_ptr<const Workspace>>;

/// Recognises a file by its content. One that is empty, damaged or of no kind that Heddle knows is an Error.
/// This only reads: it runs nothing.
OpenedFile openFile(const Path& path);

/// Reads a file as source, whatever it holds, so long as that is text.
OpenedSource readSource(const Path& path);

/// Such as "a saved report", for messages.
std::string_view describeKind(const OpenedFile& file);

} // namespace heddle
