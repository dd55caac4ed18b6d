#include "engine/isa/pending_operations.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

/// Conditional stores that nothing waits for would otherwise pile up, and make the cost quadratic.
constexpr std::size_t mostTrackedPerCounter = 256;

struct CounterSet {
    IsaCounter load, store, sample, bvh, lds, scalar;
};

constexpr CounterSet countersOf(CounterScheme scheme) {
    using enum IsaCounter;
    switch (scheme) {
    case CounterScheme::Gfx9: return {Vm, Vm, Vm, Vm, Lgkm, Lgkm};
    case CounterScheme::Gfx11: return {Vm, Vs, Vm, Vm, Lgkm, Lgkm};
    case CounterScheme::Gfx12: break;
    }
    return {Load, Store, Sample, Bvh, Ds, Km};
}

void addOperation(std::vector<PendingOperation>& operations, const PendingOperation& added) {
    const auto place = std::ranges::lower_bound(operations, added.instruction, {}, &PendingOperation::instruction);
    if (place == operations.end() || place->instruction != added.instruction) {
        operations.insert(place, added);
        if (operations.size() > mostTrackedPerCounter)
            operations.erase(operations.begin());
        return;
    }
    place->ages |= added.ages;
    place->issuedAt = std::max(place->issuedAt, added.issuedAt);
    place->fromEarlierIteration = place->fromEarlierIteration && added.fromEarlierIteration;
}

void dropCompleted(std::vector<PendingOperation>& operations) {
    std::erase_if(operations, [](const PendingOperation& operation) { return operation.ages == 0; });
}

} // namespace

bool PendingOperations::retires(const CounterWait& wait, const PendingOperation& operation) {
    return wait.allowed == 0 || (operation.queue != Queue::Unordered && (operation.ages >> wait.allowed) != 0);
}

void PendingOperations::issue(InstructionIndex index, IsaCounter counter, Queue queue) {
    auto& operations = m_counters.at(static_cast<std::size_t>(counter));
    for (PendingOperation& older : operations)
        if (older.queue == queue)
            older.ages <<= 1;
    dropCompleted(operations);
    addOperation(operations, {.instruction = index, .queue = queue, .issuedAt = m_clock});
}

void PendingOperations::advance(InstructionIndex index, const Instruction& instruction, CounterScheme scheme) {
    const CounterSet counters = countersOf(scheme);
    switch (instruction.role) {
    case Role::VectorLoad: issue(index, counters.load, Queue::VectorMemory); break;
    case Role::VectorStore: issue(index, counters.store, Queue::VectorMemory); break;
    case Role::ImageSample: issue(index, counters.sample, Queue::VectorMemory); break;
    case Role::BvhQuery: issue(index, counters.bvh, Queue::VectorMemory); break;
    case Role::Lds: issue(index, counters.lds, Queue::Lds); break;
    case Role::ScalarMemory:
    case Role::Message: issue(index, counters.scalar, Queue::Unordered); break;
    case Role::FlatLoad:
    case Role::FlatStore:
        issue(index, instruction.role == Role::FlatLoad ? counters.load : counters.store, Queue::VectorMemory);
        issue(index, counters.lds, Queue::Lds);
        break;
    case Role::CacheControl:
        // An invalidation counts as a load and a write-back as a store, except on gfx11, where neither is counted.
        if (scheme != CounterScheme::Gfx11)
            issue(index, instruction.text.starts_with("global_wb") ? counters.store : counters.load,
                  Queue::VectorMemory);
        break;
    default: break;
    }
    for (const CounterWait& wait : instruction.waits) {
        auto& operations = m_counters.at(static_cast<std::size_t>(wait.counter));
        for (PendingOperation& operation : operations)
            if (retires(wait, operation))
                operation.ages &= (std::uint64_t{1} << wait.allowed) - 1;
        dropCompleted(operations);
    }
    // A called function waits for everything but the store counter before it returns.
    if (instruction.flow == Flow::Call)
        for (const IsaCounter counter : {counters.load, counters.sample, counters.bvh, counters.lds, counters.scalar})
            m_counters.at(static_cast<std::size_t>(counter)).clear();
    ++m_clock;
}

bool PendingOperations::merge(const PendingOperations& arriving, bool overBackEdge) {
    const auto before = m_counters;
    for (std::size_t counter = 0; counter < isaCounterCount; ++counter) {
        for (PendingOperation operation : arriving.m_counters[counter]) {
            operation.issuedAt += m_clock - arriving.m_clock;
            operation.fromEarlierIteration = operation.fromEarlierIteration || overBackEdge;
            addOperation(m_counters[counter], operation);
        }
    }
    return m_counters != before;
}

void forEachPendingState(const std::vector<Instruction>& code, const ControlFlow& flow, CounterScheme scheme,
                         const std::function<void(InstructionIndex, const PendingOperations&)>& visit) {
    const std::vector<BasicBlock>& blocks = flow.blocks();
    std::vector<PendingOperations> atEntry(blocks.size());
    std::set<std::uint32_t> ranksToVisit;
    for (const BlockIndex block : flow.order())
        ranksToVisit.insert(flow.rank(block));
    while (!ranksToVisit.empty()) {
        const BlockIndex block = flow.order()[*ranksToVisit.begin()];
        ranksToVisit.erase(ranksToVisit.begin());
        PendingOperations state = atEntry[block];
        for (InstructionIndex i = blocks[block].first; i < blocks[block].end; ++i)
            state.advance(i, code[i], scheme);
        for (const BlockIndex successor : blocks[block].successors)
            if (atEntry[successor].merge(state, flow.isBackEdge(block, successor)))
                ranksToVisit.insert(flow.rank(successor));
    }
    for (BlockIndex block = 0; block < blocks.size(); ++block) {
        PendingOperations state = std::move(atEntry[block]);
        for (InstructionIndex i = blocks[block].first; i < blocks[block].end; ++i) {
            visit(i, state);
            state.advance(i, code[i], scheme);
        }
    }
}

} // namespace heddle
