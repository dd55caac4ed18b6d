#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/target/target.h"

#include <array>
#include <functional>

namespace heddle {

/// Operations of one queue on one counter complete in the order of issue; those of Unordered never promise to.
enum class Queue : std::uint8_t { VectorMemory, Lds, Unordered };

/// The paths on which a pending operation has one age.
struct Trail {
    /// How many later operations of its queue have been issued. Counters have at most 6 bits, and issue stalls when one
    /// is full, so at 64 the operation has completed.
    std::uint32_t age = 0;
    std::int64_t issuedAt = 0;         ///< On the instruction clock, by the shortest of the paths.
    bool fromEarlierIteration = false; ///< Every one of them takes a back edge.

    bool operator==(const Trail&) const = default;
};

/// A memory instruction that may still be in flight, on at least one path to the point of interest.
struct PendingOperation {
    InstructionIndex instruction = 0;
    Queue queue = Queue::VectorMemory;
    std::vector<Trail> trails; ///< Sorted by age.

    bool operator==(const PendingOperation&) const = default;
};

/// An operation that a wait completes, seen over the paths on which it does.
struct RetiredOperation {
    InstructionIndex instruction = 0;
    std::uint32_t distance = 0; ///< Instructions from it to the wait, counting one of the two.
    bool fromEarlierIteration = false;
};

/// The state of the data flow: what each wait counter may be counting.
class PendingOperations {
public:
    /// Sorted by instruction.
    const std::vector<PendingOperation>& on(IsaCounter counter) const {
        return m_counters.at(static_cast<std::size_t>(counter));
    }

    /// What `wait` completes on at least one path.
    std::vector<RetiredOperation> retiredBy(const CounterWait& wait) const;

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
