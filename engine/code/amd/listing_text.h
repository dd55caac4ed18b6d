#pragma once

#include "engine/code/isa/instruction.h"
#include "engine/target/target.h"

namespace heddle {

/// The generation that a listing's own instructions show it to be of.
CounterScheme counterSchemeOfListing(const std::vector<Instruction>& code);

/// Works out roles, registers, waits and branches for instructions that have only their offsets and their text, as LLVM
/// prints it. Only numbered registers are seen, which is all that loads write.
void describeAmdListing(std::vector<Instruction>& code, CounterScheme scheme);

} // namespace heddle
