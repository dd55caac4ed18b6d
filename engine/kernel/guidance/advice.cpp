#include "engine/kernel/guidance/advice.h"

namespace heddle {

Message FigureChange::toString() const {
    const auto text = [](const Figure& figure) { return figure ? std::to_string(*figure) : "unknown"; };
    return phrase("{}: {} → {}{}", name, text(before), estimated && after ? "≈" : "", text(after));
}

} // namespace heddle
