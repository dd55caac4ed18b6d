#pragma once

#include "engine/run/data/element_type.h"
#include "engine/run/job/address.h"

#include <atomic>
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
};

/// What LDS and scratch hold before they are written. As a float it is NaN, so that relying on it shows.
constexpr char uninitialisedByte = '\xFF';

} // namespace heddle::executor
