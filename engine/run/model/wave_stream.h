#pragma once

#include "engine/run/model/trace.h"

namespace heddle::model {

/// One machine instruction as a wave runs it, or a mark between two.
struct StreamItem {
    static constexpr std::uint32_t none = UINT32_MAX;
    /// In the place of a step, these two enclose turns of a loop that stand for `weight` times as many more.
    static constexpr std::uint32_t watchStarts = none - 1;
    static constexpr std::uint32_t skip = none - 2;

    std::uint32_t step = 0;
    std::uint32_t request = none;
    float weight = 1;
};

/// Puts machine code in the place of each block of a wave's trace, and gives its memory instructions their requests.
std::vector<StreamItem> streamOf(const GroupTrace& trace, const std::vector<TraceEvent>& events,
                                 const MachineCode& machine);

} // namespace heddle::model
