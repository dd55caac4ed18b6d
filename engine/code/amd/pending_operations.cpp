#include "engine/code/amd/pending_operations.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

/// Conditional stores that nothing waits for would otherwise pile up, and make the cost quadratic.
constexpr std::size_t mostTrackedPerCounter = 256;

constexpr std::uint32_t greatestAge = 63;

struct CounterSet {
    IsaCounter load, store, sample, bvh, lds, scalar;
};

constexpr CounterSet countersOf(CounterScheme scheme) {
    using enum IsaCounter;
    switch (scheme) {
    case CounterScheme::Gfx9: return {Vm, Vm, Vm, Vm, Lgkm, Lgkm};
    case CounterScheme::Gfx10:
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
    for (const Trail& trail : added.trails) {
        const auto same = std::ranges::lower_bound(place->trails, trail.age, {}, &Trail::age);
        if (same == place->trails.end() || same->age != trail.age)
            place->trails.insert(same, trail);
        else
            *same = {trail.age, std::max(same->issuedAt, trail.issuedAt),
                     same->fromEarlierIteration && trail.fromEarlierIteration};
    }
}

bool completes(const CounterWait& wait, const PendingOperation& operation, const Trail& trail) {
    return wait.allowed == 0 || (operation.queue != Queue::Unordered && trail.age >= wait.allowed);
}

template <typename Completed> void dropTrails(std::vector<PendingOperation>& operations, const Completed& completed) {
    for (PendingOperation& operation : operations)
        while (!operation.trails.empty() && completed(operation, operation.trails.back()))
            operation.trails.pop_back();
    std::erase_if(operations, [](const PendingOperation& operation) { return operation.trails.empty(); });
}

} // namespace

std::vector<RetiredOperation> PendingOperations::retiredBy(const CounterWait& wait) const {
    std::vector<RetiredOperation> retired;
    for (const PendingOperation& operation : on(wait.counter)) {
        for (const Trail& trail : operation.trails) {
            if (!completes(wait, operation, trail))
                continue;
            const auto distance = static_cast<std::uint32_t>(m_clock - trail.issuedAt);
            if (retired.empty() || retired.back().instruction != operation.instruction)
                retired.push_back({operation.instruction, distance, true});
            retired.back().distance = std::min(retired.back().distance, distance);
            retired.back().fromEarlierIteration = retired.back().fromEarlierIteration && trail.fromEarlierIteration;
        }
    }
    return retired;
}

void PendingOperations::issue(InstructionIndex index, IsaCounter counter, Queue queue) {
    auto& operations = m_counters.at(static_cast<std::size_t>(counter));
    for (PendingOperation& older : operations)
        for (Trail& trail : older.trails)
            trail.age += older.queue == queue ? 1 : 0;
    dropTrails(operations, [](const PendingOperation&, const Trail& trail) { return trail.age > greatestAge; });
    addOperation(operations, {index, queue, {{.issuedAt = m_clock}}});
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
        // An invalidation counts as a load and a write-back as a store, except on gfx10 and gfx11, where neither is
        // counted.
        if (scheme != CounterScheme::Gfx10 && scheme != CounterScheme::Gfx11)
            issue(index, instruction.text.starts_with("global_wb") ? counters.store : counters.load,
                  Queue::VectorMemory);
        break;
    default: break;
    }
    for (const CounterWait& wait : instruction.waits)
        dropTrails(
            m_counters.at(static_cast<std::size_t>(wait.counter)),
            [&](const PendingOperation& operation, const Trail& trail) { return completes(wait, operation, trail); });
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
            for (Trail& trail : operation.trails)
                trail = {trail.age, trail.issuedAt + m_clock - arriving.m_clock,
                         trail.fromEarlierIteration || overBackEdge};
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
