#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/lowering.h"

namespace heddle {

/// Evaluates the experiment's chain of launches for these kernels, and checks it against their signatures and the
/// target. Things that may be mistakes, but do not stop the run, become its notes. `code` is the machine code, if
/// there is any, which says how many registers a kernel needs.
Chain buildChain(const Experiment& experiment, const KernelModule& module, const LoweringOptions& lowering,
                 const Compiled* code = nullptr);

/// A chain with no program, which kernels that the executor cannot run have too.
struct ChainOutline {
    Chain chain;
    std::vector<std::string> bufferSpecs; ///< What each buffer was given as.
};

ChainOutline outlineChain(const Experiment& experiment, const KernelModule& module);

/// Throws an Error that lists the names, unless the chain has a buffer or a variable of this one.
void requireBuffer(const Chain& chain, const std::string& name);

/// The text for each parameter, by name or else by position. Null where none is given.
std::vector<const NamedText*> bindArguments(const std::vector<Parameter>& parameters,
                                            const std::vector<NamedText>& arguments);

/// `name(const float* in, int n)`.
std::string describe(const KernelSignature& kernel);

} // namespace heddle
