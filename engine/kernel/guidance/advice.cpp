#include "engine/kernel/guidance/advice.h"

#include <cmath>

namespace heddle {

Message FigureChange::toString() const {
    const auto text = [](const Figure& figure) {
        return figure ? Message(std::to_string(*figure)) : phrase("unknown");
    };
    return phrase("{}: {} → {}{}", name, text(before), estimated && after ? "≈" : "", text(after));
}

double FigureChange::removedShare() const {
    const auto from = static_cast<double>(before.value_or(0));
    const auto to = static_cast<double>(after.value_or(0));
    return before && after && from != to ? std::abs(to - from) / std::max(from, to) : 0.5;
}

Message Suggestion::describeGain() const {
    if (!predictedGain)
        return {};
    return isGainOfEdit ? phrase("saves {:.0f}% of the predicted time", 100 * *predictedGain)
                        : phrase("saves up to {:.0f}% of the predicted time", 100 * *predictedGain);
}

} // namespace heddle
