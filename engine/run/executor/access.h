#pragma once

#include "engine/base/message.h"
#include "engine/run/executor/wave.h"

namespace heddle::executor {

struct SearchState;

/// An update reads and writes.
enum class Direction : std::uint8_t { Read, Write, Update };

/// Such as "element 3 of the LDS array 'tile', which has 64 elements".
Message describePosition(const Region& region, Space space, std::int64_t offset);

/// Raises a fault for the first active lane whose address is not a multiple of `alignment`. Local variables pass.
void requireAlignment(const Wave& wave, const std::uint64_t* addresses, Space declared, std::uint64_t alignment);

/// Turns the addresses of one memory request into host pointers, and raises a fault for any that is out of bounds.
/// Lanes nearly always share a region, so the last one is kept.
class Access {
public:
    Access(const Wave& wave, Space space, Direction direction, std::uint64_t bytes)
        : m_wave(wave), m_space(space), m_direction(direction), m_bytes(bytes) {}

    [[gnu::always_inline]] char* resolve(std::uint64_t address, unsigned lane) {
        if (address - m_window.start >= m_window.positions) [[unlikely]]
            m_window = locate(m_wave, m_space, m_direction, m_bytes, address, lane);
        if (m_window.marks != nullptr) [[unlikely]]
            useMarks(m_wave, m_direction, marksOf(m_window.marks, address - m_window.start, m_bytes), address, lane);
        return m_window.data + (lane * m_window.laneStride) + (address - m_window.start);
    }

private:
    struct Window {
        std::uint64_t start = 0;
        std::uint64_t positions = 0; ///< How many addresses from `start` an access may begin at.
        char* data = nullptr;
        std::uint64_t laneStride = 0;
        std::uint8_t* marks = nullptr;
    };

    /// Static, so that the object does not escape and can live in registers.
    static Window locate(const Wave& wave, Space space, Direction direction, std::uint64_t bytes, std::uint64_t address,
                         unsigned lane);

    /// The part of a window that a search's copy of the region has ready.
    static Window withinCopy(SearchState& search, std::uint64_t region, const Window& whole, std::uint64_t address,
                             std::uint64_t bytes);
    static void useMarks(const Wave& wave, Direction direction, std::span<std::uint8_t> marks, std::uint64_t address,
                         unsigned lane);
    /// For an access that is not within its region. It gives a place that holds zeros, if the run goes on past it.
    static Window overrun(const Wave& wave, Space space, Direction direction, std::uint64_t bytes,
                          std::uint64_t address, unsigned lane);

    const Wave& m_wave;
    Space m_space;
    Direction m_direction;
    std::uint64_t m_bytes;
    Window m_window;
};

} // namespace heddle::executor
