#include "engine/report/metrics.h"

namespace heddle {

std::string Delta::toString() const {
    if (magnitude == 0)
        return "0";
    return (negative ? "-" : "+") + std::to_string(magnitude);
}

std::optional<Delta> deltaOf(const Figure& before, const Figure& after) {
    if (!before || !after)
        return std::nullopt;
    return *after < *before ? Delta{true, *before - *after} : Delta{false, *after - *before};
}

Trend trendOf(Metric metric, const std::optional<Delta>& delta) {
    if (!delta)
        return Trend::Unknown;
    if (delta->magnitude == 0)
        return Trend::Same;
    const Preference preference = infoOf(metric).preference;
    if (preference == Preference::Neither)
        return Trend::Changed;
    return delta->negative == (preference == Preference::Lower) ? Trend::Better : Trend::Worse;
}

} // namespace heddle
