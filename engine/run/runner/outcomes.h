#pragma once

#include "engine/run/job/run_result.h"

namespace heddle {

/// Sums up and digests the buffers, and keeps their contents for comparing.
RunResult resultOf(const Chain& chain, ChainOutcome outcome);

void checkExpectations(RunResult& result, const Job& job);
/// Fills in `result.againstChecks`.
void compareBuffers(RunResult& result, const RunResult& other, const Job& job);

/// Refuses a job whose buffers would not fit in this machine's memory.
void checkHostMemory(const Job& job);

} // namespace heddle
