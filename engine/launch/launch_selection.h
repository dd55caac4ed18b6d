#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle {

/// Null if the module lacks the kernel that `launch` names.
const KernelSignature* kernelOf(const Launch& launch, const Experiment& experiment, const KernelModule& module);

/// Gives arguments that go by position their parameters' names, and puts all in the parameters' order.
void nameArguments(Launch& launch, const KernelSignature& kernel);

/// The launch of `kernel` in the chain, else among the alternatives. Null if it has none.
Launch* findLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

/// The experiment that runs `kernel`: the whole chain if it is part of it, else its alternative alone. A kernel with
/// neither takes over the launch of a chain of one.
Experiment selectKernel(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

/// Makes sure that `kernel` has a launch with one named argument for each parameter, in order. What is missing
/// gets a first guess from the signature, with a named buffer for each pointer.
Launch& completeLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

void completeArguments(Experiment& experiment, Launch& launch, const KernelSignature& kernel);

/// All of `donor` but its compile options.
Experiment withLaunchesOf(const Experiment& experiment, const Experiment& donor);

/// `other`, with the seed and constants of `inputs`, and with those of its parameters that size the data. A parameter
/// that is compiled into the code, such as a tile size, stays with its own version.
Experiment withInputsOf(const Experiment& other, const Experiment& inputs);

/// What to run beside the current experiment.
struct BaselineRequest {
    const KernelModule* module = nullptr;
    Experiment experiment; ///< With no launches, it takes the current ones.
    std::string kernel;    ///< Empty for the whole chain.
    std::string rival;     ///< The kernel that it is compared with, which must not be a step of the same chain.
    std::vector<Launch> spareLaunches; ///< Further places to look for the kernel's launch.
    /// An earlier version of the same file keeps only its grid, block and dynamic LDS. Another file keeps its arguments
    /// too.
    bool takesCurrentArguments = false;
};

/// The experiment that runs the baseline on the current one's data.
Experiment baselineExperiment(const Experiment& current, const KernelModule& currentModule,
                              const BaselineRequest& request);

/// Throws an Error if both kernels are in the chain, which would then only be compared with itself.
void requireSeparateLaunches(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel,
                             std::string_view counterpart);

/// Whether a launch names its kernel by an expression that has no value, or whose kernel is not compiled yet.
bool hasUnresolvedKernel(const Experiment& experiment, const KernelModule& module);

} // namespace heddle
