#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/lower/amd/ir_accesses.h"
#include "engine/lower/amd/tagged_code.h"

namespace heddle::lower {

struct IsaMatch {
    std::vector<Placement> placements;
    /// Memory instructions that no access of the IR accounts for, by their place in the code.
    std::map<InstructionIndex, AddedAccess> added;
};

/// Works out which bytes of a function's accesses each of its memory instructions moves. An instruction names only one
/// of the accesses that were merged into it; the others follow from its width, and from what is left to be moved.
IsaMatch matchToIsa(const llvm::Function& source, const std::vector<IrAccess>& accesses, const TaggedFunction& function,
                    const ControlFlow& flow);

} // namespace heddle::lower
