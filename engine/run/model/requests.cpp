#include "engine/run/model/requests.h"

#include "engine/run/job/operation.h"

#include <algorithm>

namespace heddle::model {
namespace {

constexpr unsigned lanesOfLookup = 16;

/// The addresses of a request's active lanes, in order.
class SortedAddresses {
public:
    explicit SortedAddresses(const Request& request) {
        forEachLane(request.active, [&](unsigned lane) { m_all[m_count++] = request.addresses[lane]; });
        std::ranges::sort(std::span(m_all).first(m_count));
    }

    /// Calls `visit` with each different address, and how many lanes have it.
    template <typename Visit> void forEachRun(const Visit& visit) const {
        for (std::size_t first = 0, end = 0; first < m_count; first = end) {
            while (end < m_count && m_all[end] == m_all[first])
                ++end;
            visit(m_all[first], static_cast<std::uint16_t>(end - first));
        }
    }

private:
    std::array<std::uint64_t, maxLanes> m_all{};
    std::size_t m_count = 0;
};

/// Lines collide in a bank where they need the same word. Each bit of these planes counts for one bank.
std::uint16_t passesThroughBanks(std::span<const TracedLine> lines) {
    std::array<std::uint32_t, 12> planes{};
    for (const TracedLine& line : lines) {
        std::uint32_t carry = line.words;
        for (std::size_t plane = 0; carry != 0 && plane < planes.size(); ++plane)
            carry &= ~(planes[plane] ^= carry);
    }
    std::uint32_t busiest = ~0U;
    std::uint16_t most = 0;
    for (std::size_t plane = planes.size(); plane-- > 0;) {
        const bool isSet = (planes[plane] & busiest) != 0;
        busiest &= isSet ? planes[plane] : ~0U;
        most = static_cast<std::uint16_t>((2 * most) + (isSet ? 1 : 0));
    }
    return most;
}

std::uint16_t turnsOfAtomics(const Request& request) {
    std::map<std::uint64_t, std::uint16_t> bySector;
    SortedAddresses(request).forEachRun([&](std::uint64_t address, std::uint16_t lanes) {
        bySector[address / sectorBytes] = std::max(bySector[address / sectorBytes], lanes);
    });
    std::uint16_t turns = 0;
    for (const auto& [sector, lanes] : bySector)
        turns += lanes;
    return turns;
}

bool hasLooseQuad(const Request& request) {
    constexpr unsigned quad = 4;
    for (unsigned first = 0; first < request.addresses.size(); first += quad) {
        std::uint64_t least = UINT64_MAX;
        std::uint64_t most = 0;
        forEachLane(request.active & (executor::lowBits(quad) << first), [&](unsigned lane) {
            least = std::min(least, request.addresses[lane]);
            most = std::max(most, request.addresses[lane]);
        });
        if (most > least && most - least >= std::uint64_t{quad} * request.bytes)
            return true;
    }
    return false;
}

void finishRequest(TracedRequest& traced, const std::vector<TracedLine>& lines) {
    const std::span<const TracedLine> own = std::span(lines).subspan(traced.firstLine);
    traced.lineCount = static_cast<std::uint32_t>(own.size());
    traced.passes = passesThroughBanks(own);
    std::size_t uneven = 0;
    for (std::size_t i = 2; i < own.size(); ++i)
        uneven += (own[i].line - own[i - 1].line) - (own[i - 1].line - own[i - 2].line) + 1 > 2 ? 1 : 0;
    traced.isIrregular = 3 * uneven > own.size();
}

} // namespace

void addBytes(std::vector<TracedLine>& lines, std::size_t first, std::uint64_t address, std::uint64_t bytes) {
    for (const std::uint64_t end = address + bytes; address < end; address += lineBytes - (address % lineBytes)) {
        const std::uint64_t line = address / lineBytes;
        const auto last =
            static_cast<unsigned>(std::min<std::uint64_t>(end - 1 - (line * lineBytes), lineBytes - 1) / bankBytes);
        const auto words = static_cast<std::uint32_t>(executor::lowBits(last + 1) &
                                                      ~executor::lowBits(address % lineBytes / bankBytes));
        // Lanes mostly go up, and a bulk copy may have thousands of lines.
        std::size_t at = lines.size();
        const std::size_t earliest = std::max(first, at - std::min<std::size_t>(at, maxLanes));
        while (at > earliest && lines[at - 1].line != line)
            --at;
        if (at > earliest)
            lines[at - 1].words |= words;
        else
            lines.push_back({line, words});
    }
}

TracedRequest traceGlobal(StepKind kind, const Request& request, std::vector<TracedLine>& lines) {
    TracedRequest traced{.kind = kind, .firstLine = static_cast<std::uint32_t>(lines.size())};
    std::array<std::uint64_t, lanesOfLookup> ofGroup{};
    std::size_t inGroup = 0;
    unsigned group = 0;
    forEachLane(request.active, [&](unsigned lane) {
        addBytes(lines, traced.firstLine, request.addresses[lane], request.bytes);
        inGroup = std::exchange(group, lane / lanesOfLookup) == lane / lanesOfLookup ? inGroup : 0;
        if (const std::uint64_t line = request.addresses[lane] / lineBytes;
            std::ranges::count(std::span(ofGroup).first(inGroup), line) == 0) {
            ofGroup[inGroup++] = line;
            ++traced.lookups;
        }
    });
    finishRequest(traced, lines);
    traced.hasLooseQuad = hasLooseQuad(request);
    traced.turns = kind == StepKind::Atomic ? turnsOfAtomics(request) : 0;
    return traced;
}

TracedRequest traceScratch(StepKind kind, const Request& request, std::vector<TracedLine>& lines) {
    constexpr std::uint64_t wordsOfVariable = 1 << 14;
    TracedRequest traced{.kind = kind, .firstLine = static_cast<std::uint32_t>(lines.size())};
    forEachLane(request.active, [&](unsigned lane) {
        const std::uint64_t address = request.addresses[lane] & executor::lowBits(32);
        const std::uint64_t variable = executor::regionOf(executor::Space::Private, address) % 8;
        const std::uint64_t first = (variable * wordsOfVariable) + (address / bankBytes % wordsOfVariable);
        for (std::uint64_t word = first; word < first + std::max(request.bytes / bankBytes, 1U); ++word)
            addBytes(lines, traced.firstLine, ((word * request.addresses.size()) + lane) * bankBytes, bankBytes);
    });
    finishRequest(traced, lines);
    traced.lookups = static_cast<std::uint16_t>(traced.lineCount);
    return traced;
}

std::uint16_t mostOnOneAddress(const Request& request) {
    std::uint16_t most = 0;
    SortedAddresses(request).forEachRun([&](std::uint64_t, std::uint16_t lanes) { most = std::max(most, lanes); });
    return most;
}

std::uint16_t distinctAddresses(const Request& request) {
    std::uint16_t count = 0;
    SortedAddresses(request).forEachRun([&](std::uint64_t, std::uint16_t) { ++count; });
    return count;
}

} // namespace heddle::model
