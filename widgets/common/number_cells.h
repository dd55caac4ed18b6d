#pragma once

#include "widgets/common/table.h"

namespace heddle::widgets {

// Each shows a dash for unknown, and sorts by its number.
Cell countCell(std::optional<double> count, int decimals = 0);
Cell shareCell(std::optional<double> share);
Cell durationCell(std::optional<double> nanoseconds);
Cell sizeCell(std::optional<double> bytes);

} // namespace heddle::widgets
