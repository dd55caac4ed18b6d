#pragma once

#include "engine/run/executor/deadline.h"
#include "engine/run/executor/executor.h"
#include "engine/run/executor/findings.h"

namespace heddle::executor {

/// Runs the workgroups of one launch on all cores, and adds the launch to `outcome`. Returns the fault that ended it,
/// if one did.
std::optional<Fault> runGrid(const PreparedProgram& program, const JobLaunch& launch,
                             const std::vector<Region>& regions, const ExecutorSettings& settings, Deadline& deadline,
                             ChainOutcome& outcome, Findings& findings);

} // namespace heddle::executor
