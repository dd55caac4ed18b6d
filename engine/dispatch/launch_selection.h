#pragma once

#include "engine/dispatch/experiment.h"
#include "engine/dispatch/kernel_module.h"

namespace heddle {

/// The launch of `kernel` in the chain, else among the alternatives. Null if it has none.
Launch* findLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

/// The experiment that runs `kernel`: the whole chain if it is part of it, else its alternative alone. A kernel with
/// neither takes over the launch of a chain of one.
Experiment selectKernel(const Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

/// The launches that were written for `from`, fitted to another version of the source. A source's only kernel stands in
/// for one that it lacks, and arguments follow parameters that were renamed or dropped.
Experiment fitToVersion(const Experiment& experiment, const KernelModule& from, const KernelModule& to);

/// Makes sure that `kernel` has a launch with one named argument for each parameter, in order, and that each buffer
/// has a name. What is missing gets a first guess from the signature.
Launch& completeLaunch(Experiment& experiment, const KernelModule& module, const KernelSignature& kernel);

/// `other`, but on the buffers, constants and seed of `inputs`, so that both start from equal data.
Experiment withInputsOf(const Experiment& other, const Experiment& inputs);

} // namespace heddle
