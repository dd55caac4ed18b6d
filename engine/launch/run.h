#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/launch/launcher.h"
#include "engine/lower/compile_module.h"

#include <memory>

namespace heddle {

/// A compiled version of the source, and how to launch it.
struct CompiledExperiment {
    std::shared_ptr<const KernelModule> module;
    Experiment experiment;
    /// Its machine code. A GPU needs it, and a profile is checked against it if it is not the distribution's LLVM's.
    std::shared_ptr<const Compiled> code;
};

/// Where and how to run.
struct RunOptions {
    RunSettings settings;
    Launcher launcher;
    Progress progress;
};

/// Brings back enough of the buffers to look at, and so little that a run takes no more memory for it: small ones
/// whole, and of the others a stretch around their first difference.
RunSettings withBuffersToShow(RunSettings settings);

/// For trying and tuning: on the CPU executor a slow launch runs only a sample, unless the user chose the sample.
RunSettings withSampleIfSlow(RunSettings settings);

/// For a job that checks nothing, and only predicts times.
RunSettings onlyPredicting();

/// Compiles what a run with those settings needs.
CompiledExperiment compileExperiment(const CompileRequest& request, const Experiment& experiment,
                                     const RunSettings& settings, const std::stop_token& stop = {});

/// The same for a run on that kind of device, with no prediction.
inline CompiledExperiment compileExperiment(const CompileRequest& request, const Experiment& experiment,
                                            DeviceKind device, const std::stop_token& stop = {}) {
    return compileExperiment(request, experiment, RunSettings{.device = device}, stop);
}

/// The job that runs `subject` on fresh buffers. If `against` is given it runs likewise, and the two are compared with
/// the first one's tolerance.
Job makeJob(const CompiledExperiment& subject, const std::optional<CompiledExperiment>& against,
            const RunSettings& settings, const std::stop_token& stop = {});

/// Makes the job, and has a runner run it.
RunResult runExperiment(const CompiledExperiment& subject, const std::optional<CompiledExperiment>& against,
                        const RunOptions& options, const std::stop_token& stop = {});

} // namespace heddle
