#pragma once

#include "engine/run/profile/profile.h"

#include <llvm/IR/Instruction.h>

namespace heddle::lower {

/// The operations that an instruction does for each lane, with no line yet. Nothing if it is no arithmetic: moves,
/// comparisons, conversions and the indexing of arrays are not.
std::optional<ArithmeticCount> arithmeticOf(const llvm::Instruction& instruction, std::uint32_t waveSize);

} // namespace heddle::lower
