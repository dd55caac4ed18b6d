#pragma once

#include "engine/code/report/alignment.h"
#include "engine/code/report/comparison.h"

namespace heddle {

/// A wait, with the operation that it waits for and the instruction that needs that.
struct WaitChain {
    std::optional<ListedInstruction> awaited;
    ListedInstruction wait;
    std::optional<ListedInstruction> user;
    std::optional<std::uint32_t> distance; ///< Instructions from the awaited one to the wait.
    std::uint32_t leftInFlight = 0;
    std::string reason;
};

WaitChain chainOf(const Listing& listing, const Wait& wait, const CounterDrain& drain);

/// A counter and reason whose waits differ between two versions, with the wait of each that shows it best.
struct ChangedWait {
    WaitReasonChange change;
    std::optional<WaitChain> before; ///< Where a version has no wait for that reason, its nearest on the same counter.
    std::optional<WaitChain> after;
};

/// The largest change first. A listing is null where its report has no machine code. `rows` aligns the two.
std::vector<ChangedWait> changedWaits(const std::vector<WaitReasonChange>& changes, const Listing* before,
                                      const Listing* after, const std::vector<AlignedRow>& rows);

} // namespace heddle
