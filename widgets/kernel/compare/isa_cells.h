#pragma once

#include "engine/code/report/report.h"
#include "widgets/common/table.h"

namespace heddle::widgets {

/// An instruction with its label, indented by its loop depth.
Cell instructionCell(const ListedInstruction& instruction);

} // namespace heddle::widgets
