#include "engine/code/report/metrics.h"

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

} // namespace heddle
