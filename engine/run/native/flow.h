#pragma once

#include "engine/run/native/methods.h"

#include <llvm/ADT/BitVector.h>

#include <map>
#include <set>

namespace heddle::executor::native {

using BlockSet = std::set<std::uint32_t>;

/// What holds whenever a wave enters a block. Divergent lanes wait at their own blocks and the earliest runs next, just
/// as in the interpreter. Knowing where they can wait tells which registers may be overwritten whole.
struct BlockFlow {
    bool isReached = false;
    bool isLoopHeader = false;
    llvm::BitVector live;             ///< The registers that a lane will read from here on.
    BlockSet waiting;                 ///< The later blocks that other lanes may be waiting at.
    llvm::BitVector heldBack;         ///< The registers that those lanes will read.
    std::map<Register, Shape> shapes; ///< Of the registers that any lane will read.
};

/// Nothing if the kernel is better left to the interpreter.
std::optional<std::vector<BlockFlow>> flowOf(const NativeRequest& request);

/// The last operation of a block that can be reached.
const Operation& endOf(const Block& block);

/// The blocks that a control operation can send lanes to.
BlockSet targetsOf(const Operation& end);

/// The blocks that may run next, in order, once lanes have gone to some of `targets` while others may be at `waiting`.
BlockSet candidatesOf(const BlockSet& targets, const BlockSet& waiting);

} // namespace heddle::executor::native
