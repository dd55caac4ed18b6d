#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

enum class Hazard : std::uint8_t { ReadAfterWrite, WriteAfterRead, WriteAfterWrite };

constexpr auto namesOf(Hazard /*hazard*/) {
    return std::to_array<std::string_view>({"read_after_write", "write_after_read", "write_after_write"});
}

/// That a step must wait for an earlier one before it uses a buffer.
struct Barrier {
    std::size_t step = 0;
    TensorId buffer = 0;
    Hazard hazard{};
    std::size_t earlierStep = 0;
    TensorId earlierBuffer = 0; ///< Another one, if it is there only because the two share bytes.

    bool isFromAliasing() const { return buffer != earlierBuffer; }
};

/// At most one for each step and buffer. Those of aliasing go by ranges of bytes, and need the plan's offsets.
std::vector<Barrier> barriersOf(const Plan& plan);

/// Whether it may share its bytes, by oa's rule: it is written first, and is no input or output.
std::vector<const PlannedBuffer*> aliasCandidatesOf(const Plan& plan);

/// oa's whole-buffer groups: each candidate, in order of first use, joins the first in which it meets no other.
std::vector<std::vector<const PlannedBuffer*>> aliasGroupsOf(const Plan& plan);

} // namespace heddle::plan
