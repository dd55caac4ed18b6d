#pragma once

#include "widgets/common/theme.h"

#include <QIcon>

namespace heddle::widgets {

enum class Icon : std::uint8_t {
    Run,
    Stop,
    Flag,
    Options,
    Edit,
    Expand,
    Check,
    Cross,
    Warning,
    Unknown,
    Waiting,
    Dot,
    Down,
    Up,
    Both,
    Bulb,
    Kernel,
    Trace,
    Model,
    Matrix,
};

/// Icons are line drawings in the ink of a tone, so they follow the theme and any scale.
void paintIcon(QPainter& painter, const QRectF& place, Icon icon, const QColor& ink);
QIcon iconOf(Icon icon, Tone tone = Tone::Plain);

} // namespace heddle::widgets
