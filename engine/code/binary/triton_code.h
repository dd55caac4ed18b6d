#pragma once

#include "engine/code/report/binary_code.h"

namespace heddle {

/// The kernels of a Triton cache for one target, as one library. `codeOf` reads one kernel's binary.
std::shared_ptr<BinaryCode> codeOfTritonKernels(const std::vector<const TritonKernel*>& kernels,
                                                const std::function<std::shared_ptr<BinaryCode>(std::string)>& codeOf);

} // namespace heddle
