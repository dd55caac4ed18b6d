#pragma once

#include "engine/run/job/job.h"

#include <map>

namespace heddle {

/// Pairs the buffers that two chains pass to the same parameters: by the parameters' names where both kernels use the
/// same ones, else by their order. What is left over pairs by its own name.
///
/// `other` then gets the contents that `first` starts with, for every pair of equal type and size.
BufferPairs equaliseInputs(const Chain& first, Chain& other);

} // namespace heddle
