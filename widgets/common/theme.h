#pragma once

#include <QColor>
#include <QFont>

#include <cstdint>

namespace heddle::widgets {

/// What a colour means. The colours themselves follow the system's light or dark palette.
enum class Tone : std::uint8_t { Plain, Muted, Better, Worse, Caution, Accent, Special };

bool isDarkTheme();
QColor inkOf(Tone tone);
/// A faint version of the ink, for backgrounds.
QColor washOf(Tone tone);
QFont codeFont();

} // namespace heddle::widgets
