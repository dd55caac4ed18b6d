#pragma once

#include "app/cli/inputs.h"

namespace heddle::commands {

/// The job that the arguments of `run` describe.
Job jobOfRun(RunArguments arguments, const OpenedFile& opened, const RunOptions& options);

/// Writes a job to a file, and says how to run it. `afterwards` is what to do with its result.
ExitStatus packJob(const Job& job, const std::string& path, const OutputArguments& output, std::string_view afterwards);

} // namespace heddle::commands
