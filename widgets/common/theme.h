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
/// One of a round of faint colours that only tell neighbours apart, as lines of source and their instructions.
QColor bandOf(std::size_t index);
QFont codeFont();
/// The application's font at another size, for titles and for small print.
QFont scaledFont(double scale, bool bold = false);

} // namespace heddle::widgets
