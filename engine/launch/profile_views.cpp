#include "engine/launch/profile_views.h"
#include "engine/base/mapped.h"
#include "engine/base/sorting.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

std::uint64_t workOf(const AccessCounts& counts) {
    return counts.passes + counts.sectors;
}

std::uint64_t wasteOf(const AccessCounts& counts) {
    return counts.extraPasses() + counts.extraSectors();
}

/// The profile is of the distribution's back end. Where the listing is another's, a wait is known by its line and
/// reason.
void addExecutions(const std::vector<WaitProfile>& waits, const Listing& listing, std::vector<Figure>& executions) {
    std::map<std::uint32_t, const WaitProfile*> byOrdinal;
    std::map<std::pair<std::uint32_t, std::string_view>, const WaitProfile*> byPlace;
    bool sameCode = true;
    for (const WaitProfile& wait : waits) {
        if (wait.function != listing.name.function)
            continue;
        byOrdinal.emplace(wait.ordinal, &wait);
        byPlace.emplace(std::pair(wait.line, std::string_view(wait.reason)), &wait);
        sameCode = sameCode && wait.ordinal < listing.waits.size() &&
                   listing.instructions.at(listing.waits[wait.ordinal].instruction).text == wait.instruction;
    }
    for (std::uint32_t i = 0; i < executions.size(); ++i) {
        const Wait& wait = listing.waits[i];
        const WaitProfile* counted = sameCode ? byOrdinal[i] : nullptr;
        if (!sameCode && !wait.drains.empty())
            counted = byPlace[{wait.line, wait.drains.front().reason}];
        if (counted != nullptr && counted->executions)
            executions[i] = executions[i].value_or(0) + *counted->executions;
    }
}

} // namespace

std::vector<AccessGroup> groupAccesses(const MemoryProfile& profile) {
    const auto keyOf = [](const AccessProfile& access) {
        const MemoryInstruction& instruction = access.instruction;
        return std::tuple(instruction.line, instruction.header, instruction.mnemonic, instruction.kind,
                          instruction.doubt, access.space, access.array, access.evidence,
                          access.example ? access.example->cost : 0);
    };
    std::map<decltype(keyOf({})), std::size_t> places;
    std::vector<AccessGroup> groups;
    for (const AccessProfile& access : profile.accesses) {
        const auto [place, added] = places.try_emplace(keyOf(access), groups.size());
        if (added)
            groups.push_back({access, 0});
        else
            groups[place->second].access.counts += access.counts;
        ++groups[place->second].instructions;
    }
    stableSort(groups, std::greater(), [](const AccessGroup& group) { return wasteOf(group.access.counts); });
    return groups;
}

std::map<std::uint32_t, LineHeat> heatByLine(const RunResult& run, std::string_view header) {
    std::map<std::uint32_t, LineHeat> heat;
    for (const LaunchResult& launch : run.launches)
        if (launch.memory && launch.sourceFile == header)
            for (const AccessProfile& access : launch.memory->accesses)
                if (access.instruction.line != 0 && workOf(access.counts) > 0)
                    heat[access.instruction.line].totals.add(access);
    std::uint64_t busiest = 0;
    std::uint64_t total = 0;
    for (const auto& line : heat) {
        busiest = std::max(busiest, workOf(line.second.totals.all()));
        total += workOf(line.second.totals.all());
    }
    for (auto& [line, entry] : heat) {
        const auto work = static_cast<double>(std::max<std::uint64_t>(workOf(entry.totals.all()), 1));
        entry.share = work / std::max(static_cast<double>(busiest), work);
        entry.totalShare = work / std::max(static_cast<double>(total), work);
        entry.wasteShare =
            static_cast<double>(wasteOf(entry.totals.allShared()) + wasteOf(entry.totals.allGlobal())) / work;
    }
    return heat;
}

std::map<std::uint32_t, double> timeSharesByLine(const RunResult& run, std::string_view header) {
    constexpr double leastShare = 0.02;
    const double total = run.predictedNanoseconds().value_or(0);
    std::map<std::uint32_t, double> shares;
    for (const LaunchResult& launch : run.launches)
        if (total > 0 && launch.prediction && launch.sourceFile == header)
            for (const LineTime& line : launch.prediction->lines)
                shares[line.line] += line.nanoseconds / total;
    std::erase_if(shares, [&](const auto& each) { return each.first == 0 || each.second < leastShare; });
    return shares;
}

std::optional<MemoryTotals> totalsOf(const RunResult& run, std::string_view kernel, std::string_view array) {
    std::optional<MemoryTotals> totals;
    for (const LaunchResult& launch : run.launches) {
        if (!kernel.empty() && launch.kernel != kernel)
            continue;
        if (!launch.memory)
            return std::nullopt;
        MemoryTotals& sums = totals ? *totals : totals.emplace();
        for (const AccessProfile& access : launch.memory->accesses)
            if (array.empty() || access.array == array)
                sums.add(access);
    }
    return totals;
}

std::vector<LaneMark> laneMarks(const AccessProfile& access) {
    if (!access.example || access.example->banks == 0)
        return {};
    const ExampleRequest& example = *access.example;
    std::vector<std::pair<ExampleRequest::Lane, std::uint32_t>> touched;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::set<std::uint64_t>> wordsInBank;
    for (const ExampleRequest::Lane& lane : example.lanes) {
        for (std::uint64_t word = lane.offset / bankBytes;
             word <= (lane.offset + access.instruction.bytes - 1) / bankBytes; ++word) {
            const auto bank = static_cast<std::uint32_t>(word % example.banks);
            touched.emplace_back(lane, bank);
            wordsInBank[{lane.group, bank}].insert(word);
        }
    }
    return mapped<LaneMark>(touched, [&](const auto& each) {
        const auto& [lane, bank] = each;
        return LaneMark{lane, bank, static_cast<std::uint32_t>(wordsInBank[{lane.group, bank}].size())};
    });
}

std::vector<SectorUse> sectorUses(const AccessProfile& access) {
    std::map<std::uint64_t, std::uint32_t> used;
    const ExampleRequest example = access.example.value_or(ExampleRequest());
    for (const ExampleRequest::Lane& lane : example.lanes)
        for (std::uint64_t byte = lane.offset; byte < lane.offset + access.instruction.bytes; ++byte)
            used[byte / sectorBytes] |= 1U << (byte % sectorBytes);
    return mapped<SectorUse>(used, [](const auto& each) { return SectorUse{each.first, each.second}; });
}

Collision collisionOf(const std::vector<LaneMark>& marks, std::uint32_t passes) {
    std::set<std::uint32_t> groups;
    for (const LaneMark& mark : marks)
        groups.insert(mark.lane.group);
    if (marks.empty() || passes <= groups.size())
        return {.idealPasses = groups.size()};
    const LaneMark& worst = *std::ranges::max_element(marks, {}, &LaneMark::crowd);
    return {worst.crowd == 1 ? Collision::Cause::SameAddress : Collision::Cause::SameBank, groups.size(), worst};
}

std::vector<std::optional<std::uint64_t>> waitExecutions(const RunResult& run, const Listing& listing) {
    std::vector<std::optional<std::uint64_t>> executions(listing.waits.size());
    for (const LaunchResult& launch : run.launches)
        if (launch.memory && launch.memory->waits)
            addExecutions(*launch.memory->waits, listing, executions);
    return executions;
}

Figure executionsFor(const Listing& listing, const std::vector<Figure>& executions, const std::string& counter,
                     const std::string& reason) {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < executions.size(); ++i) {
        const auto matches = [&](const CounterDrain& drain) {
            return drain.counter == counter && drain.reason == reason;
        };
        if (std::ranges::none_of(listing.waits.at(i).drains, matches))
            continue;
        const Figure& count = executions[i];
        if (!count)
            return std::nullopt;
        sum += *count;
    }
    return sum;
}

} // namespace heddle
