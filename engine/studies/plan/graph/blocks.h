#pragma once

#include "engine/base/rounding.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace heddle::plan {

/// The most that all blocks of one problem may add up to, so that no sum of offsets and sizes overflows.
constexpr std::uint64_t mostBytes = std::uint64_t{1} << 62;

/// Bytes that need a place from one step to another, both included.
struct Block {
    std::uint64_t size = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::uint64_t alignment = 1;
    std::optional<std::uint64_t> fixedOffset;
};

using Blocks = std::vector<Block>;
using Offsets = std::vector<std::uint64_t>;

std::uint64_t heightOf(const Blocks& blocks, const Offsets& offsets);

/// What every offset is a multiple of.
std::uint64_t commonAlignment(const Blocks& blocks);

/// The bytes that are live from a step on, up to the next level.
struct Level {
    std::int64_t step = 0;
    std::uint64_t bytes = 0;
};

std::vector<Level> liveBytes(const Blocks& blocks);

/// No placement is lower: the peak of the sizes rounded up, less the padding that the topmost block can do without.
std::uint64_t alignedLowerBound(const Blocks& blocks);

/// Time cut down to the largest sets of blocks that are live together. Two blocks meet if they share such a section.
struct Sections {
    explicit Sections(const Blocks& blocks);

    struct Span {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;

        bool operator==(const Span&) const = default;
    };

    std::vector<Span> spans; ///< Of each block.
    std::uint32_t count = 0;
};

} // namespace heddle::plan
