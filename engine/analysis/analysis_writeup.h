#pragma once

#include "engine/analysis/analysis.h"
#include "engine/base/writeup.h"

namespace heddle::analysis {

Writeup writeupOf(const Analysis& analysis);

} // namespace heddle::analysis
