#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/run/job/run_result.h"

namespace heddle {

enum class CandidateStatus : std::uint8_t {
    Compiled, ///< It compiled, and was not run.
    Checked,  ///< Its output agrees with the baseline's.
    Duplicate,
    CannotLaunch,
    Wrong,
    Failed,
};

enum class SweepBasis : std::uint8_t { Timing, Executor, Report };

constexpr auto namesOf(CandidateStatus /*status*/) {
    return std::to_array<std::string_view>({"compiled", "checked", "duplicate", "cannot_launch", "wrong", "failed"});
}

constexpr auto namesOf(SweepBasis /*basis*/) {
    return std::to_array<std::string_view>({"timing", "executor", "report"});
}

/// One set of values for the tuned parameters, and what came of it.
struct Candidate {
    std::vector<NamedText> values;
    CandidateStatus status = CandidateStatus::Failed;
    Message problem;
    std::string digest; ///< Of its code and its launches.
    std::optional<std::size_t> duplicateOf;
    Metrics metrics; ///< Of a chain, the worst among its kernels.
    Figure sharedPasses;
    Figure globalSectors;
    bool countsEstimated = false;
    std::optional<double> predictedNs;
    std::optional<double> timeNs;
    std::optional<SpeedComparison> speed; ///< Against the baseline, on the same device in the same job.
    bool bestTradeOff = false;            ///< Untimed, no other is as good in every figure and better in one.

    bool works() const { return status == CandidateStatus::Compiled || status == CandidateStatus::Checked; }

    /// Such as `TILE=64 DEPTH=8`.
    std::string label() const;
    /// LDS passes and global sectors together.
    Figure memoryWork() const;
};

/// How many runners may be at work at once.
constexpr std::size_t mostSweepJobs = 256;

struct Sweep {
    SourceFile source;
    Experiment experiment;
    SweepBasis basis = SweepBasis::Report;
    std::string device;
    Figure spaceSize;
    bool exhaustive = false;
    std::size_t resumed = 0;
    std::vector<Candidate> candidates;           ///< The first is the baseline, with the experiment's own values.
    std::optional<std::size_t> best;             ///< Absent until the sweep has ended.
    std::optional<SpeedComparison> confirmation; ///< Of the best against the baseline, in a job of its own.
    Messages notes;
    Message predictionLabel; ///< Empty unless times were predicted.

    /// Places among the candidates: those that work from the best down, then the rest.
    std::vector<std::size_t> ranking() const;
    /// Whether that candidate is the best, or where no time is predicted, one of the best trade-offs.
    bool isMarked(std::size_t index) const;
    bool hasPredictions() const;
};

void markBestTradeOffs(std::vector<Candidate>& candidates);

} // namespace heddle
