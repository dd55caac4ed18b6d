#include "engine/run/profile/layout_replay.h"

#include "engine/base/sorting.h"

namespace heddle {
namespace {

constexpr std::uint32_t shortestRow = 32;
constexpr std::uint32_t longestRow = 4096;

struct Replayed {
    const RecordedRequest* request = nullptr;
    std::uint64_t times = 0;
    BankCost cost; ///< As the array is.
};

/// Nothing if the layout would part the bytes of one lane, or misalign them.
std::optional<BankCost> costUnder(const LdsLayout& layout, const RecordedRequest& request, const BankRule& rule) {
    std::array<std::uint64_t, maxLanes> addresses{};
    bool whole = true;
    forEachLane(request.active, [&](unsigned lane) {
        const std::uint32_t offset = request.offsets[lane];
        const std::uint32_t moved = relocated(layout, offset);
        addresses[lane] = moved;
        whole = whole && relocated(layout, offset + request.bytes - 1) == moved + request.bytes - 1 &&
                (moved - offset) % std::bit_ceil(request.bytes) == 0;
    });
    return whole ? std::optional(bankCost(rule, {addresses, request.active, request.bytes})) : std::nullopt;
}

/// Nothing as soon as the extra passes are more than `most`.
std::optional<std::uint64_t> extraPassesUnder(const LdsLayout& layout, const std::vector<Replayed>& requests,
                                              const std::vector<BankRule>& rules, std::uint64_t most) {
    // A layout that does not halve the worst conflicts is given up there, which keeps a long record cheap.
    constexpr std::size_t screened = 48;
    std::uint64_t extra = 0;
    std::uint64_t extraAsItIs = 0;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        const auto& [request, times, asItIs] = requests[i];
        const std::optional<BankCost> cost = costUnder(layout, *request, rules[request->access]);
        if (!cost)
            return std::nullopt;
        extra += times * (cost->passes - cost->idealPasses);
        extraAsItIs += times * (asItIs.passes - asItIs.idealPasses);
        if (extra > most || (i == screened && 2 * extra > extraAsItIs))
            return std::nullopt;
    }
    return extra;
}

/// The smallest first. An array that is declared with rows keeps them.
std::vector<LdsLayout> pitchesOf(const ArrayLayouts& array, std::uint32_t unit, std::uint32_t span) {
    std::vector<std::uint32_t> rows{array.rowBytes};
    if (array.rowBytes == 0) {
        rows.clear();
        for (std::uint32_t row = shortestRow; row <= longestRow && row < array.bytes; row *= 2)
            rows.push_back(row);
    }
    std::vector<LdsLayout> layouts;
    for (const std::uint32_t row : rows)
        for (std::uint32_t pad = unit; pad < span && row % unit == 0; pad += unit)
            layouts.push_back({.rowBytes = row, .padBytes = pad, .addedBytes = (array.bytes + row - 1) / row * pad});
    stableSort(layouts, std::less(), &LdsLayout::addedBytes);
    return layouts;
}

std::vector<LdsLayout> swizzlesOf(const ArrayLayouts& array, std::uint32_t smallestUnit, std::uint32_t span) {
    std::vector<LdsLayout> layouts;
    for (std::uint32_t unit = std::bit_ceil(std::max(smallestUnit, bankBytes)); unit < span; unit *= 2)
        for (std::uint32_t places = span / unit; places > 1; places /= 2)
            for (std::uint32_t row = span; row <= longestRow && row < array.bytes; row *= 2)
                if (array.bytes % (places * unit) == 0)
                    layouts.push_back({.rowBytes = row, .unitBytes = unit, .mask = places - 1});
    return layouts;
}

} // namespace

std::uint32_t relocated(const LdsLayout& layout, std::uint32_t offset) {
    const std::uint32_t row = offset / layout.rowBytes;
    return (offset ^ ((row & layout.mask) * layout.unitBytes)) + (row * layout.padBytes);
}

std::optional<ArrayLayouts> replayLayouts(ArrayLayouts array, const RecordedRequests& requests,
                                          const std::vector<BankRule>& rules) {
    std::vector<Replayed> replayed;
    std::uint32_t span = 0;
    for (const auto& [request, times] : requests) {
        const BankCost cost = costUnder({.rowBytes = 1}, request, rules[request.access]).value_or(BankCost());
        replayed.push_back({&request, times, cost});
        array.passes += times * cost.passes;
        array.idealPasses += times * cost.idealPasses;
        span = std::max(span, rules[request.access].banks * bankBytes);
    }
    if (array.passes == array.idealPasses)
        return std::nullopt;
    stableSort(replayed, std::greater(), [](const Replayed& each) { return each.cost.passes - each.cost.idealPasses; });
    const std::uint32_t unit = array.unitBytes();
    for (const std::vector<LdsLayout>& family : {pitchesOf(array, unit, span), swizzlesOf(array, unit, span)}) {
        std::optional<LdsLayout> best;
        std::uint64_t most = (array.passes - array.idealPasses) / 2;
        for (const LdsLayout& layout : family) {
            const std::optional<std::uint64_t> extra = extraPassesUnder(layout, replayed, rules, most);
            if (!extra)
                continue;
            best.emplace(layout).passes = array.idealPasses + *extra;
            if (*extra == 0)
                break;
            most = *extra - 1;
        }
        if (best)
            array.alternatives.push_back(*best);
    }
    return array;
}

} // namespace heddle
