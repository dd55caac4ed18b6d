#pragma once

#include "engine/run/executor/findings.h"
#include "engine/run/executor/memory.h"
#include "engine/run/executor/steps.h"

#include <chrono>

namespace heddle::executor {

struct SearchLimits {
    std::uint64_t workgroups = 0;
    bool isBounded = true; ///< Whether it also stops after a fixed amount of work, which takes about a second.
    std::chrono::steady_clock::time_point deadline;
};

struct SearchOutcome {
    Findings findings;
    std::uint64_t workgroups = 0; ///< How many ran to their ends.
    std::optional<Fault> stoppedBy;
    double effort = 0; ///< As a share of the work of a bounded search.
};

/// Runs the checking build of a launch's kernel on one thread, and looks for races and for what the optimiser would
/// hide. `regions` stay as they are.
SearchOutcome search(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                     const std::vector<Region>& regions, const SearchLimits& limits);

/// For each region, whether the launch's signature says that it may be written.
std::vector<bool> regionsToWatch(const Program& program, const JobLaunch& launch, std::size_t regionCount);

} // namespace heddle::executor
