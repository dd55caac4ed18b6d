#include "engine/kernel/guidance/advice.h"

namespace heddle {

std::string FigureChange::toString() const {
    const auto text = [](const Figure& figure) { return figure ? std::to_string(*figure) : "unknown"; };
    return fmt::format("{}: {} → {}{}", name, text(before), estimated && after ? "≈" : "", text(after));
}

} // namespace heddle
