#pragma once

#include "engine/run/profile/profile.h"

#include <compare>

namespace heddle {

/// What one instruction of one wave asked of one LDS array.
struct RecordedRequest {
    std::uint32_t access = 0; ///< Its place among the rules.
    std::uint32_t bytes = 0;
    LaneMask active = 0;
    std::array<std::uint32_t, maxLanes> offsets{}; ///< From the start of the array.

    auto operator<=>(const RecordedRequest&) const = default;
};

/// Distinct requests, each with how often it was made.
using RecordedRequests = std::map<RecordedRequest, std::uint64_t>;

/// Where a byte of the array lies under a layout.
std::uint32_t relocated(const LdsLayout& layout, std::uint32_t offset);

/// Fills in the passes of the array as it is, and its best pitch and best swizzle. Nothing if it has no conflict.
std::optional<ArrayLayouts> replayLayouts(ArrayLayouts array, const RecordedRequests& requests,
                                          const std::vector<BankRule>& rules);

} // namespace heddle
