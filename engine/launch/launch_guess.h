#pragma once

// A launch to start from, for a kernel that has none: over N elements, or a square or cube of side N. This goes by the
// signature alone, and launch_fit.h then runs it.

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/signature.h"

namespace heddle {

/// How many factors of N a buffer has: 1, 2 or 3.
std::uint32_t guessRank(const KernelSignature& kernel);
/// The value of N.
std::uint32_t guessSide(const KernelSignature& kernel);
Extent guessBlock(const KernelSignature& kernel);

/// Without its trailing ones: `16, 16`.
std::string extentText(const Extent& extent);

/// A first guess at a kernel's grid and block. It has no arguments yet.
Launch guessLaunch(const KernelSignature& kernel);

/// Whether its name says that it takes the number of threads in a block.
bool takesBlockSize(const Parameter& parameter);

/// A number takes the one of the experiment's `parameters` that has its name, in any letter case.
std::string guessArgument(const Parameter& parameter, const KernelSignature& kernel,
                          const std::vector<NamedText>& parameters);

} // namespace heddle
