#pragma once

#include "engine/run/job/program.h"

namespace heddle::ptx {

/// Orders blocks as the executor needs them: each behind all that lead to it, and each loop in one piece that ends in
/// its only jump back. Blocks that the first does not lead to are dropped.
void orderBlocks(executor::Function& function);

} // namespace heddle::ptx
