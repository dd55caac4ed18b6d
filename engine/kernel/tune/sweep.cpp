#include "engine/kernel/tune/sweep.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"

namespace heddle {
namespace {

/// Lower is better in each. What is unknown is so for all candidates of a sweep.
std::array<std::uint64_t, 5> costsOf(const Candidate& each) {
    return {each.metrics[Metric::Spills].value_or(0), each.metrics[Metric::PrivateBytes].value_or(0),
            each.sharedPasses.value_or(0), each.globalSectors.value_or(0),
            100 - each.metrics[Metric::OccupancyPercent].value_or(0)};
}

} // namespace

std::string Candidate::label() const {
    const auto parts =
        mapped<std::string>(values, [](const NamedText& value) { return value.name + '=' + value.text; });
    return join(parts, " ");
}

Figure Candidate::memoryWork() const {
    return sharedPasses && globalSectors ? Figure(*sharedPasses + *globalSectors) : std::nullopt;
}

std::vector<std::size_t> Sweep::ranking() const {
    std::vector<std::size_t> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    stableSort(order, std::less(), [&](std::size_t index) {
        const Candidate& each = candidates[index];
        const auto costs = costsOf(each);
        // Devices of a cluster differ, so it is the time against the baseline's on the same one that counts.
        const double saved = each.speed ? each.speed->improvementPercent : 0;
        return std::tuple(best != index, each.works() ? CandidateStatus::Compiled : each.status, -saved,
                          each.predictedNs.value_or(std::numeric_limits<double>::max()), costs[0], costs[1],
                          each.memoryWork(), costs[4]);
    });
    return order;
}

bool Sweep::isMarked(std::size_t index) const {
    return best == index || (candidates[index].bestTradeOff && !hasPredictions());
}

bool Sweep::hasPredictions() const {
    return std::ranges::any_of(candidates, [](const Candidate& each) { return each.predictedNs.has_value(); });
}

void markBestTradeOffs(std::vector<Candidate>& candidates) {
    for (Candidate& candidate : candidates) {
        const auto own = costsOf(candidate);
        candidate.bestTradeOff =
            candidate.works() && std::ranges::none_of(candidates, [&](const Candidate& other) {
                const auto costs = costsOf(other);
                return other.works() && costs != own && std::ranges::equal(costs, own, std::less_equal());
            });
    }
}

} // namespace heddle
