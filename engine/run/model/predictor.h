#pragma once

#include "engine/run/executor/steps.h"
#include "engine/run/job/run_result.h"
#include "engine/run/model/lazy_memory.h"

namespace heddle {
struct Performance;
} // namespace heddle

namespace heddle::model {

/// The time of one launch among others that follow it at once, with warm caches. Its arguments hold their addresses.
/// Throws an Error that says why there is none.
Prediction predictLaunch(const executor::PreparedProgram& program, const JobLaunch& launch, LazyMemory& memory,
                         const Performance& gpu);

/// Gives each launch of a chain's result the time that `heddle run` would measure, or else a note that says why not.
void addPredictions(RunResult& result, const Chain& chain);

} // namespace heddle::model
