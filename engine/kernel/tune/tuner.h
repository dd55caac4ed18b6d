#pragma once

#include "engine/kernel/tune/sweep.h"
#include "engine/kernel/version/version.h"

namespace heddle {

struct TuneOptions {
    RunOptions run;
    std::optional<std::uint64_t> budget; ///< In place of the experiment's.
    std::size_t jobs = 1;                ///< How many runners are at work at once.
    bool compileOnly = false;
    bool fresh = false; ///< Whether to drop what an interrupted sweep left.
};

/// Called with the sweep so far, from any thread but from one at a time. `planned` is how many it will have at most.
using SweepProgress = std::function<void(const Sweep& soFar, std::size_t planned)>;

/// Compiles, checks and measures candidates against the baseline. One that fails is a row. It is an Error if the
/// baseline does, or if no runner can be reached; the sweep can then be resumed.
Sweep runSweep(const SourceFile& source, const Experiment& experiment, const CompilerSettings& settings,
               const TuneOptions& options, const SweepProgress& progress = {}, const std::stop_token& stop = {});

/// One candidate, compiled in full.
Version versionOf(const Sweep& sweep, std::size_t candidate, CompilerSettings settings,
                  const std::stop_token& stop = {});

} // namespace heddle
