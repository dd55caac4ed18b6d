#include "engine/kernel/guidance/advice.h"

namespace heddle {

Message FigureChange::toString() const {
    const auto text = [](const Figure& figure) {
        return figure ? Message(std::to_string(*figure)) : phrase("unknown");
    };
    return phrase("{}: {} → {}{}", name, text(before), estimated && after ? "≈" : "", text(after));
}

Message Suggestion::describeGain() const {
    if (!predictedGain)
        return {};
    return isGainOfEdit ? phrase("saves {:.0f}% of the predicted time", 100 * *predictedGain)
                        : phrase("saves up to {:.0f}% of the predicted time", 100 * *predictedGain);
}

} // namespace heddle
