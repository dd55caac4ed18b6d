#pragma once

#include "engine/base/progress.h"
#include "engine/run/job/run_result.h"

#include <functional>

namespace heddle {

/// Runs the job in a process of its own, gives the result or the error to `deliver`, and returns what that returns.
/// `deliver` is called there, or here if that process dies: AMD's runtime answers a kernel's bad address by aborting.
/// `heartbeat`, if there is one, is called there four times a second.
int superviseJob(const Job& job, const std::function<int(const RunResult*, const Message& error)>& deliver,
                 const Progress& heartbeat);

} // namespace heddle
