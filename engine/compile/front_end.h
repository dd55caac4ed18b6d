#pragma once

#include "engine/compile/compile_options.h"
#include "engine/compile/toolchain.h"

namespace heddle {

/// The `clang -cc1` command for these options, with no action, input, output or user folders. Running the front end
/// directly is what allows a precompiled header, which the driver does not offer for device code.
std::vector<std::string> frontEndCommand(const Toolchain& toolchain, const CompileOptions& options,
                                         const std::stop_token& stop);

/// Makes the front end for an AMD target inline and unroll about as nvcc does, which decides what ptxas can merge.
void optimiseAsNvccDoes(std::vector<std::string>& command);

} // namespace heddle
