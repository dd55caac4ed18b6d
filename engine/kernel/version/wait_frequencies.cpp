#include "engine/kernel/version/wait_frequencies.h"

#include "engine/base/sorting.h"
#include "engine/launch/profile_views.h"

namespace heddle {
namespace {

std::vector<Figure> executionsIn(const RunResult* run, const Listing* code) {
    std::vector<Figure> counts =
        code != nullptr && run != nullptr ? waitExecutions(*run, *code) : std::vector<Figure>();
    return std::ranges::any_of(counts, &Figure::has_value) ? counts : std::vector<Figure>();
}

} // namespace

WaitFrequencies waitFrequenciesOf(const SideBySide& view, const RunResult* run) {
    // A baseline that is the very same is not run a second time.
    const bool ranOnce = run == nullptr || (!run->against && view.selected.codeChanged() == false);
    WaitFrequencies found{executionsIn(ranOnce ? run : run->against.get(), view.listingBefore()),
                          executionsIn(run, view.listingAfter())};
    for (const WaitReasonChange& change : view.waitChanges.value_or(std::vector<WaitReasonChange>())) {
        const auto sumOf = [&](const Listing* code, const std::vector<Figure>& counts) {
            return counts.empty() ? Figure() : executionsFor(*code, counts, change.counter, change.reason);
        };
        found.reasons.push_back(
            {change, sumOf(view.listingBefore(), found.before), sumOf(view.listingAfter(), found.after)});
    }
    stableSort(found.reasons, std::greater(), [](const WaitFrequencies::Reason& each) {
        return std::pair(deltaOf(each.before, each.after).value_or(Delta()).magnitude, each.after);
    });
    return found;
}

} // namespace heddle
