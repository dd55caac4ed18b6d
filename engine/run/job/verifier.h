#pragma once

#include "engine/run/job/program.h"

namespace heddle::executor {

/// Throws an Error that names the first operation whose settings do not suit its opcode, or that refers to a register,
/// a block or a table entry that does not exist. The executor checks none of this again as it runs.
void verify(const Program& program);

} // namespace heddle::executor
