#include "engine/target/banks.h"

#include "engine/base/rounding.h"

#include <algorithm>
#include <map>
#include <set>

namespace heddle {
namespace {

BankRule naturalRule(std::uint32_t bytes) {
    if (bytes <= 4)
        return {.grouping = LaneGrouping::Run32};
    return {.grouping = bytes <= 8 ? LaneGrouping::Run16 : LaneGrouping::Run8};
}

BankRule nvidiaRule(const Target& target, AccessKind kind, std::uint32_t bytes) {
    BankRule rule = naturalRule(bytes);
    if (kind == AccessKind::Load && bytes > 4)
        rule.sameAddress = SameAddress::SharedAndPaired;
    // CUDA's programming guide gives the rule for accesses of up to a word.
    const Provenance unmeasured = bytes <= 4 ? Provenance::Documented : Provenance::Compiler;
    rule.evidence = target.lds == LdsDesign::Hopper ? Provenance::Measured : unmeasured;
    return rule;
}

BankRule cdna4Rule(AccessKind kind, std::uint32_t bytes) {
    if (kind != AccessKind::Load) {
        BankRule rule = naturalRule(bytes);
        rule.evidence = bytes == 8 ? Provenance::Measured : Provenance::Unknown;
        return rule;
    }
    if (bytes == 12)
        return {.grouping = LaneGrouping::Cross8, .evidence = Provenance::Measured};
    BankRule rule{.banks = 64, .grouping = LaneGrouping::Run64};
    if (bytes > 4)
        rule.grouping = bytes == 8 ? LaneGrouping::Run32 : LaneGrouping::Cross16;
    rule.evidence = bytes >= 4 ? Provenance::Measured : Provenance::Unknown;
    return rule;
}

BankRule amdRule(const Target& target, std::uint32_t waveSize, AccessKind kind, std::uint32_t bytes) {
    if (target.lds == LdsDesign::Cdna4)
        return cdna4Rule(kind, bytes);
    BankRule rule = naturalRule(bytes);
    if (target.lds == LdsDesign::Cdna1 || target.lds == LdsDesign::Rdna2)
        return rule;
    if (kind == AccessKind::Load && bytes > 8 && target.lds != LdsDesign::Rdna4)
        rule.grouping = LaneGrouping::Cross8;
    if (bytes == 1 || bytes == 12)
        return rule;
    if (target.lds == LdsDesign::Cdna2)
        rule.evidence = bytes == 16 ? Provenance::Documented : Provenance::Unknown;
    else if (target.lds != LdsDesign::Rdna4 || (kind == AccessKind::Load && bytes >= 4 && waveSize == 32))
        rule.evidence = Provenance::Measured;
    return rule;
}

/// Whether every active lane has the address of the lane that is `distance` away, if that one is active.
bool agreeInPairs(const Request& request, unsigned distance) {
    bool agree = true;
    forEachLane(request.active, [&](unsigned lane) {
        const unsigned other = lane ^ distance;
        agree = agree && (((request.active >> other) & 1) == 0 || request.addresses[other] == request.addresses[lane]);
    });
    return agree;
}

template <typename Visit> void forEachGroup(const BankRule& rule, const Request& request, const Visit& visit) {
    const auto offer = [&](LaneMask lanes) {
        if ((lanes & request.active) != 0)
            visit(lanes & request.active);
    };
    const auto inEachHalf = [&](std::initializer_list<LaneMask> groups) {
        for (const unsigned half : {0U, 32U})
            for (const LaneMask lanes : groups)
                offer(lanes << half);
    };
    if (rule.grouping == LaneGrouping::Cross8) {
        inEachHalf({0x00F0000F, 0x000F00F0, 0xF0000F00, 0x0F00F000});
    } else if (rule.grouping == LaneGrouping::Cross16) {
        inEachHalf({0x0FF0F00F, 0xF00F0FF0});
    } else {
        unsigned run = 8U << static_cast<unsigned>(rule.grouping);
        if (rule.sameAddress == SameAddress::SharedAndPaired && (agreeInPairs(request, 1) || agreeInPairs(request, 2)))
            run *= 2;
        for (unsigned first = 0; first < maxLanes; first += run)
            offer((~LaneMask{0} >> (maxLanes - run)) << first);
    }
}

/// The distinct addresses of some lanes, in order, and how many lanes name each.
struct DistinctAddresses {
    std::array<std::uint64_t, maxLanes> address{};
    std::array<std::uint8_t, maxLanes> lanes{};
    std::size_t count = 0;

    DistinctAddresses(const Request& request, LaneMask chosen) {
        std::size_t all = 0;
        forEachLane(chosen, [&](unsigned lane) { address[all++] = request.addresses[lane]; });
        std::ranges::sort(std::span(address).first(all));
        for (std::size_t i = 0; i < all; ++i) {
            if (count == 0 || address[i] != address[count - 1])
                address[count++] = address[i];
            ++lanes[count - 1];
        }
    }
};

} // namespace

BankRule bankRule(const Target& target, std::uint32_t waveSize, AccessKind kind, std::uint32_t bytes, bool paired) {
    const bool nvidia = target.vendor == Vendor::Nvidia;
    BankRule rule = nvidia ? nvidiaRule(target, kind, bytes) : amdRule(target, waveSize, kind, bytes);
    if (kind == AccessKind::Store && !nvidia)
        rule.sameAddress = SameAddress::Disputed;
    if (kind == AccessKind::Atomic) {
        rule.sameAddress = SameAddress::Serialised;
        rule.evidence = Provenance::Unknown;
    }
    if (paired && (target.lds != LdsDesign::Cdna3 || kind != AccessKind::Load || bytes != 8))
        rule.evidence = Provenance::Unknown;
    return rule;
}

std::vector<LaneMask> laneGroups(const BankRule& rule, const Request& request) {
    std::vector<LaneMask> groups;
    forEachGroup(rule, request, [&](LaneMask lanes) { groups.push_back(lanes); });
    return groups;
}

BankCost bankCost(const BankRule& rule, const Request& request) {
    const bool serialises = rule.sameAddress >= SameAddress::Serialised;
    BankCost cost;
    forEachGroup(rule, request, [&](LaneMask lanes) {
        const DistinctAddresses distinct(request, lanes);
        std::array<std::uint16_t, 64> wordsInBank{};
        std::uint64_t nextWord = 0;
        for (std::size_t i = 0; i < distinct.count; ++i) {
            const std::uint64_t address = distinct.address[i];
            const unsigned repeats = serialises ? distinct.lanes[i] - 1U : 0;
            cost.beyondEvidence = cost.beyondEvidence || address % std::bit_ceil(request.bytes) != 0 || repeats > 0;
            const std::uint64_t end = ((address + request.bytes - 1) / bankBytes) + 1;
            for (std::uint64_t word = address / bankBytes; word < end; ++word)
                wordsInBank[word % rule.banks] += static_cast<std::uint16_t>(repeats + (word >= nextWord ? 1 : 0));
            nextWord = end;
        }
        cost.passes += std::ranges::max(wordsInBank);
        ++cost.idealPasses;
    });
    return cost;
}

SectorCost sectorCost(const Request& request) {
    const DistinctAddresses distinct(request, request.active);
    SectorCost cost;
    std::uint64_t nextByte = 0;
    std::uint64_t nextSector = 0;
    for (const std::uint64_t address : std::span(distinct.address).first(distinct.count)) {
        const std::uint64_t end = address + request.bytes;
        const std::uint64_t endSector = divideUp(end, sectorBytes);
        cost.usedBytes += static_cast<std::uint32_t>(end - std::max(address, nextByte));
        cost.sectors += static_cast<std::uint32_t>(endSector - std::max(address / sectorBytes, nextSector));
        nextByte = end;
        nextSector = endSector;
    }
    return cost;
}

CopyCost copyCost(const BankRule& rule, const Request& destination, const Request& source, bool bypassesCache) {
    CopyCost cost{.sectors = bypassesCache ? 0 : sectorCost(source).sectors};
    std::set<std::uint64_t> sectorsRead;
    forEachLane(source.active, [&](unsigned lane) { sectorsRead.insert(source.addresses[lane] / sectorBytes); });
    for (const LaneMask group : laneGroups(rule, destination)) {
        std::set<std::array<std::uint64_t, 5>> passes;
        // A pass writes what it has read to one place only.
        std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> turnsOfSources;
        std::map<std::uint64_t, std::uint64_t> turnsOfBanks;
        std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> halvesOfSectors;
        forEachLane(group, [&](unsigned lane) {
            const std::uint64_t to = destination.addresses[lane];
            const std::uint64_t from = source.addresses[lane];
            if (bypassesCache)
                halvesOfSectors[{to / sectorBytes, (to ^ from) / 16}] |= std::uint64_t{1} << (to / 16 % 2);
            else
                passes.insert({turnsOfBanks[to % lineBytes]++, from / lineBytes});
        });
        for (const auto& [sector, halves] : halvesOfSectors) {
            const auto [to, twist] = sector;
            const std::uint64_t from = (to * sectorBytes) ^ (twist * 16);
            passes.insert(
                {to * sectorBytes / lineBytes, from / lineBytes, twist % 4, halves, turnsOfSources[{from, halves}]++});
            cost.sectors += sectorsRead.contains(from / sectorBytes) ? 1 : 0;
        }
        cost.passes += static_cast<std::uint32_t>(passes.size());
    }
    return cost;
}

} // namespace heddle
