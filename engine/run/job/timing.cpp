#include "engine/run/job/timing.h"

#include "engine/base/error.h"
#include "engine/run/data/buffer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace heddle {

double Timing::quantile(double share) const {
    std::vector<double> sorted = samplesNs;
    std::ranges::sort(sorted);
    const double place = share * static_cast<double>(sorted.size() - 1);
    return std::lerp(sorted.at(static_cast<std::size_t>(place)), sorted.at(static_cast<std::size_t>(std::ceil(place))),
                     place - std::floor(place));
}

double Timing::mean() const {
    return std::reduce(samplesNs.begin(), samplesNs.end()) / static_cast<double>(samplesNs.size());
}

SpeedComparison compareSpeed(const Timing& baseline, const Timing& candidate, bool workChanged) {
    constexpr std::size_t resamples = 10000;
    const std::size_t pairs = baseline.samplesNs.size();
    if (pairs < fewestPairs || candidate.samplesNs.size() != pairs)
        fail("a comparison of times needs at least {} pairs", fewestPairs);
    std::vector<double> logRatios(pairs);
    for (std::size_t i = 0; i < pairs; ++i)
        logRatios[i] = std::log(baseline.samplesNs[i] / candidate.samplesNs[i]);

    std::vector<double> sums(resamples);
    std::uint64_t draws = 0;
    for (double& sum : sums)
        for (std::size_t i = 0; i < pairs; ++i)
            sum += logRatios[scramble(++draws * 0x9E3779B97F4A7C15) % pairs];
    std::ranges::sort(sums);

    const auto percentSaved = [&](double sum) { return -100 * std::expm1(-sum / static_cast<double>(pairs)); };
    SpeedComparison comparison{percentSaved(std::reduce(logRatios.begin(), logRatios.end())),
                               percentSaved(sums[(resamples / 40) - 1]),
                               percentSaved(sums[resamples - (resamples / 40) - 1]), workChanged};
    if (workChanged && comparison.improvementPercent >= smallestDifferencePercent && comparison.lowPercent > 0)
        comparison.verdict = SpeedVerdict::Faster;
    if (workChanged && comparison.improvementPercent < -smallestDifferencePercent && comparison.highPercent < 0)
        comparison.verdict = SpeedVerdict::Slower;
    return comparison;
}

} // namespace heddle
