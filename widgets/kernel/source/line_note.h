#pragma once

#include <QString>

namespace heddle::widgets {

/// A few words under a line about what it wastes, or what to do about it.
struct LineNote {
    std::uint32_t line = 0;
    QString text;

    bool operator==(const LineNote&) const = default;
};

} // namespace heddle::widgets
