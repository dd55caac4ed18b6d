#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

/// Plays the steps on the arena, and throws an Error if one would read what is not there or if an input or output is
/// lost. It trusts no lifetime, and shares no code with the planner.
void checkPlan(const Plan& plan);

/// Two blocks that share bytes while both are live. Blocks with no size meet nothing.
std::optional<std::pair<std::size_t, std::size_t>> findCollision(const Blocks& blocks, const Offsets& offsets);

} // namespace heddle::plan
