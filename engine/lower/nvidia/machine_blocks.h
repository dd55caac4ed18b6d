#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/run/profile/machine_code.h"

namespace heddle {

/// The intermediate instruction that a machine instruction was made from.
struct StepOrigin {
    std::uint32_t block = 0;       ///< As probes number them.
    std::uint32_t instruction = 0; ///< Any number of its own.
    std::uint32_t loopDepth = 0;   ///< Of its block.
    std::uint32_t parts = 1;       ///< How many instructions of one kind it becomes. 0 if that varies.
};

/// Adds a function to `machine`, which an assembler may have unrolled and copied parts of. `steps` and `origins` have
/// one entry for each instruction of `code`.
void addByOrigins(MachineCode& machine, const std::vector<Instruction>& code, const std::vector<MachineStep>& steps,
                  const std::vector<std::optional<StepOrigin>>& origins);

} // namespace heddle
