#pragma once

#include "engine/run/job/opcode.h"
#include "engine/target/banks.h"

#include <llvm/IR/InstrTypes.h>

#include <optional>

namespace heddle::lower {

/// The operands of a buffer instruction, or of a load straight into LDS.
struct BufferCall {
    AccessKind kind = AccessKind::Load;
    executor::AtomicKind atomic = executor::AtomicKind::Add;
    const llvm::Value* data = nullptr;
    const llvm::Value* resource = nullptr; ///< Null where the source is a plain pointer.
    const llvm::Value* pointer = nullptr;
    const llvm::Value* index = nullptr; ///< Of a structured buffer's record.
    const llvm::Value* offset = nullptr;
    const llvm::Value* scalarOffset = nullptr;
    const llvm::Value* lds = nullptr; ///< Where the wave's first lane's part goes.
    std::uint64_t immediateOffset = 0;
    std::uint32_t bytes = 0;
};

/// Nothing if the call is not one of those that the executor runs.
std::optional<BufferCall> bufferCallOf(const llvm::CallBase& call);

} // namespace heddle::lower
