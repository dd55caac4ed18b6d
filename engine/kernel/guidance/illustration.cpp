#include "engine/kernel/guidance/illustration.h"

#include "engine/launch/profile_views.h"
#include "engine/run/profile/layout_replay.h"

namespace heddle {
namespace {

/// A group of lanes takes as many passes as its most crowded bank has words.
std::uint32_t passesOf(const AccessProfile& access) {
    std::map<std::uint32_t, std::uint32_t> crowds;
    for (const LaneMark& mark : laneMarks(access))
        crowds[mark.lane.group] = std::max(crowds[mark.lane.group], mark.crowd);
    std::uint32_t passes = 0;
    for (const auto& [group, crowd] : crowds)
        passes += crowd;
    return passes;
}

std::optional<AccessProfile> underBestLayout(AccessProfile access, const MemoryProfile& profile,
                                             const Suggestion& suggestion) {
    const auto array = std::ranges::find(profile.layouts, access.array, &ArrayLayouts::array);
    if (!access.example || array == profile.layouts.end() || array->alternatives.empty())
        return std::nullopt;
    const bool swizzles = suggestion.remedy && std::holds_alternative<remedy::Swizzle>(*suggestion.remedy);
    const LdsLayout best = std::ranges::min(array->alternatives, {}, [&](const LdsLayout& each) {
        return std::pair(each.passes, each.isSwizzle() != swizzles);
    });
    if (best.rowBytes == 0)
        return std::nullopt;
    for (ExampleRequest::Lane& lane : access.example->lanes)
        lane.offset = relocated(best, static_cast<std::uint32_t>(lane.offset));
    access.example->cost = passesOf(access);
    return access;
}

void addAccess(Illustration& picture, const RunResult& run, const Suggestion& suggestion) {
    std::uint64_t most = 0;
    for (std::size_t launch = 0; launch < run.launches.size(); ++launch) {
        const std::optional<MemoryProfile>& profile = run.launches[launch].memory;
        for (std::size_t i = 0; profile && i < profile->accesses.size(); ++i) {
            const AccessProfile& access = profile->accesses[i];
            const std::uint64_t waste = access.counts.extraPasses() + access.counts.extraSectors();
            if (!access.example || waste <= most ||
                !suggestion.evidence.contains(fmt::format("/launches/{}/memory/accesses/{}", launch, i)))
                continue;
            most = waste;
            picture = {access, underBestLayout(access, *profile, suggestion), profile->waveSize};
        }
    }
}

/// The wait that drains everything for a load on the suggestion's lines, and lies in the most loops.
std::optional<WaitChain> stallingWait(const Listing& listing, const Suggestion& suggestion) {
    std::optional<WaitChain> worst;
    for (const Wait& wait : listing.waits)
        for (const CounterDrain& drain : wait.drains)
            if (drain.isFull() && drain.counter == "vmem_load" && drain.chiefOperation &&
                std::ranges::count(suggestion.lines, listing.instructions.at(*drain.chiefOperation).line) > 0 &&
                (!worst || wait.loopDepth > worst->wait.loopDepth))
                worst = chainOf(listing, wait, drain);
    return worst;
}

} // namespace

Illustration illustrate(const Advice& advice, const Suggestion& suggestion) {
    Illustration picture;
    if (advice.run)
        addAccess(picture, *advice.run, suggestion);
    if (suggestion.kind == SuggestionKind::DrainedLoop || suggestion.kind == SuggestionKind::MissingRestrict)
        for (const Entry& entry : advice.report->entries)
            if (entry.name.function == suggestion.function && entry.listing)
                picture.wait = stallingWait(*entry.listing, suggestion);
    return picture;
}

} // namespace heddle
