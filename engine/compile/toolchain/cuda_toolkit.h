#pragma once

#include "engine/compile/toolchain/toolchain.h"

namespace heddle {

/// The CUDA toolkits that the environment names or that lie in the usual places, usable or not.
std::vector<Toolchain> findCudaToolkits(const std::stop_token& stop);

/// `choice` is the folder of a toolkit. Anything else that chooseToolchain takes means the first that is found, and
/// `llvm` leaves its nvcc out.
Toolchain chooseCudaToolkit(const Target& target, const std::string& choice, const std::stop_token& stop);

/// nvdisasm, from a toolkit or else from `PATH`.
std::optional<Path> findDisassembler(const std::stop_token& stop);

bool hasCudaToolkit(const Target& target, const std::string& choice, const std::stop_token& stop);

/// The distribution's clang alone, which has no `root`. With Heddle's own headers it makes PTX, and no machine code.
Toolchain cudaWithNoToolkit(const std::stop_token& stop);

} // namespace heddle
