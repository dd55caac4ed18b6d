#pragma once

#include "engine/code/nvidia/ptx_expansions.h"
#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/lower/nvidia/machine_blocks.h"

namespace heddle::ptx {

/// Where one instruction of the PTX stands.
struct StatementPlace {
    StepOrigin origin;
    std::uint32_t sourceLine = 0;
    const Function* function = nullptr;
};

/// By line of the PTX.
using StatementPlaces = std::map<std::uint32_t, StatementPlace>;

/// For each statement of a function, its basic block, and how deep in loops that lies.
std::vector<StepOrigin> basicBlocksOf(const Function& function);

/// What ptxas made of those kernels.
MachineCode machineCodeOf(const PtxTrace& trace, const StatementPlaces& places, const std::vector<std::string>& kernels,
                          const Target& target);

} // namespace heddle::ptx
