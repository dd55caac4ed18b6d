#include "engine/run/profile/profile_changes.h"
#include "engine/base/mapped.h"
#include "engine/base/sorting.h"

#include <algorithm>

namespace heddle {
namespace {

std::uint64_t distance(std::uint64_t a, std::uint64_t b) {
    return std::max(a, b) - std::min(a, b);
}

/// For each counter and reason, how often its waits ran.
using WaitsByReason = std::map<std::pair<std::string, std::string>, std::optional<std::uint64_t>>;

WaitsByReason waitFrequencies(const std::vector<WaitProfile>& waits) {
    WaitsByReason sums;
    for (const WaitProfile& wait : waits) {
        std::optional<std::uint64_t>& sum = sums.try_emplace({wait.counter, wait.reason}, 0).first->second;
        sum = sum && wait.executions ? std::optional(*sum + *wait.executions) : std::nullopt;
    }
    return sums;
}

} // namespace

std::uint64_t ArrayChange::costOf(const std::optional<AccessCounts>& counts) const {
    if (!counts)
        return 0;
    if (space == MemorySpace::Shared)
        return counts->passes;
    return space == MemorySpace::Global ? counts->sectors : counts->requests;
}

std::vector<ArrayChange> arrayChanges(const MemoryProfile& before, const MemoryProfile& after) {
    std::map<std::tuple<MemorySpace, std::string, AccessKind>, ArrayChange> rows;
    for (const auto& [profile, side] :
         {std::pair(&before, &ArrayChange::before), std::pair(&after, &ArrayChange::after)}) {
        for (const AccessProfile& access : profile->accesses) {
            const AccessKind kind = access.instruction.kind;
            ArrayChange& row =
                rows.try_emplace({access.space, access.array, kind}, ArrayChange{access.space, access.array, kind})
                    .first->second;
            row.*side = (row.*side).value_or(AccessCounts()) += access.counts;
            row.estimated = row.estimated || access.instruction.basis == Basis::Estimate;
        }
    }
    auto changes = mapped<ArrayChange>(rows, [](auto& row) { return std::move(row.second); });
    stableSort(changes, std::greater(),
               [](const ArrayChange& row) { return distance(row.costOf(row.before), row.costOf(row.after)); });
    return changes;
}

std::optional<std::vector<WaitFrequencyChange>> waitChanges(const MemoryProfile& before, const MemoryProfile& after) {
    if (!before.waits || !after.waits)
        return std::nullopt;
    WaitsByReason earlier = waitFrequencies(*before.waits);
    WaitsByReason later = waitFrequencies(*after.waits);
    for (const auto& row : earlier)
        later.try_emplace(row.first, 0);
    std::vector<WaitFrequencyChange> changes;
    changes.reserve(later.size());
    for (const auto& [key, executions] : later)
        changes.push_back({key.first, key.second, earlier.try_emplace(key, 0).first->second, executions});
    stableSort(changes, std::greater(), [](const WaitFrequencyChange& row) {
        return row.before && row.after ? distance(*row.before, *row.after) : 0;
    });
    return changes;
}

} // namespace heddle
