#pragma once

#include "engine/kernel/version/cost_changes.h"
#include "engine/kernel/version/side_by_side.h"

namespace heddle {

/// Whether a version is still right.
enum class Correctness : std::uint8_t {
    Unchecked, ///< Nothing ran, or what ran cannot tell.
    Runs,      ///< It has no fault, and there is nothing to compare its outputs with.
    Agrees,
    Doubtful, ///< Something went wrong that may be the guessed launch's or the baseline's doing.
    Wrong,    ///< Its outputs differ, or it has a fault.
};

/// The predicted time of the waits for one reason that has changed.
struct WaitCost {
    std::size_t wait = 0; ///< Among the view's changed waits.
    std::optional<double> before;
    std::optional<double> after;
};

/// The answer to the first three questions about a version: is it right, is it better, and why.
struct Verdict {
    Correctness correctness = Correctness::Unchecked;
    Message outputs;        ///< Such as "Outputs agree on a sample".
    Message detail;         ///< What differs, what the fault is, or what the sample was. It has no full stop.
    std::uint32_t line = 0; ///< Of the fault.
    std::string file;       ///< The header that lines are of. Empty for the source itself.

    Messages cautions; ///< Sentences on why the comparison may show less than it seems to.
    Message whyNoTime; ///< A sentence, if a time could not be predicted.

    Message change; ///< What changed most. It has no full stop.
    Trend trend = Trend::Unknown;
    Message basis; ///< Where the change's figures come from.
    std::vector<CostChange> costs;
    std::optional<Prediction> prediction; ///< Of the launch that takes longest.
    std::optional<Prediction> baselinePrediction;
    std::vector<WaitCost> waitCosts; ///< One for each changed wait, the largest change in time first.
    /// The run's profiles alone, for comparing a later version with. Null if nothing ran.
    std::shared_ptr<const RunResult> counts;

    /// What has changed since a version that is newer than the baseline. It is mostly empty.
    Message recentChange;
    Trend recentTrend = Trend::Unknown;

    /// Nothing about a version that may be wrong is called better.
    bool allowsBetter() const { return correctness < Correctness::Doubtful; }

    /// All of it in a line of text.
    Message sentence() const;
};

/// Of a run that has faults: the one that ended it, else the first.
const Fault& chiefFaultOf(const RunResult& run);

/// Whether two versions were compared, and agree only because neither wrote to a buffer.
bool neitherVersionWrote(const RunResult& run);

/// Either may be null. `whyNoRun` is for a run that could not be made.
Verdict verdictOf(const SideBySide* view, const RunResult* run, const Message& whyNoRun = {});

/// Fills in the recent change, if the memory work differs from that of the version with this label.
void addRecentChange(Verdict& verdict, const Verdict& earlier, const std::string& label);

} // namespace heddle
