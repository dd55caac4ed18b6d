#include "engine/run/executor/profiler.h"
#include "engine/base/mapped.h"
#include "engine/base/sorting.h"
#include "engine/run/executor/cluster.h"

#include <algorithm>

namespace heddle::executor {
namespace {

constexpr std::size_t patternsKept = 512;
constexpr std::size_t mostRecordedRequests = 16384;

/// Arguments come through another path than memory, and a buffer access that is out of range goes nowhere. Scratch is
/// counted from the machine code, because most local arrays end up in registers.
bool isCounted(Space space, std::uint64_t address) {
    return space == Space::Shared || (space == Space::Global && regionOf(space, address) >= firstVariableRegion);
}

std::uint64_t shapeOf(const ProbedAccess& access, Space space, std::uint64_t firstAddress) {
    const BankRule& rule = access.rule;
    const std::uint64_t served =
        space == Space::Shared
            ? (rule.banks << 8) | (static_cast<unsigned>(rule.grouping) << 4) | static_cast<unsigned>(rule.sameAddress)
            : 0;
    return (served << 32) | (access.instruction.bytes << 8) | (firstAddress % sectorBytes);
}

ExampleRequest exampleOf(const ProbedAccess& access, Space space, const Request& request, std::uint32_t cost) {
    ExampleRequest example{.banks = space == Space::Shared ? access.rule.banks : 0, .cost = cost};
    const std::vector<LaneMask> groups =
        space == Space::Shared ? laneGroups(access.rule, request) : std::vector{request.active};
    for (std::uint32_t group = 0; group < groups.size(); ++group)
        forEachLane(groups[group], [&](unsigned lane) {
            example.lanes.push_back({lane, request.addresses[lane] & lowBits(offsetBits(space) - 1), group});
        });
    std::ranges::sort(example.lanes, {}, &ExampleRequest::Lane::lane);
    return example;
}

} // namespace

Profiler::Profiler(const ProbeTable& table)
    : m_table(table), m_tallies(table.accesses.size()), m_blocks(table.blockCount), m_patterns(patternsKept) {}

void Profiler::enterWorkgroup(std::uint64_t order, bool isNew, bool recorded) {
    m_recording = recorded;
    m_order = order;
    m_workgroups += isNew ? 1 : 0;
    if (isNew && recorded)
        m_footprint = {};
}

void Profiler::countBlock(const Wave& wave, std::size_t block) {
    ++m_blocks[block].executions;
    m_blocks[block].lanes += static_cast<unsigned>(std::popcount(wave.active()));
}

void Profiler::countAccess(const Wave& wave, std::size_t access, Space space, const std::uint64_t* addresses) {
    const std::span<const std::uint64_t> all(addresses, wave.laneCount());
    const LaneMask active = wave.active() & m_table.accesses[access].lanes;
    const Cluster* cluster = wave.group().cluster;
    if (space == Space::Shared && active != 0 && cluster == nullptr) {
        count(access, space, all, active);
        return;
    }
    LaneMask shared = 0;
    LaneMask global = 0;
    forEachLane(active, [&](unsigned lane) {
        const Space found = space == Space::Flat ? spaceOfFlat(addresses[lane]) : space;
        if (found == Space::Shared && cluster != nullptr && cluster->isOfAnotherWorkgroup(addresses[lane]))
            return;
        (found == Space::Shared ? shared : global) |= LaneMask{isCounted(found, addresses[lane])} << lane;
    });
    if (shared != 0)
        count(access, Space::Shared, all, shared);
    if (global != 0)
        count(access, Space::Global, all, global);
}

/// It is counted as a store and a load, whose costs are then made those of a copy.
void Profiler::countCopy(const Wave& wave, std::size_t access, const std::uint64_t* destinations,
                         const std::uint64_t* sources) {
    const ProbedAccess& probed = m_table.accesses[access];
    const Request destination{{destinations, wave.laneCount()}, wave.active(), probed.instruction.bytes};
    Request source{{sources, wave.laneCount()}, 0, probed.instruction.bytes};
    forEachLane(wave.active(),
                [&](unsigned lane) { source.active |= LaneMask{isCounted(Space::Global, sources[lane])} << lane; });
    const CopyCost cost = copyCost(probed.rule, destination, source, probed.bypassesCache);
    AccessCounts& stored =
        tallyOf(access, Space::Shared, regionNumber(Space::Shared, destinations[firstLane(wave.active())])).counts;
    const AccessCounts earlier = stored;
    count(access, Space::Shared, destination.addresses, destination.active);
    const std::uint64_t conflicts = stored.extraPasses() - earlier.extraPasses();
    stored.passes = earlier.passes + cost.passes;
    stored.idealPasses = stored.passes - earlier.extraPasses() - std::min<std::uint64_t>(conflicts, cost.passes);
    if (source.active == 0)
        return;
    AccessCounts& loaded =
        tallyOf(access + 1, Space::Global, regionNumber(Space::Global, sources[firstLane(source.active)])).counts;
    const std::uint64_t sectors = loaded.sectors + cost.sectors;
    count(access + 1, Space::Global, source.addresses, source.active);
    loaded.sectors = sectors;
}

void Profiler::count(std::size_t access, Space space, std::span<const std::uint64_t> addresses, LaneMask lanes) {
    const ProbedAccess& probed = m_table.accesses[access];
    const std::uint64_t first = addresses[firstLane(lanes)];
    std::array<std::uint32_t, maxLanes> distances{};
    std::uint64_t differing = 0;
    std::uint32_t hash = 0;
    const auto measure = [&](std::size_t lane) {
        distances[lane] = static_cast<std::uint32_t>(addresses[lane] - first);
        differing |= addresses[lane] ^ first;
        hash += distances[lane];
    };
    if (lanes == lowBits(static_cast<unsigned>(addresses.size())))
        for (std::size_t lane = 0; lane < addresses.size(); ++lane)
            measure(lane);
    else
        forEachLane(lanes, measure);
    const bool oneRegion = regionOf(space, differing) == 0;
    if (probed.reduced && differing == 0)
        lanes &= ~(lanes - 1);

    if (m_recording && space == Space::Shared && oneRegion)
        record(access, addresses, lanes);
    Tally& tally = tallyOf(access, space, regionNumber(space, first));
    ++tally.counts.requests;
    tally.counts.activeLanes += static_cast<unsigned>(std::popcount(lanes));
    for (const std::int64_t offset : probed.offsets) {
        const auto shifted = [&] {
            std::vector<std::uint64_t> moved(addresses.begin(), addresses.end());
            for (std::uint64_t& address : moved)
                address += static_cast<std::uint64_t>(offset);
            return moved;
        };
        const std::uint64_t shape = oneRegion ? shapeOf(probed, space, first + static_cast<std::uint64_t>(offset)) : 0;
        Pattern& pattern = m_patterns[(((hash ^ lanes ^ (shape << 13)) * 0x9E3779B97F4A7C15) >> 40) % patternsKept];
        if (!oneRegion || pattern.shape != shape || pattern.lanes != lanes || pattern.distances != distances) {
            const std::vector<std::uint64_t> moved = shifted();
            const Request request{moved, lanes, probed.instruction.bytes};
            pattern = {distances, lanes, shape,
                       space == Space::Shared ? Cost{.banks = bankCost(probed.rule, request)}
                                              : Cost{.sectors = sectorCost(request)}};
        }
        const Cost& cost = pattern.cost;
        tally.counts += {0, 0, cost.banks.passes, cost.banks.idealPasses, cost.sectors.sectors, cost.sectors.usedBytes};
        if (m_recording && space == Space::Global && oneRegion && probed.instruction.kind == AccessKind::Load &&
            !probed.constant)
            recordLoad({shifted(), lanes, probed.instruction.bytes}, cost.sectors.usedBytes);
        // Where arrays lie in LDS is not known, and that matters only to a request that spans two.
        tally.beyondEvidence = tally.beyondEvidence || cost.banks.beyondEvidence || !oneRegion;
        if (const std::uint32_t total = cost.banks.passes + cost.sectors.sectors; total > tally.worstCost) {
            tally.worstCost = total;
            tally.worstOrder = m_order;
            tally.worstLanes = lanes;
            tally.worstAddresses = shifted();
        }
    }
}

void Profiler::record(std::size_t access, std::span<const std::uint64_t> addresses, LaneMask lanes) {
    const ProbedAccess& probed = m_table.accesses[access];
    RecordedRequests& requests = m_requests[regionNumber(Space::Shared, addresses[firstLane(lanes)])];
    for (const std::int64_t offset : probed.offsets) {
        RecordedRequest request{static_cast<std::uint32_t>(access), probed.instruction.bytes, lanes};
        forEachLane(lanes, [&](unsigned lane) {
            request.offsets[lane] = static_cast<std::uint32_t>((addresses[lane] + static_cast<std::uint64_t>(offset)) &
                                                               lowBits(offsetBits(Space::Shared) - 1));
        });
        if (requests.size() < mostRecordedRequests)
            ++requests[request];
    }
}

void Profiler::recordLoad(const Request& request, std::uint32_t usedBytes) {
    if (m_footprint.isFull())
        return;
    ArrayReuse& reuse = m_reuse[regionNumber(Space::Global, request.addresses[firstLane(request.active)])];
    reuse.loadedBytes += usedBytes;
    reuse.distinctBytes += m_footprint.add(request);
}

void Profiler::addLayouts(MemoryProfile& profile, const Program& program, const JobLaunch& launch) const {
    const auto rules = mapped<BankRule>(m_table.accesses, &ProbedAccess::rule);
    for (const auto& [region, requests] : m_requests) {
        ArrayLayouts array{.array = std::string(sharedArrayName(program, region)), .bytes = launch.dynamicSharedBytes};
        if (region >= firstStaticSharedRegion) {
            const Variable& variable = program.sharedArrays.at(region - firstStaticSharedRegion);
            array = {variable.name, variable.file == launch.sourceFile ? variable.line : 0,
                     static_cast<std::uint32_t>(variable.size), variable.elementBytes, variable.rowBytes};
        }
        // A layout must suit every access, so a record that was cut short settles nothing.
        if (requests.size() < mostRecordedRequests)
            if (std::optional<ArrayLayouts> replayed = replayLayouts(std::move(array), requests, rules))
                profile.layouts.push_back(std::move(*replayed));
    }
}

Profiler::Tally& Profiler::tallyOf(std::size_t access, Space space, std::uint64_t region) {
    for (Tally& tally : m_tallies[access])
        if (tally.region == region && tally.space == space)
            return tally;
    return m_tallies[access].emplace_back(Tally{.space = space, .region = region});
}

void Profiler::merge(const Profiler& other) {
    m_workgroups += other.m_workgroups;
    for (const auto& [region, requests] : other.m_requests)
        for (const auto& [request, times] : requests)
            m_requests[region][request] += times;
    for (const auto& [region, reuse] : other.m_reuse) {
        m_reuse[region].loadedBytes += reuse.loadedBytes;
        m_reuse[region].distinctBytes += reuse.distinctBytes;
    }
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        m_blocks[block].executions += other.m_blocks[block].executions;
        m_blocks[block].lanes += other.m_blocks[block].lanes;
    }
    for (std::size_t access = 0; access < m_tallies.size(); ++access) {
        for (Tally added : other.m_tallies[access]) {
            Tally& tally = tallyOf(access, added.space, added.region);
            if (std::pair(added.worstCost, tally.worstOrder) > std::pair(tally.worstCost, added.worstOrder))
                std::swap(tally, added);
            tally.counts += added.counts;
            tally.beyondEvidence = tally.beyondEvidence || added.beyondEvidence;
        }
    }
}

std::uint64_t Profiler::scaled(std::uint64_t count, std::uint64_t workgroups) const {
    const long double exact = static_cast<long double>(count) * workgroups / m_workgroups;
    return static_cast<std::uint64_t>(std::min(exact + 0.5L, 0x1p63L));
}

void Profiler::addPerBlockCounts(MemoryProfile& profile, const std::string& symbol) const {
    std::map<std::tuple<std::uint32_t, std::string, bool>, std::uint64_t> operations;
    for (const auto& [count, function, block] : m_table.arithmetic)
        if (block && m_blocks[*block].lanes > 0)
            operations[{count.line, count.type, count.matrix}] += count.operations * m_blocks[*block].lanes;
    for (const auto& [key, count] : operations)
        profile.arithmetic.push_back(
            {std::get<0>(key), std::get<1>(key), std::get<2>(key), scaled(count, profile.workgroups)});

    for (const auto& [added, function, block] : m_table.addedAccesses)
        if (block && m_blocks[*block].executions > 0)
            profile.accesses.push_back({.instruction = added.instruction,
                                        .space = added.space,
                                        .addressesKnown = false,
                                        .counts = {scaled(m_blocks[*block].executions, profile.workgroups),
                                                   scaled(m_blocks[*block].lanes, profile.workgroups)}});
    if (!m_table.waits)
        return;
    std::vector<WaitProfile>& waits = profile.waits.emplace();
    for (const auto& [wait, function, block] : *m_table.waits)
        if (function == symbol || (block && m_blocks[*block].executions > 0))
            waits.emplace_back(wait).executions =
                block ? std::optional(scaled(m_blocks[*block].executions, profile.workgroups)) : std::nullopt;
    stableSort(waits, std::greater(), &WaitProfile::executions);
}

std::optional<MemoryProfile> Profiler::finish(const Program& program, const JobLaunch& launch,
                                              const std::vector<Region>& globalRegions) const {
    if (m_workgroups == 0)
        return std::nullopt;
    MemoryProfile profile{
        .waveSize = program.waveSize, .workgroups = volumeOf(launch.grid), .profiledWorkgroups = m_workgroups};
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        ProbedAccess probed = m_table.accesses[index];
        probed.instruction.line = probed.file == launch.sourceFile ? probed.instruction.line : 0;
        std::vector<Tally> tallies = m_tallies[index];
        std::ranges::sort(tallies, {}, [](const Tally& tally) { return std::pair(tally.space, tally.region); });
        for (const Tally& tally : tallies) {
            AccessProfile& access = profile.accesses.emplace_back(
                AccessProfile{.instruction = probed.instruction,
                              .counts = tally.counts,
                              .addresses = static_cast<std::uint32_t>(probed.offsets.size())});
            for (const auto member : {&AccessCounts::requests, &AccessCounts::activeLanes, &AccessCounts::passes,
                                      &AccessCounts::idealPasses, &AccessCounts::sectors, &AccessCounts::usedBytes})
                access.counts.*member = scaled(access.counts.*member, profile.workgroups);
            access.example =
                exampleOf(probed, tally.space, {tally.worstAddresses, tally.worstLanes, probed.instruction.bytes},
                          tally.worstCost);
            if (tally.space == Space::Shared) {
                access.space = MemorySpace::Shared;
                access.array = sharedArrayName(program, tally.region);
                access.evidence = tally.beyondEvidence ? Provenance::Unknown : probed.rule.evidence;
                continue;
            }
            access.array = tally.region < globalRegions.size() ? globalRegions[tally.region].name : "";
            if (probed.constant) {
                access.space = MemorySpace::Constant;
                access.counts.sectors = access.counts.usedBytes = 0;
                access.example.reset();
            }
        }
    }
    for (const auto& [region, reuse] : m_reuse)
        if (region < globalRegions.size() && reuse.distinctBytes > 0)
            profile.reuse.push_back({std::string(globalRegions[region].name), reuse.loadedBytes, reuse.distinctBytes});
    addPerBlockCounts(profile, launch.symbol);
    addLayouts(profile, program, launch);
    stableSort(profile.accesses, std::less(), [](const AccessProfile& access) { return access.instruction.line; });
    return profile;
}

} // namespace heddle::executor
