#include "engine/code/report/changed_waits.h"

#include "engine/base/sorting.h"

namespace heddle {
namespace {

struct PlacedDrain {
    const Listing* listing = nullptr;
    const Wait* wait = nullptr;
    const CounterDrain* drain = nullptr;
    std::int64_t row = 0;
    bool isUnchanged = false; ///< The other version has the same instruction here.
};

using AlignedSide = std::optional<std::uint32_t> AlignedRow::*;

std::vector<PlacedDrain> drainsOf(const Listing* listing, const std::vector<AlignedRow>& rows, AlignedSide side) {
    std::vector<PlacedDrain> drains;
    if (listing == nullptr)
        return drains;
    std::vector<std::size_t> rowOf(listing->instructions.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (const std::optional<std::uint32_t> index = rows[row].*side)
            rowOf.at(*index) = row;
    for (const Wait& wait : listing->waits) {
        const std::size_t row = rowOf.at(wait.instruction);
        for (const CounterDrain& drain : wait.drains)
            drains.push_back(
                {listing, &wait, &drain, static_cast<std::int64_t>(row), rows.at(row).kind == AlignedRow::Kind::Same});
    }
    return drains;
}

/// The drain on `counter` with the least rank. Null if there is none.
template <typename Rank>
const PlacedDrain* bestOn(const std::vector<PlacedDrain>& drains, const std::string& counter, const Rank& rank) {
    const PlacedDrain* best = nullptr;
    for (const PlacedDrain& each : drains)
        if (each.drain->counter == counter && (best == nullptr || rank(each) < rank(*best)))
            best = &each;
    return best;
}

std::optional<WaitChain> chainIfAny(const PlacedDrain* placed) {
    return placed != nullptr ? std::optional(chainOf(*placed->listing, *placed->wait, *placed->drain)) : std::nullopt;
}

std::int64_t growthOf(const WaitReasonChange& change, WaitCount count) {
    return static_cast<std::int64_t>(change.countAfter(count).value_or(0) - change.countBefore(count).value_or(0));
}

} // namespace

WaitChain chainOf(const Listing& listing, const Wait& wait, const CounterDrain& drain) {
    const auto at = [&](std::optional<InstructionIndex> index) {
        return index ? std::optional(listing.instructions.at(*index)) : std::nullopt;
    };
    const auto chief = std::ranges::find(drain.operations, drain.chiefOperation, &AwaitedOperation::instruction);
    return {at(drain.chiefOperation),
            listing.instructions.at(wait.instruction),
            at(drain.neededBy),
            chief != drain.operations.end() ? chief->distance : drain.distance(),
            drain.allowed,
            drain.reason};
}

std::vector<ChangedWait> changedWaits(const std::vector<WaitReasonChange>& changes, const Listing* before,
                                      const Listing* after, const std::vector<AlignedRow>& rows) {
    const std::vector<PlacedDrain> earlier = drainsOf(before, rows, &AlignedRow::before);
    const std::vector<PlacedDrain> later = drainsOf(after, rows, &AlignedRow::after);
    std::vector<ChangedWait> changed;
    for (const WaitReasonChange& change : changes) {
        if (change.status() == ChangeStatus::Same)
            continue;
        // The version with more of these waits has one that the other lacks. The other shows what it has in that place.
        const bool grew = std::pair(growthOf(change, WaitCount::Actions), growthOf(change, WaitCount::FullDrains)) >=
                          std::pair(0L, 0L);
        const PlacedDrain* leader = bestOn(grew ? later : earlier, change.counter, [&](const PlacedDrain& each) {
            return std::tuple(each.drain->reason != change.reason, each.isUnchanged,
                              -std::int64_t{each.wait->loopDepth});
        });
        const PlacedDrain* follower = bestOn(grew ? earlier : later, change.counter, [&](const PlacedDrain& each) {
            return std::pair(each.drain->reason != change.reason,
                             std::abs(each.row - (leader != nullptr ? leader->row : 0)));
        });
        changed.push_back({change, chainIfAny(grew ? follower : leader), chainIfAny(grew ? leader : follower)});
    }
    // Global loads take the longest, so a change to their waits counts the most.
    stableSort(changed, std::greater(), [](const ChangedWait& each) {
        return (each.change.counter == "vmem_load" ? 4 : 1) * (std::abs(growthOf(each.change, WaitCount::Actions)) +
                                                               std::abs(growthOf(each.change, WaitCount::FullDrains)));
    });
    return changed;
}

} // namespace heddle
