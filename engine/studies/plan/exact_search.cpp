// The arena is filled from the bottom. Each section has a floor, below which all is decided, and a valley is a run of
// sections whose floor is lower than its neighbours'. The search takes one section of a valley and branches on what
// lies on its floor: one of the blocks within the valley, or nothing.
//
// Canonical solutions, section inference, dominance and decomposition are from Moffitt, "MiniMalloc" (ASPLOS 2023).
// Here the section is chosen by how few options it has and how often it has failed, with restarts and a memory of
// failed states.

#include "engine/studies/plan/exact_search.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <random>
#include <span>

namespace heddle::plan {
namespace {

using Span = Sections::Span;
using Index = std::uint32_t;

constexpr std::uint64_t unreachable = std::numeric_limits<std::uint64_t>::max();
constexpr std::size_t mostBlocks = 10000;
constexpr std::uint64_t mostCells = 4000000;
constexpr std::size_t deepest = 15000;
constexpr std::uint64_t failuresInShortestRun = 100;

enum class Outcome : std::uint8_t { Solved, Failed, Interrupted };

struct Item {
    Span span;
    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    std::uint64_t highest = 0; ///< The highest offset that it may have.
    std::uint64_t lowest = 0;
    std::uint64_t resting = 0; ///< Where it would lie on the placed blocks. Below `lowest`, it needs another under it.
    std::uint64_t placed = 0;
    double priority = 0;
};

struct Section {
    std::vector<Index> items;
    Index firstStarting = 0; ///< The first item that begins here or later.
    std::uint64_t floor = 0;
    std::uint64_t load = 0;     ///< Of the items that are still to be placed.
    std::uint64_t crossing = 0; ///< How many of those go on into the next section.
    double failures = 1;
};

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 29);
}

/// 1, 1, 2, 1, 1, 2, 4, and so on.
std::uint64_t luby(std::uint64_t run) {
    while (!std::has_single_bit(run + 1))
        run -= std::bit_floor(run) - 1;
    return (run + 1) / 2;
}

class Search {
public:
    Search(const Blocks& blocks, const Sections& sections, std::uint64_t capacity, const GiveUp& giveUp)
        : m_order(blocks.size()), m_sections(sections.count + 1), m_options(sections.count + 1), m_giveUp(giveUp) {
        const std::uint64_t unit = commonAlignment(blocks);
        m_capacity = roundUp(capacity, unit);
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, {}, [&](Index i) { return std::pair(sections.spans[i].begin, i); });
        for (const Index i : m_order) {
            const Block& block = blocks[i];
            const std::uint64_t lowest = block.fixedOffset.value_or(0);
            const Item item{sections.spans[i],
                            roundUp(block.size, unit),
                            block.alignment,
                            block.fixedOffset.value_or(capacity - block.size),
                            lowest,
                            lowest};
            for (Index s = item.span.begin; s < item.span.end; ++s) {
                m_sections[s].items.push_back(static_cast<Index>(m_items.size()));
                m_sections[s].load += item.size;
                m_sections[s].crossing += s + 1 < item.span.end ? 1 : 0;
            }
            m_items.push_back(item);
            m_sections[item.span.begin + 1].firstStarting = static_cast<Index>(m_items.size());
        }
    }

    SearchResult run() {
        const Span all{0, static_cast<Index>(m_sections.size() - 1)};
        if (!inferFloors(all))
            return {Fit::DoesNotFit};
        for (const Span part : partsOf(all))
            if (const Outcome outcome = solveWithRestarts(part); outcome != Outcome::Solved)
                return {outcome == Outcome::Failed ? Fit::DoesNotFit : Fit::Undecided};
        Offsets offsets(m_items.size());
        for (std::size_t i = 0; i < m_items.size(); ++i)
            offsets[m_order[i]] = m_items[i].lowest;
        return {Fit::Fits, offsets};
    }

private:
    std::span<Item> itemsIn(Span part) {
        return {m_items.begin() + m_sections[part.begin].firstStarting,
                m_items.begin() + m_sections[part.end].firstStarting};
    }

    Outcome solveWithRestarts(Span part) {
        for (std::uint64_t run = 1; !m_gaveUp; ++run) {
            prioritise(part, run);
            m_failuresLeft = failuresInShortestRun * luby(run);
            if (const Outcome outcome = solve(part, 0); outcome != Outcome::Interrupted)
                return outcome;
            for (Index s = part.begin; s < part.end; ++s)
                m_sections[s].failures = (m_sections[s].failures + 1) / 2;
        }
        return Outcome::Interrupted;
    }

    /// Long-lived items go lowest, or in every fourth run those with the largest area. Later runs add noise.
    void prioritise(Span part, std::uint64_t run) {
        for (Item& item : itemsIn(part)) {
            const double width = item.span.end - item.span.begin;
            const double share = static_cast<double>(item.size) / static_cast<double>(m_capacity);
            const double noise = run == 1 ? 1 : 1 + (static_cast<double>(m_random() % 300) / 1000);
            item.priority = noise * (run % 4 == 2 ? width * share : width + share);
        }
    }

    void set(std::uint64_t& place, std::uint64_t value) {
        m_trail.emplace_back(&place, place);
        place = value;
    }

    void undoTo(std::size_t mark) {
        for (; m_trail.size() > mark; m_trail.pop_back())
            *m_trail.back().first = m_trail.back().second;
    }

    /// The stretches that no unplaced item joins.
    std::vector<Span> partsOf(Span whole) const {
        std::vector<Span> parts;
        for (Index s = whole.begin, begin = s; s < whole.end; ++s) {
            if (m_sections[s].crossing != 0)
                continue;
            if (m_sections[s].load != 0)
                parts.push_back({begin, s + 1});
            begin = s + 1;
        }
        return parts;
    }

    /// A section's floor is as high as its lowest item, and all its items must fit above that.
    bool inferFloors(Span changed) {
        bool fits = true;
        for (Index s = changed.begin; s < changed.end; ++s) {
            Section& section = m_sections[s];
            if (section.load == 0)
                continue;
            std::uint64_t floor = unreachable;
            for (const Index i : section.items) {
                if (m_items[i].placed == 0)
                    floor = std::min(floor, m_items[i].lowest);
                if (floor == section.floor)
                    break;
            }
            m_work += section.items.size();
            if (floor != section.floor)
                set(section.floor, floor);
            if (floor + section.load > m_capacity) {
                section.failures += 1;
                fits = false;
            }
        }
        return fits;
    }

    /// Keeps all unplaced items that meet `span` at `height` or above. `solid` if a block ends there.
    bool raise(Span part, Span span, std::uint64_t height, bool solid) {
        Span changed = span;
        for (Item& item : itemsIn({part.begin, span.end})) {
            if (item.placed != 0 || item.span.end <= span.begin)
                continue;
            const std::uint64_t offset = roundUp(height, item.alignment);
            if (solid && offset > item.resting)
                set(item.resting, offset);
            if (offset <= item.lowest)
                continue;
            if (offset > item.highest)
                return false;
            set(item.lowest, offset);
            changed = {std::min(changed.begin, item.span.begin), std::max(changed.end, item.span.end)};
        }
        return inferFloors(changed);
    }

    bool place(Span part, Item& item) {
        set(item.placed, 1);
        for (Index s = item.span.begin; s < item.span.end; ++s) {
            set(m_sections[s].load, m_sections[s].load - item.size);
            if (s + 1 < item.span.end)
                set(m_sections[s].crossing, m_sections[s].crossing - 1);
        }
        return raise(part, item.span, item.lowest + item.size, true);
    }

    /// Every block lies on another, so the lowest one here is then either higher already, or on a neighbour.
    bool leaveEmpty(Span part, Index at) {
        const Section& section = m_sections[at];
        if (section.floor + section.load == m_capacity)
            return false;
        std::uint64_t next = unreachable;
        Span reach{at, at};
        for (const Index i : section.items) {
            const Item& item = m_items[i];
            if (item.placed == 0 && item.lowest > section.floor)
                next = std::min(next, item.lowest);
            else if (item.placed == 0)
                reach = {std::min(reach.begin, item.span.begin), std::max(reach.end, item.span.end)};
        }
        for (const Item& item : itemsIn({part.begin, reach.end}))
            if (item.placed == 0 && item.span.end > reach.begin && (item.span.begin > at || item.span.end <= at))
                next = std::min(next, item.lowest + item.size);
        return next <= m_capacity - section.load && raise(part, {at, at + 1}, next, false);
    }

    std::uint64_t lowestFloorUnder(const Item& item) const {
        std::uint64_t floor = unreachable;
        for (Index s = item.span.begin; s < item.span.end; ++s)
            floor = std::min(floor, m_sections[s].floor);
        return floor;
    }

    /// Counts for each section the items that could lie on its floor, and gives a digest of the state. Nothing if an
    /// item fits whole into space that was left empty: another branch has it there, and is no worse.
    std::optional<std::uint64_t> survey(Span part) {
        std::fill(m_options.begin() + part.begin, m_options.begin() + part.end + 1, 0);
        std::uint64_t digest = 0;
        for (const Item& item : itemsIn(part)) {
            if (item.placed != 0)
                continue;
            if (const std::uint64_t top = item.resting + item.size; top <= item.lowest && top <= lowestFloorUnder(item))
                return std::nullopt;
            digest = mixed(mixed(mixed(digest, &item - m_items.data() + 1), item.lowest), item.resting);
            if (item.lowest == item.resting && item.lowest == m_sections[item.span.begin].floor &&
                item.lowest == lowestFloorUnder(item)) {
                ++m_options[item.span.begin];
                --m_options[item.span.end];
            }
        }
        std::partial_sum(m_options.begin() + part.begin, m_options.begin() + part.end, m_options.begin() + part.begin);
        m_work += itemsIn(part).size() + part.end - part.begin;
        return digest;
    }

    /// Lower for a section that is forced, tight or often failing.
    double freedomOf(Index at) const {
        const Section& section = m_sections[at];
        const std::uint64_t slack = m_capacity - section.floor - section.load;
        const int options = m_options[at] + (slack > 0 ? 1 : 0);
        const double room = static_cast<double>(slack) / static_cast<double>(m_capacity);
        return options <= 1 ? options - 2 : options * (room + 0.01) / section.failures;
    }

    Index chooseSection(Span part) const {
        std::pair best(std::numeric_limits<double>::infinity(), part.begin);
        for (Index begin = part.begin, end = 0; begin < part.end; begin = end) {
            const std::uint64_t floor = m_sections[begin].floor;
            for (end = begin; end < part.end && m_sections[end].floor == floor;)
                ++end;
            const bool isValley = (begin == part.begin || m_sections[begin - 1].floor > floor) &&
                                  (end == part.end || m_sections[end].floor > floor);
            for (Index s = begin; isValley && s < end; ++s)
                best = std::min(best, {freedomOf(s), s});
        }
        return best.second;
    }

    /// Of items that are alike, only one.
    std::vector<Index> candidatesIn(const Section& section) const {
        std::vector<Index> candidates;
        const auto likeness = [this](Index i) {
            return std::tie(m_items[i].span, m_items[i].size, m_items[i].alignment, m_items[i].highest);
        };
        for (const Index i : section.items)
            if (const Item& item = m_items[i]; item.placed == 0 && item.lowest == section.floor &&
                                               item.resting == section.floor &&
                                               std::ranges::count(candidates, likeness(i), likeness) == 0)
                candidates.push_back(i);
        std::ranges::sort(candidates, std::greater(), [&](Index i) { return std::pair(m_items[i].priority, i); });
        return candidates;
    }

    /// The part that has failed most comes first, since any failure ends them all.
    Outcome solveParts(Span whole, std::size_t depth) {
        std::vector<Span> parts = partsOf(whole);
        std::ranges::sort(parts, std::greater(), [&](Span part) {
            return std::ranges::max_element(&m_sections[part.begin], &m_sections[part.end], {}, &Section::failures)
                ->failures;
        });
        for (const Span part : parts)
            if (const Outcome outcome = solve(part, depth + 1); outcome != Outcome::Solved)
                return outcome;
        return Outcome::Solved;
    }

    Outcome solve(Span part, std::size_t depth) {
        m_gaveUp = m_gaveUp || depth > deepest || (++m_nodes % 64 == 0 && m_giveUp(m_work));
        if (m_gaveUp || m_failuresLeft == 0)
            return Outcome::Interrupted;
        const std::optional<std::uint64_t> digest = survey(part);
        if (!digest || m_failed[*digest % m_failed.size()] == *digest)
            return Outcome::Failed;
        const Index at = chooseSection(part);
        const std::vector<Index> candidates = candidatesIn(m_sections[at]);
        const std::size_t mark = m_trail.size();
        for (std::size_t i = 0; i <= candidates.size(); ++i) {
            const bool holds = i < candidates.size() ? place(part, m_items[candidates[i]]) : leaveEmpty(part, at);
            const Outcome outcome = holds ? solveParts(part, depth) : Outcome::Failed;
            if (outcome == Outcome::Solved)
                return outcome;
            undoTo(mark);
            if (outcome == Outcome::Interrupted)
                return outcome;
        }
        m_sections[at].failures += 1;
        m_failuresLeft -= m_failuresLeft > 0 ? 1 : 0;
        m_failed[*digest % m_failed.size()] = *digest;
        return Outcome::Failed;
    }

    std::vector<Index> m_order; ///< The block that each item is.
    std::vector<Item> m_items;  ///< By where they begin.
    std::vector<Section> m_sections;
    std::vector<int> m_options;
    const GiveUp& m_giveUp;
    std::uint64_t m_capacity = 0;
    std::vector<std::pair<std::uint64_t*, std::uint64_t>> m_trail;
    std::vector<std::uint64_t> m_failed = std::vector<std::uint64_t>(1 << 16);
    std::mt19937_64 m_random{1};
    std::uint64_t m_failuresLeft = 0;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_work = 0;
    bool m_gaveUp = false;
};

} // namespace

SearchResult searchPlacement(const Blocks& blocks, std::uint64_t capacity, const GiveUp& giveUp) {
    if (alignedLowerBound(blocks) > capacity)
        return {Fit::DoesNotFit};
    const Sections sections(blocks);
    std::uint64_t cells = 0;
    for (const Span span : sections.spans)
        cells += span.end - span.begin;
    if (blocks.size() > mostBlocks || cells > mostCells)
        return {};
    return Search(blocks, sections, capacity, giveUp).run();
}

} // namespace heddle::plan
