#pragma once

#include "engine/dispatch/experiment.h"
#include "engine/dispatch/kernel_module.h"

namespace heddle {

struct PreparedJob {
    Job job;
    std::vector<std::string> notes; ///< Things that may be mistakes, but do not stop the run.
};

/// Evaluates the experiment's chain of launches for these kernels, and checks it against their signatures and the
/// target.
PreparedJob prepareJob(const Experiment& experiment, const KernelModule& module);

/// The text for each parameter, by name or else by position. Null where none is given.
std::vector<const NamedText*> bindArguments(const std::vector<Parameter>& parameters,
                                            const std::vector<NamedText>& arguments);

/// `name(const float* in, int n)`.
std::string describe(const KernelSignature& kernel);

} // namespace heddle
