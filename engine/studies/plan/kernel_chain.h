#pragma once

#include "engine/launch/run.h"
#include "engine/studies/plan/plan.h"

namespace heddle::plan {

/// A step for each launch, with the reads and writes of its compiled kernel. The symbols are the whole parameters that
/// size buffers and are not compiled in.
Graph graphOfChain(const Experiment& experiment, const KernelModule& module, const std::vector<std::string>& kept = {});

/// The experiment with the plan's values for its symbols.
Experiment boundLike(Experiment experiment, const Bindings& bindings);

/// The job that runs the chain from the plan's arena, and beside that with nothing shared.
Job replayJobOf(const Plan& plan, CompiledExperiment run, RunSettings settings, const std::stop_token& stop = {});

/// What a runner made of that job. A chain that faults even with nothing shared is an Error.
ReplayRecord replayOf(const RunResult& result);

} // namespace heddle::plan
