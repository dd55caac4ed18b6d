#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/code/isa/wait.h"
#include "engine/target/target.h"

namespace heddle {

/// One entry for each memory-wait instruction of a function, in order. docs/wait-reasons.md gives the rules.
std::vector<Wait> findWaits(const std::vector<Instruction>& code, const ControlFlow& flow, CounterScheme scheme);

/// Marks the waits whose source line spells a wait, directly or through a macro of the same file.
void markAuthoredWaits(std::vector<Instruction>& code, const std::vector<bool>& linesThatWait);

/// For each line of `source`, counted from 1, whether it spells a wait.
std::vector<bool> findLinesThatWait(std::string_view source);

/// Whether two sorted lists of register units share one.
bool overlap(const std::vector<RegisterUnit>& first, const std::vector<RegisterUnit>& second);

} // namespace heddle
