#pragma once

#include "engine/base/progress.h"
#include "engine/run/job/run_result.h"
#include "engine/run/runner/captured_output.h"
#include "engine/run/runner/checkpoint.h"

namespace heddle {

/// Runs a job in this process. `output` is where its standard output and error go, and so what a GPU prints.
/// Only the CPU executor reports progress, and it does so from any thread.
RunResult runJob(const Job& job, CapturedOutput& output, const Checkpoint& checkpoint, const Progress& progress);

} // namespace heddle
