#pragma once

#include "engine/run/job/program.h"

namespace heddle::lower {

/// Takes a function in which each result has a register of its own, and gives it few enough to stay in the cache.
///
/// A value used only in its own block gets a temporary, shared with others and written in all lanes. One that outlives
/// its block gets a register of its own, written through Assign, because lanes elsewhere may still need what it holds.
void allocateRegisters(executor::Function& function);

} // namespace heddle::lower
