#pragma once

#include "engine/kernel/guidance/advice.h"

namespace heddle {

/// Loom's own two rules, on a report that it wrote. Their evidence points into its document. A table that contradicts
/// itself is an Error.
void applyLoomRules(const LoomOrigin& origin, Advice& advice);

} // namespace heddle
