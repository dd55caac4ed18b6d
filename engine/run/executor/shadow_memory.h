#pragma once

#include "engine/run/executor/happens_before.h"

#include <memory>

namespace heddle::executor {

/// One access of a place, as an entry of a list that has the newest first.
struct Use {
    Moment moment;
    std::uint32_t next = 0;   ///< 0 ends the list.
    std::uint32_t serial = 0; ///< Of the instruction that made it.
    std::uint32_t place = 0;  ///< In the source.
    bool isVolatile = false;
    bool polls = false;
    bool isGroupAtomic = false; ///< It is atomic only within its workgroup.
    bool usesResult = false;
};

/// The accesses of a few bytes that a later one could still race with.
struct Cell {
    enum List : std::uint8_t {
        Reads,  ///< Of the present value.
        Writes, ///< All of which stored the present value.
        PastReads,
        PastWrites, ///< Of the value before.
        AtomicReads,
        AtomicWrites,
    };

    std::array<std::uint32_t, 6> lists{};
    Time since = 0;          ///< For LDS, the barrier that the lists began at.
    bool wasWritten = false; ///< For LDS, by this workgroup.
    bool hasChanged = false; ///< The first of `Writes` changed the value.
    bool hasRaced = false;
};

/// The cells of the regions of one address space. They are made as they are touched, and are as small as the smallest
/// access of their region.
class ShadowMemory {
public:
    /// Makes the region's cells small enough for an access, and gives their size.
    [[gnu::always_inline]] unsigned fit(std::uint64_t region, std::uint64_t offset, std::uint64_t bytes) {
        if (region >= m_regions.size() || ((offset | bytes) & ((1U << m_regions[region].cellBits) - 1)) != 0)
            [[unlikely]]
            refine(region, offset | bytes);
        return 1U << m_regions[region].cellBits;
    }

    [[gnu::always_inline]] Cell& cellAt(std::uint64_t region, std::uint64_t offset) {
        Cells& cells = m_regions[region];
        const std::uint64_t index = offset >> cells.cellBits;
        if (index / pageCells >= cells.pages.size() || !cells.pages[index / pageCells]) [[unlikely]]
            addPage(cells, index / pageCells);
        return (*cells.pages[index / pageCells])[index % pageCells];
    }

    const Use& operator[](std::uint32_t index) const { return m_uses[index]; }

    void push(std::uint32_t& list, const Use& use);
    void pop(std::uint32_t& list);
    void clear(std::uint32_t& list);

    /// Drops all uses at once. From then on the lists of a cell mean nothing unless its `since` is `now`.
    void dropUses(Time now);

    std::uint64_t bytes() const { return (m_pageCount * sizeof(Page)) + (m_uses.size() * sizeof(Use)); }

private:
    static constexpr std::size_t pageCells = 256;
    using Page = std::array<Cell, pageCells>;

    struct Cells {
        unsigned cellBits = 2;
        std::vector<std::unique_ptr<Page>> pages;
    };

    void addPage(Cells& cells, std::uint64_t page);
    void refine(std::uint64_t region, std::uint64_t alignment);
    std::uint32_t copyOf(std::uint32_t list);

    std::vector<Cells> m_regions;
    std::vector<Use> m_uses{1};
    std::uint32_t m_free = 0;
    std::uint64_t m_pageCount = 0;
    Time m_liveSince = 0;
};

} // namespace heddle::executor
