#pragma once

#include "engine/isa/control_flow.h"
#include "engine/target/target.h"

#include <array>
#include <functional>

namespace heddle {

/// Operations of one queue on one counter complete in the order of issue; those of Unordered never promise to.
enum class Queue : std::uint8_t { VectorMemory, Lds, Unordered };

/// A memory instruction that may still be in flight, on at least one path to the point of interest.
struct PendingOperation {
    InstructionIndex instruction = 0;
    Queue queue = Queue::VectorMemory;
    /// Bit n is set if on some path n later operations of its queue have been issued. Counters have at most 6 bits, and
    /// issue stalls when one is full, so an operation that is shifted out has completed.
    std::uint64_t ages = 1;
    std::int64_t issuedAt = 0;         ///< On the instruction clock, by the shortest path.
    bool fromEarlierIteration = false; ///< Every such path takes a back edge.

    bool operator==(const PendingOperation&) const = default;
};

/// The state of the data flow: what each wait counter may be counting.
class PendingOperations {
public:
    /// Sorted by instruction.
    const std::vector<PendingOperation>& on(IsaCounter counter) const {
        return m_counters.at(static_cast<std::size_t>(counter));
    }

    /// Instructions between an operation and the present one, counting one of the two.
    std::uint32_t distanceOf(const PendingOperation& operation) const {
        return static_cast<std::uint32_t>(m_clock - operation.issuedAt);
    }

    /// Whether `wait` completes `operation` on at least one path.
    static bool retires(const CounterWait& wait, const PendingOperation& operation);

    void advance(InstructionIndex index, const Instruction& instruction, CounterScheme scheme);

    /// Adds what arrives over one edge. Returns whether anything changed.
    bool merge(const PendingOperations& arriving, bool overBackEdge);

private:
    void issue(InstructionIndex index, IsaCounter counter, Queue queue);

    std::array<std::vector<PendingOperation>, isaCounterCount> m_counters;
    std::int64_t m_clock = 0;
};

/// Solves the data flow, then calls `visit` for every instruction in order with the state just ahead of it.
void forEachPendingState(const std::vector<Instruction>& code, const ControlFlow& flow, CounterScheme scheme,
                         const std::function<void(InstructionIndex, const PendingOperations&)>& visit);

} // namespace heddle
