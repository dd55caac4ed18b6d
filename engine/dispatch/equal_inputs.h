#pragma once

#include "engine/dispatch/job.h"

#include <map>

namespace heddle {

/// For each buffer of one job, by name, the buffer of another that plays the same part.
using BufferPairs = std::map<std::string, std::string>;

/// Pairs the buffers that two jobs pass to the same parameters: by the parameters' names where both kernels use the
/// same ones, else by their order. What is left over pairs by its own name.
///
/// `other` then gets the contents that `first` starts with, for every pair of equal type and size.
BufferPairs equaliseInputs(const Job& first, Job& other);

} // namespace heddle
