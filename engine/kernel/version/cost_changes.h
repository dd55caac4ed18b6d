#pragma once

#include "engine/code/report/comparison.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// A count of the executor's in two versions, or in one.
struct CostChange {
    Message name;
    Message unit;  ///< A word for it where room is short, such as "passes".
    Figure before; ///< Unknown if there is no other version.
    std::uint64_t after = 0;
    Trend trend = Trend::Unknown;
    bool isApproximate = false;
    bool isArithmetic = false;
    Message amount;      ///< Such as "2.7× fewer LDS passes". Empty unless it changed.
    Message cause;       ///< Such as "the bank conflict in tile is gone". Empty unless waste accounts for most of it.
    Message explanation; ///< A sentence or two. It may be empty.
    std::uint32_t line = 0; ///< Of the current version, where most of the cost lies.

    bool hasChanged() const { return !amount.empty(); }
};

/// The memory work and the arithmetic of a run's launches, against those of the other version if it has one. The
/// largest change in memory work comes first, and arithmetic last. There are none without a profile.
std::vector<CostChange> costChangesOf(const RunResult& run);

} // namespace heddle
