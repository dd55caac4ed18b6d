#pragma once

#include <cstdint>
#include <vector>

namespace heddle::model {

/// A value for each of some lines of memory. The standard map would take most of a prediction's time.
template <typename Value> class LineTable {
public:
    /// The reference lasts until the next call.
    Value& operator[](std::uint64_t line) {
        if (2 * m_used >= m_slots.size())
            grow();
        Slot& slot = m_slots[placeOf(line)];
        m_used += slot.line == unused ? 1 : 0;
        slot.line = line;
        return slot.value;
    }

    /// A default value, if it has none.
    const Value& at(std::uint64_t line) const { return m_slots[placeOf(line)].value; }

    template <typename Visit> void forEach(const Visit& visit) const {
        for (const Slot& slot : m_slots)
            if (slot.line != unused)
                visit(slot.line, slot.value);
    }

private:
    static constexpr std::uint64_t unused = UINT64_MAX;

    struct Slot {
        std::uint64_t line = unused;
        Value value{};
    };

    std::size_t placeOf(std::uint64_t line) const {
        std::size_t place = ((line * 0x9E3779B97F4A7C15) >> 32) & (m_slots.size() - 1);
        while (m_slots[place].line != line && m_slots[place].line != unused)
            place = (place + 1) & (m_slots.size() - 1);
        return place;
    }

    void grow() {
        std::vector<Slot> earlier(4 * m_slots.size());
        earlier.swap(m_slots);
        for (const Slot& slot : earlier)
            if (slot.line != unused)
                m_slots[placeOf(slot.line)] = slot;
    }

    std::vector<Slot> m_slots{256};
    std::size_t m_used = 0;
};

} // namespace heddle::model
