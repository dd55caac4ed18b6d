#pragma once

#include <cstdint>

#include "engine/base/enum_names.h"
#include "engine/base/quantities.h"
#include <map>
#include <string>
#include <vector>

namespace heddle {

constexpr std::uint32_t fewestPairs = 30;

/// Times from a GPU's own timer. Each sample is that of one dispatch, or of one pass through a chain.
struct Timing {
    std::vector<double> samplesNs; ///< In the order taken, and never empty.

    double median() const { return quantile(0.5); }

    double quantile(double share) const;
    double mean() const;
};

struct TimingMethod {
    std::uint32_t dispatches = 0; ///< How many a sample is the mean of.
    bool graphs = false;
    bool cacheFlushed = false;
    bool buffersRestored = false; ///< Before each sample, because running again changes them.
};

enum class SpeedVerdict : std::uint8_t { Faster, Slower, NoDifference };

constexpr auto namesOf(SpeedVerdict /*verdict*/) {
    return std::to_array<std::string_view>({"faster", "slower", "no_difference"});
}

/// The share of the baseline's time that the candidate saves, in percent, with its 95% bootstrap interval.
struct SpeedComparison {
    double improvementPercent = 0;
    double lowPercent = 0;
    double highPercent = 0;
    bool workChanged = false; ///< The code or the launches differ.
    SpeedVerdict verdict = SpeedVerdict::NoDifference;
};

/// Less than this is called no difference, however sure it is.
constexpr double smallestDifferencePercent = 3;

/// Samples of the same index are a pair. Throws an Error for fewer than `fewestPairs`.
SpeedComparison compareSpeed(const Timing& baseline, const Timing& candidate, bool workChanged);

/// What a device was measured to do at best.
struct Roof {
    double bytesPerSecond = 0;
    std::map<std::string, double> operationsPerSecond; ///< By type, without matrix instructions.
};

} // namespace heddle
