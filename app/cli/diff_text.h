#pragma once

#include "engine/code/report/comparison.h"

namespace heddle::commands {

std::string comparisonText(const Comparison& comparison, bool withIsa, bool allowsBetter);

} // namespace heddle::commands
