#pragma once

#include "engine/run/native/emitter.h"
#include "engine/run/native/methods.h"

namespace heddle::executor::native {

/// For any operation but those of control. Gives its results.
std::vector<Contents> emitOperation(Emitter& emitter, const Operation& operation, const Method& method,
                                    std::vector<Contents> operands);

/// The mask of the active lanes in which bit 0 of `condition` is set.
llvm::Value* emitVote(Emitter& emitter, const Contents& condition);

} // namespace heddle::executor::native
