#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/code/isa/wait.h"
#include "engine/code/nvidia/sass.h"

namespace heddle {

/// Each instruction that waits for a scoreboard, with what may have raised it on any path. docs/code.md has the method.
std::vector<Wait> findScoreboardWaits(const SassFunction& function, const ControlFlow& flow);

} // namespace heddle
