#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// What had to be assumed to give this occupancy, and whether the launch is impossible. A sentence each.
Messages assumptionsOf(const Residency& residency);

enum class NoteScope : std::uint8_t {
    WholeReport,
    OneKernel, ///< Where the target can be chosen, and kernels are analysed as they are looked at.
};

/// Cautions about the report as a whole.
Messages notesOf(const CompileReport& report, NoteScope scope = NoteScope::WholeReport);

} // namespace heddle
