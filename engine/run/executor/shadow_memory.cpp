#include "engine/run/executor/shadow_memory.h"

#include <ranges>
#include <utility>

namespace heddle::executor {

void ShadowMemory::push(std::uint32_t& list, const Use& use) {
    std::uint32_t index = m_free;
    if (index != 0) {
        m_free = m_uses[index].next;
        m_uses[index] = use;
    } else {
        index = static_cast<std::uint32_t>(m_uses.size());
        m_uses.push_back(use);
    }
    m_uses[index].next = std::exchange(list, index);
}

void ShadowMemory::pop(std::uint32_t& list) {
    const std::uint32_t index = list;
    list = std::exchange(m_uses[index].next, m_free);
    m_free = index;
}

void ShadowMemory::clear(std::uint32_t& list) {
    while (list != 0)
        pop(list);
}

void ShadowMemory::dropUses(Time now) {
    m_uses.resize(1);
    m_free = 0;
    m_liveSince = now;
}

void ShadowMemory::addPage(Cells& cells, std::uint64_t page) {
    cells.pages.resize(std::max(cells.pages.size(), page + 1));
    cells.pages[page] = std::make_unique<Page>();
    ++m_pageCount;
}

std::uint32_t ShadowMemory::copyOf(std::uint32_t list) {
    std::vector<Use> uses;
    for (; list != 0; list = m_uses[list].next)
        uses.push_back(m_uses[list]);
    for (const Use& use : std::views::reverse(uses))
        push(list, use);
    return list;
}

void ShadowMemory::refine(std::uint64_t region, std::uint64_t alignment) {
    m_regions.resize(std::max(m_regions.size(), region + 1));
    const unsigned bits = std::min(m_regions[region].cellBits, static_cast<unsigned>(std::countr_zero(alignment)));
    const Cells coarse = std::exchange(m_regions[region], {bits, {}});
    for (std::uint64_t index = 0; index < coarse.pages.size() * pageCells; ++index) {
        if (!coarse.pages[index / pageCells])
            continue;
        const Cell& whole = (*coarse.pages[index / pageCells])[index % pageCells];
        for (std::uint64_t within = 0; within < 1U << coarse.cellBits; within += 1U << bits)
            for (std::uint32_t& list : (cellAt(region, (index << coarse.cellBits) + within) = whole).lists)
                list = within > 0 && whole.since == m_liveSince ? copyOf(list) : list;
    }
}

} // namespace heddle::executor
