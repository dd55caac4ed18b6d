#pragma once

#include "engine/compile/triton/triton_kernel.h"

namespace heddle {

/// Gives a kernel its parameters, its source's place and the lines of its TTGIR. Throws an Error that names the line.
void readTtgir(std::string_view text, TritonKernel& kernel);

} // namespace heddle
