#pragma once

#include "engine/code/isa/instruction.h"

#include <algorithm>

namespace heddle {

/// Loom's names for why a wave waits. Reports of other compilers may hold more, so they are kept as text.
namespace wait_reason {
constexpr std::string_view explicitPacket = "amdgpu.explicit_packet";
constexpr std::string_view resultUsed = "amdgpu.ssa_use";
constexpr std::string_view barrier = "amdgpu.barrier";
constexpr std::string_view registerReused = "amdgpu.read_result_reuse";
constexpr std::string_view memoryOrder = "amdgpu.memory_effect";
constexpr std::string_view programExit = "amdgpu.program_exit";
constexpr std::string_view loopEntryPartial = "amdgpu.loop_entry_derived_ssa_use";
constexpr std::string_view loopEntryFull = "amdgpu.loop_entry_conservative_ssa_use";
constexpr std::string_view loopCarriedPartial = "amdgpu.loop_carried_derived_ssa_use";
constexpr std::string_view loopCarriedFull = "amdgpu.loop_carried_conservative_ssa_use";
constexpr std::string_view unknown = "amdgpu.unknown";
} // namespace wait_reason

struct AwaitedOperation {
    InstructionIndex instruction = 0;
    std::uint32_t distance = 0; ///< Instructions from it to the wait, by the shortest path.
};

/// What a wait instruction does on one of the counters that it names.
struct CounterDrain {
    std::string counter;    ///< Loom's name for the kind of operation that is needed, such as `lds`.
    std::string isaCounter; ///< Such as `lgkmcnt`.
    std::string reason;
    std::uint32_t allowed = 0;          ///< How many operations may stay in flight.
    std::uint32_t outstanding = 0;      ///< How many memory instructions may be in flight ahead of the wait.
    std::uint32_t outstandingLoads = 0; ///< Those of them that load from global memory. It is not saved.
    std::vector<AwaitedOperation> operations;
    std::optional<InstructionIndex> neededBy;
    /// The one of the operations that matters most: that whose result is needed, else the nearest.
    std::optional<InstructionIndex> chiefOperation;

    bool isFull() const { return allowed == 0; }

    /// How many instructions lie between the wait and the nearest of its operations.
    std::optional<std::uint32_t> distance() const {
        if (operations.empty())
            return std::nullopt;
        return std::ranges::min(operations, {}, &AwaitedOperation::distance).distance;
    }
};

struct Wait {
    InstructionIndex instruction = 0;
    std::uint32_t line = 0; ///< 0 if unknown.
    std::uint32_t loopDepth = 0;
    std::vector<CounterDrain> drains;
};

} // namespace heddle
