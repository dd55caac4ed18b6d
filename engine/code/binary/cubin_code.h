#pragma once

#include "engine/code/report/binary_code.h"

namespace heddle {

/// The cubins that a binary holds for a GPU of the target `processor`.
std::shared_ptr<BinaryCode> codeOfCubins(std::vector<std::string> cubins, const std::string& processor,
                                         const std::stop_token& stop);

} // namespace heddle
