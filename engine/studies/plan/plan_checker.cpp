#include "engine/studies/plan/plan_checker.h"

#include "engine/base/error.h"

#include <algorithm>

namespace heddle::plan {
namespace {

/// Which tensors the arena holds at the moment.
class CheckedArena {
public:
    explicit CheckedArena(const Plan& plan)
        : m_plan(plan), m_homes(plan.graph->tensors.size()), m_held(m_homes.size()) {
        for (const PlannedBuffer& buffer : plan.buffers)
            m_homes.at(buffer.tensor) = &buffer;
    }

    void write(TensorId id) {
        if (isOutside(id) || m_held[id])
            return;
        if (m_homes[id] == nullptr)
            fail("'{}' has no place in the arena", m_plan.graph->tensors[id].name);
        m_held[id] = true;
        const std::uint64_t start = m_homes[id]->offset.value_or(0);
        const std::uint64_t end = start + m_homes[id]->size.value_or(0);
        if (start == end)
            return;
        for (auto other = m_byEnd.upper_bound(start); other != m_byEnd.end() && m_homes[other->second]->offset < end;
             other = m_byEnd.erase(other))
            m_held[other->second] = false;
        m_byEnd[end] = id;
    }

    void require(TensorId id, const Message& when) const {
        if (!isOutside(id) && !m_held[id])
            fail("'{}' is overwritten or not yet written at {}", m_plan.graph->tensors[id].name, when);
    }

private:
    bool isOutside(TensorId id) const {
        const Role role = m_plan.graph->tensors[id].role;
        return role == Role::Weight || role == Role::WeightGradient;
    }

    const Plan& m_plan;
    std::vector<const PlannedBuffer*> m_homes;
    std::vector<bool> m_held;
    std::map<std::uint64_t, TensorId> m_byEnd;
};

void playSteps(const Plan& plan) {
    const Graph& graph = *plan.graph;
    CheckedArena arena(plan);
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (graph.tensors[id].role == Role::Input)
            arena.write(id);
    for (const Step& step : graph.steps) {
        for (const TensorId id : step.reads)
            arena.require(id, step.name);
        for (const TensorId id : step.writes)
            arena.write(id);
        for (const auto* ids : {&step.reads, &step.writes})
            for (const TensorId id : *ids)
                arena.require(id, step.name);
    }
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (graph.tensors[id].role == Role::Input || graph.tensors[id].isOutput)
            arena.require(graph.rootOf(id), phrase("the end"));
}

} // namespace

std::optional<std::pair<std::size_t, std::size_t>> findCollision(const Blocks& blocks, const Offsets& offsets) {
    std::vector<std::tuple<std::int64_t, bool, std::size_t>> events;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        if (blocks[i].size > 0)
            events.insert(events.end(), {{blocks[i].first, false, i}, {blocks[i].last, true, i}});
    std::ranges::sort(events);
    std::map<std::uint64_t, std::size_t> liveByEnd;
    for (const auto& [step, ends, i] : events) {
        const std::uint64_t end = offsets[i] + blocks[i].size;
        if (ends)
            liveByEnd.erase(end);
        else if (const auto other = liveByEnd.upper_bound(offsets[i]);
                 other != liveByEnd.end() && offsets[other->second] < end)
            return std::pair(other->second, i);
        else
            liveByEnd[end] = i;
    }
    return std::nullopt;
}

void checkPlan(const Plan& plan) {
    Blocks blocks;
    Offsets offsets;
    const std::uint64_t arena = plan.arenaBytes.value_or(0);
    for (const PlannedBuffer& buffer : plan.buffers) {
        const Tensor& tensor = plan.tensorOf(buffer);
        if (!buffer.size || !buffer.offset || buffer.size != plan.valueOf(tensor.bytes))
            fail("'{}' does not have the size of its tensor, or has no offset", tensor.name);
        const std::uint64_t size = buffer.size.value_or(0);
        const std::uint64_t offset = buffer.offset.value_or(0);
        if (size > arena || offset > arena - size)
            fail("'{}' lies outside the arena", tensor.name);
        const Block block = tensor.given.value_or(Block{size, buffer.first, buffer.last});
        if (offset % plan.alignment != 0 || offset % block.alignment != 0 ||
            (block.size > 0 && block.fixedOffset && block.fixedOffset != buffer.offset))
            fail("'{}' is not aligned, or is not at its fixed offset", tensor.name);
        blocks.push_back(block);
        offsets.push_back(offset);
    }
    if (const auto pair = findCollision(blocks, offsets))
        fail("'{}' and '{}' share bytes while both are live", plan.tensorOf(plan.buffers[pair->first]).name,
             plan.tensorOf(plan.buffers[pair->second]).name);
    if (plan.fit == Fit::Fits && plan.capacity < arena)
        fail("the arena is larger than the capacity");
    playSteps(plan);
}

} // namespace heddle::plan
