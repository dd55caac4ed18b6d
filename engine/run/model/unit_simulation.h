#pragma once

#include "engine/run/model/memory_system.h"

namespace heddle::model {

/// Where the waves' time went at one instruction, in cycles and with the turns that were skipped.
struct StepTime {
    double all = 0;
    double waiting = 0;                 ///< On its counters, or at its barrier.
    StepKind awaited = StepKind::Other; ///< What that was for.
};

/// What one unit takes for its part of a launch, in cycles.
struct UnitOutcome {
    double cycles = 0;
    std::array<double, resourceCount> busy{};
    std::vector<StepTime> steps; ///< In proportion only.
};

/// Issues the machine instructions of `groups` workgroups on one unit. A few rounds of them are simulated, and the rest
/// taken to go at the same pace.
UnitOutcome simulateUnit(const UnitSetting& setting, const MachineCode& machine, const GridSample& sample,
                         const Sharing& sharing, double groups);

} // namespace heddle::model
