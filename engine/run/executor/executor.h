#pragma once

#include "engine/base/progress.h"
#include "engine/run/executor/memory.h"
#include "engine/run/executor/steps.h"
#include "engine/run/job/chain.h"

namespace heddle::executor {

constexpr std::size_t maxPrintedBytes = std::size_t{1} << 20;

struct ExecutorSettings {
    TimeLimit timeLimit;
    /// How many workgroups of each launch are profiled, if the program has a table for that.
    std::uint64_t profiledWorkgroups = 0;
    /// Fewer are, where so many would take long.
    bool boundsProfile = false;
    /// Runs only those, so that the buffers mean nothing afterwards.
    bool onlyProfiled = false;
    /// Where each buffer lies. If they are given they are neither filled nor handed back.
    std::vector<char*> storage;
    /// How many are searched for races, if the program has a checking build.
    std::uint64_t searchedWorkgroups = 0;
    /// Unless this is set, the search also ends after about a second.
    bool searchesWithoutBound = false;
    /// As in RunSettings.
    std::optional<std::uint64_t> workBudget;
    /// An access just outside its buffer or array is reported, reads zeros or writes nothing, and does not end the
    /// launch.
    bool goesOnPastOverruns = false;
    /// Any thread may call it.
    Progress progress;
};

/// Runs the chain's launches in order, each with its workgroups spread over all cores. It ends at the first fault that
/// the hardware would not run past. Of several faults, that of the lowest workgroup is the one reported.
ChainOutcome execute(const Chain& chain, const ExecutorSettings& settings);

/// Runs one launch on memory that outlives it, whose arguments hold their addresses already. It gives no buffers.
ChainOutcome executeOn(const PreparedProgram& program, const JobLaunch& launch, std::vector<Region>& regions,
                       const ExecutorSettings& settings);

} // namespace heddle::executor
