#pragma once

#include "engine/dispatch/job.h"

namespace heddle::cpu {

constexpr std::size_t maxPrintedBytes = std::size_t{1} << 20;

/// Runs the job's launches in order, each with its workgroups spread over all cores. The chain ends at the first fault,
/// other than a divergent barrier. Of several faults, that of the lowest workgroup is the one reported.
JobResult execute(const Job& job);

} // namespace heddle::cpu
