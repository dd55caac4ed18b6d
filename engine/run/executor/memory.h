#pragma once

#include "engine/run/data/element_type.h"
#include "engine/run/job/address.h"

#include <atomic>
#include <latch>
#include <span>
#include <string>

namespace heddle::executor {

/// Memory that a pointer may stay within.
struct Region {
    std::string_view name;
    char* data = nullptr;
    std::uint64_t size = 0;
    std::uint64_t laneStride = 0; ///< Scratch has a copy for each lane.
    bool writable = true;
    std::atomic<bool>* written = nullptr; ///< Set on a store, if not null.
    ElementType type = ElementType::U8;   ///< To give positions in elements.
    std::atomic<bool>* read = nullptr;    ///< Set on a load, if not null.
    /// A byte for each `bytesOfMark`, which is set once any of them is written. Null where all count as written.
    std::uint8_t* marks = nullptr;
    bool isFreed = false;
    /// If not null, a write waits for this, since a search on another thread may still read what is there.
    const std::latch* heldUntil = nullptr;
};

constexpr std::uint64_t bytesOfMark = 4;

/// The marks of these bytes of a region. There is at least one byte.
inline std::span<std::uint8_t> marksOf(std::uint8_t* marks, std::uint64_t offset, std::uint64_t bytes) {
    return {marks + (offset / bytesOfMark), marks + ((offset + bytes - 1) / bytesOfMark) + 1};
}

/// What LDS and scratch hold before they are written. As a float it is NaN, so that relying on it shows.
constexpr char uninitialisedByte = '\xFF';

} // namespace heddle::executor
