#include "engine/studies/plan/graph/blocks.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace heddle::plan {
namespace {

struct LoadChange {
    std::int64_t step = 0;
    bool starts = false; ///< At one step, ends come first.
    std::uint32_t block = 0;

    auto operator<=>(const LoadChange&) const = default;
};

std::vector<LoadChange> changesOf(const Blocks& blocks) {
    std::vector<LoadChange> changes;
    changes.reserve(2 * blocks.size());
    for (std::uint32_t i = 0; i < blocks.size(); ++i) {
        changes.push_back({blocks[i].first, true, i});
        changes.push_back({blocks[i].last + 1, false, i});
    }
    std::ranges::sort(changes);
    return changes;
}

} // namespace

std::uint64_t heightOf(const Blocks& blocks, const Offsets& offsets) {
    std::uint64_t height = 0;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        height = std::max(height, offsets[i] + blocks[i].size);
    return height;
}

std::uint64_t commonAlignment(const Blocks& blocks) {
    std::uint64_t common = 0;
    for (const Block& block : blocks)
        common = std::gcd(common, block.alignment);
    return std::max<std::uint64_t>(common, 1);
}

std::vector<Level> liveBytes(const Blocks& blocks) {
    std::vector<Level> levels;
    std::uint64_t live = 0;
    for (const LoadChange& change : changesOf(blocks)) {
        live = change.starts ? live + blocks[change.block].size : live - blocks[change.block].size;
        if (levels.empty() || levels.back().step != change.step)
            levels.push_back({change.step});
        levels.back().bytes = live;
    }
    return levels;
}

std::uint64_t alignedLowerBound(const Blocks& blocks) {
    const std::uint64_t unit = commonAlignment(blocks);
    std::multiset<std::uint64_t> paddings;
    std::uint64_t live = 0;
    std::uint64_t bound = 0;
    for (const LoadChange& change : changesOf(blocks)) {
        const Block& block = blocks[change.block];
        const std::uint64_t rounded = roundUp(block.size, unit);
        if (change.starts) {
            live += rounded;
            paddings.insert(rounded - block.size);
            bound = std::max({bound, live - *paddings.rbegin(), block.fixedOffset.value_or(0) + block.size});
        } else {
            live -= rounded;
            paddings.erase(paddings.find(rounded - block.size));
        }
    }
    return bound;
}

Sections::Sections(const Blocks& blocks) : spans(blocks.size()) {
    bool growing = false;
    for (const LoadChange& change : changesOf(blocks)) {
        count += change.starts && !growing ? 1 : 0;
        growing = change.starts;
        if (change.starts)
            spans[change.block].begin = count - 1;
        else
            spans[change.block].end = count;
    }
}

} // namespace heddle::plan
