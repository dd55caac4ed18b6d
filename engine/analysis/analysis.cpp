#include "engine/analysis/analysis.h"

#include "engine/base/sorting.h"

#include <cmath>

namespace heddle::analysis {

Statistics statisticsOf(const Timing& samples) {
    const double mean = samples.mean();
    const auto count = static_cast<double>(samples.samplesNs.size());
    double squares = 0;
    for (const double sample : samples.samplesNs)
        squares += (sample - mean) * (sample - mean);
    const auto [least, most] = std::ranges::minmax(samples.samplesNs);
    return {samples.samplesNs.size(),
            std::accumulate(samples.samplesNs.begin(), samples.samplesNs.end(), 0.0),
            least,
            samples.median(),
            samples.quantile(0.95),
            most,
            count > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt};
}

Impact Recommendation::impact() const {
    if (!share)
        return Impact::Unknown;
    if (*share >= 0.2)
        return Impact::High;
    return *share >= 0.05 ? Impact::Medium : Impact::Low;
}

std::vector<const Operation*> Analysis::bottlenecks() const {
    std::vector<const Operation*> found;
    for (const Operation& each : operations)
        if (each.isBottleneck)
            found.push_back(&each);
    stableSort(found, std::greater(), &Operation::share);
    return found;
}

std::vector<std::size_t> Analysis::priorities(Impact impact, Effort effort) const {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < recommendations.size(); ++i)
        if (recommendations[i].impact() == impact && recommendations[i].effort == effort)
            places.push_back(i);
    return places;
}

} // namespace heddle::analysis
