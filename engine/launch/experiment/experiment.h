#pragma once

#include "engine/code/report/report.h"
#include "engine/compile/source/compile_options.h"
#include "engine/launch/experiment/expression.h"
#include "engine/run/data/buffer_check.h"
#include "engine/run/job/chain.h"

namespace heddle {

/// One launch as the user wrote it. Every value is text, to be evaluated with the experiment's parameters.
struct Launch {
    std::string kernel;
    std::string grid = "1";  ///< One to three expressions, separated by commas.
    std::string block = "1"; ///< Empty for the one that the kernel requires.
    std::string shared = "0";
    std::vector<NamedText> arguments; ///< Those with no name go by position.

    bool operator==(const Launch&) const = default;
};

struct TuningAxis {
    std::string parameter;
    std::vector<std::string> values;

    bool operator==(const TuningAxis&) const = default;
};

constexpr std::uint64_t defaultBudget = 100;
constexpr std::uint64_t largestBudget = 10000;

/// The values to try for some of the parameters.
struct Tuning {
    std::vector<TuningAxis> axes;
    std::vector<std::string> constraints;
    std::uint64_t budget = defaultBudget; ///< The most candidates to try.

    bool operator==(const Tuning&) const = default;
};

/// What to compile, how to launch it and on what data. docs/experiments.md describes the file.
struct Experiment {
    Path folder;         ///< Relative paths start here. It is not saved.
    std::string comment; ///< The file's opening comment lines.
    std::string title;
    std::string description;
    std::string source;
    std::string baseline; ///< Another source, which the window compares with.
    CompileOptions options;
    std::vector<NamedText> parameters;
    std::vector<NamedText> buffers;
    std::vector<NamedText> constants;
    std::vector<NamedText> pointers;     ///< For a buffer or a constant, the pointers that it holds.
    std::vector<Launch> launches;        ///< Run in order, on the same buffers.
    std::vector<Launch> alternatives;    ///< Launches of other kernels, each of which can run in place of the chain.
    std::vector<NamedText> expectations; ///< For a buffer, what it should hold afterwards.
    Tolerance tolerance;
    std::uint64_t seed = 0;
    std::optional<double> timeLimitSeconds; ///< Without one, a run goes on for as long as it makes progress.
    Tuning tuning;

    /// The options with parameters substituted, folders made absolute, and the launches' template kernels added.
    CompileOptions resolvedOptions() const;
    /// The shapes of the chain's launches, and then of the alternatives.
    std::vector<LaunchShape> launchShapes() const;
    /// The same experiment with its relative paths rewritten for a file in `newFolder`.
    Experiment movedTo(const Path& newFolder) const;

    bool operator==(const Experiment&) const = default;
};

/// A parameter that has no value of its own gets the first.
void addTuningAxis(Experiment& experiment, const std::string& parameter, const std::vector<std::string>& values);

/// All that its buffers, constants and arguments are given as, to look for a parameter in.
std::string textOfData(const Experiment& experiment);

Extent evaluateExtent(Evaluator& evaluator, std::string_view text, const Message& what);

/// Splits `name=text`. The name is empty if the text does not start with one.
NamedText splitNamed(std::string_view text);

/// Replaces the item of that name, or adds one.
void setNamed(std::vector<NamedText>& items, const NamedText& item);
const NamedText* findNamed(const std::vector<NamedText>& items, std::string_view name);

} // namespace heddle
