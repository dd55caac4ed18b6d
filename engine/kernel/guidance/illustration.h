#pragma once

#include "engine/code/report/changed_waits.h"
#include "engine/kernel/guidance/advice.h"

namespace heddle {

/// What to draw as a suggestion's evidence. A suggestion has an access, a wait, or neither.
struct Illustration {
    std::optional<AccessProfile> access;   ///< The most wasteful of those that it cites.
    std::optional<AccessProfile> remedied; ///< The same request under the suggested layout of its LDS array.
    std::uint32_t waveSize = 0;
    std::optional<WaitChain> wait;
};

Illustration illustrate(const Advice& advice, const Suggestion& suggestion);

} // namespace heddle
