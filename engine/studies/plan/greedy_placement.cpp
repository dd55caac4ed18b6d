#include "engine/studies/plan/greedy_placement.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <set>

namespace heddle::plan {
namespace {

using Range = std::pair<std::uint64_t, std::uint64_t>;

constexpr std::uint64_t mostPairs = 20000000;

std::uint64_t pairsThatMeet(const Sections& sections) {
    std::vector<std::uint64_t> starting(sections.count + 1);
    std::vector<std::uint64_t> ending(sections.count + 1);
    for (const Sections::Span span : sections.spans) {
        ++starting[span.begin];
        ++ending[span.end];
    }
    std::uint64_t live = 0;
    std::uint64_t pairs = 0;
    for (std::uint32_t s = 0; s < sections.count; ++s) {
        live -= ending[s];
        pairs += (starting[s] * live) + (starting[s] * (starting[s] - 1) / 2);
        live += starting[s];
    }
    return pairs;
}

/// The bytes of placed blocks, by time. One meets a span if it covers the span's start, or starts within it.
class PlacedRanges {
public:
    explicit PlacedRanges(std::uint32_t sections) : m_covering(std::size_t{2} * sections) {}

    void add(Sections::Span span, Range range) {
        m_starting.emplace(span.begin, range);
        const std::size_t leaves = m_covering.size() / 2;
        for (std::size_t left = span.begin + leaves, right = span.end + leaves; left < right; left /= 2, right /= 2) {
            if (left % 2 == 1)
                m_covering[left++].push_back(range);
            if (right % 2 == 1)
                m_covering[--right].push_back(range);
        }
    }

    std::vector<Range> meeting(Sections::Span span) const {
        std::vector<Range> ranges;
        for (std::size_t node = span.begin + (m_covering.size() / 2); node > 0; node /= 2)
            ranges.insert(ranges.end(), m_covering[node].begin(), m_covering[node].end());
        for (auto each = m_starting.upper_bound(span.begin); each != m_starting.end() && each->first < span.end; ++each)
            ranges.push_back(each->second);
        std::ranges::sort(ranges);
        return ranges;
    }

private:
    std::vector<std::vector<Range>> m_covering; ///< A segment tree.
    std::multimap<std::uint32_t, Range> m_starting;
};

/// The free parts of an arena that has no top.
class FreeSpace {
public:
    explicit FreeSpace(std::uint64_t start) { release({start, 2 * mostBytes}); }

    Range take(std::uint64_t size) {
        const std::uint64_t start = m_bySize.lower_bound({size, 0})->second;
        const std::uint64_t end = remove(m_ends.find(start)).second;
        if (start + size < end)
            release({start + size, end});
        return {start, start + size};
    }

    void release(Range range) {
        if (const auto above = m_ends.find(range.second); above != m_ends.end())
            range.second = remove(above).second;
        if (const auto next = m_ends.lower_bound(range.first);
            next != m_ends.begin() && std::prev(next)->second == range.first)
            range.first = remove(std::prev(next)).first;
        m_ends.insert(range);
        m_bySize.emplace(range.second - range.first, range.first);
    }

private:
    Range remove(std::map<std::uint64_t, std::uint64_t>::iterator gap) {
        const Range range = *gap;
        m_bySize.erase({range.second - range.first, range.first});
        m_ends.erase(gap);
        return range;
    }

    std::map<std::uint64_t, std::uint64_t> m_ends;
    std::set<Range> m_bySize;
};

} // namespace

std::optional<Offsets> placeLargestFirst(const Blocks& blocks) {
    const Sections sections(blocks);
    if (pairsThatMeet(sections) > mostPairs)
        return std::nullopt;
    std::vector<std::size_t> order(blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::tuple(!blocks[i].fixedOffset, ~blocks[i].size, i); });
    Offsets offsets(blocks.size());
    PlacedRanges placed(sections.count);
    for (const std::size_t i : order) {
        const Block& block = blocks[i];
        std::uint64_t offset = 0;
        for (const auto& [start, end] : placed.meeting(sections.spans[i])) {
            if (offset + block.size <= start)
                break;
            offset = std::max(offset, roundUp(end, block.alignment));
        }
        offsets[i] = block.fixedOffset.value_or(offset);
        placed.add(sections.spans[i], {offsets[i], offsets[i] + block.size});
    }
    return offsets;
}

Offsets placeInOrder(const Blocks& blocks) {
    const std::uint64_t unit = commonAlignment(blocks);
    Offsets offsets(blocks.size());
    std::vector<std::size_t> order;
    std::uint64_t start = 0;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (const auto& fixed = blocks[i].fixedOffset) {
            offsets[i] = *fixed;
            start = std::max(start, roundUp(*fixed + blocks[i].size, unit));
        } else {
            order.push_back(i);
        }
    }
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::tuple(blocks[i].first, -blocks[i].last, i); });
    FreeSpace space(start);
    using Taken = std::pair<std::int64_t, Range>;
    std::priority_queue<Taken, std::vector<Taken>, std::greater<>> taken;
    for (const std::size_t i : order) {
        const Block& block = blocks[i];
        for (; !taken.empty() && taken.top().first < block.first; taken.pop())
            space.release(taken.top().second);
        const Range range = space.take(roundUp(block.size, unit) + block.alignment - unit);
        offsets[i] = roundUp(range.first, block.alignment);
        taken.emplace(block.last, range);
    }
    return offsets;
}

} // namespace heddle::plan
