#pragma once

// A launch to start from, for a kernel that has none: over N elements, or a square or cube of side N.

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/signature.h"

namespace heddle {

/// The value of N.
std::string guessSide(const KernelSignature& kernel);

/// A first guess at a kernel's grid and block. It has no arguments yet.
Launch guessLaunch(const KernelSignature& kernel);

std::string guessArgument(const Parameter& parameter, const KernelSignature& kernel);

} // namespace heddle
