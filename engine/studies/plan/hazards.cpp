#include "engine/studies/plan/hazards.h"

#include <algorithm>
#include <queue>

namespace heddle::plan {
namespace {

struct Access {
    std::size_t step = 0;
    bool writes = false;
};

/// Which buffer had each byte of the arena last.
class Tenants {
public:
    /// Gives those that lose bytes to it.
    std::vector<TensorId> moveIn(TensorId id, std::uint64_t start, std::uint64_t end) {
        std::vector<TensorId> earlier;
        for (auto each = m_byEnd.upper_bound(start); each != m_byEnd.end() && each->second.first < end;) {
            const auto [from, tenant] = each->second;
            earlier.push_back(tenant);
            if (from < start)
                m_byEnd[start] = {from, tenant};
            each->second.first = end;
            each = each->first <= end ? m_byEnd.erase(each) : m_byEnd.end();
        }
        m_byEnd[end] = {start, id};
        return earlier;
    }

private:
    std::map<std::uint64_t, std::pair<std::uint64_t, TensorId>> m_byEnd;
};

Hazard hazardOf(const Access& earlier, bool reads) {
    if (!earlier.writes)
        return Hazard::WriteAfterRead;
    return reads ? Hazard::ReadAfterWrite : Hazard::WriteAfterWrite;
}

} // namespace

std::vector<Barrier> barriersOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    std::vector<const PlannedBuffer*> homes(graph.tensors.size());
    for (const PlannedBuffer& buffer : plan.buffers)
        homes[buffer.tensor] = buffer.offset && buffer.size > 0U ? &buffer : nullptr;
    std::vector<Access> last(graph.tensors.size());
    std::vector<bool> used(graph.tensors.size());
    Tenants tenants;
    std::vector<Barrier> barriers;
    for (std::size_t at = 0; at < graph.steps.size(); ++at) {
        std::map<TensorId, std::pair<bool, bool>> uses;
        for (const TensorId id : graph.steps[at].reads)
            uses[id].first = true;
        for (const TensorId id : graph.steps[at].writes)
            uses[id].second = true;
        for (const auto& [id, use] : uses) {
            const auto [reads, writes] = use;
            std::vector<TensorId> earlier(used[id] && (writes || last[id].writes) ? 1 : 0, id);
            if (const PlannedBuffer* home = homes[id]; !used[id] && home != nullptr)
                earlier =
                    tenants.moveIn(id, home->offset.value_or(0), home->offset.value_or(0) + home->size.value_or(0));
            if (!earlier.empty()) {
                const TensorId latest = std::ranges::max(earlier, {}, [&](TensorId each) { return last[each].step; });
                barriers.push_back({at, id, hazardOf(last[latest], reads), last[latest].step, latest});
            }
            last[id] = {at, writes};
            used[id] = true;
        }
    }
    return barriers;
}

std::vector<const PlannedBuffer*> aliasCandidatesOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    std::vector<bool> observed(graph.tensors.size());
    for (TensorId id = 0; id < graph.tensors.size(); ++id)
        if (graph.tensors[id].isOutput)
            observed[graph.rootOf(id)] = true;
    std::vector<const PlannedBuffer*> candidates;
    for (const PlannedBuffer& buffer : plan.buffers)
        if (plan.tensorOf(buffer).role == Role::Activation && !observed[buffer.tensor])
            candidates.push_back(&buffer);
    std::ranges::sort(candidates, {}, [](const PlannedBuffer* each) { return std::pair(each->first, each->tensor); });
    return candidates;
}

std::vector<std::vector<const PlannedBuffer*>> aliasGroupsOf(const Plan& plan) {
    std::vector<std::vector<const PlannedBuffer*>> groups;
    std::set<std::size_t> free;
    using Busy = std::pair<std::int64_t, std::size_t>;
    std::priority_queue<Busy, std::vector<Busy>, std::greater<>> busy;
    for (const PlannedBuffer* buffer : aliasCandidatesOf(plan)) {
        for (; !busy.empty() && busy.top().first < buffer->first; busy.pop())
            free.insert(busy.top().second);
        const std::size_t group = free.empty() ? groups.size() : free.extract(free.begin()).value();
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].push_back(buffer);
        busy.emplace(buffer->last, group);
    }
    std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
    return groups;
}

} // namespace heddle::plan
