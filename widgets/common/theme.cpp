#include "widgets/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace heddle::widgets {
namespace {

QColor blend(const QColor& from, const QColor& to, float share) {
    const auto mix = [&](float a, float b) { return a + ((b - a) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace

bool isDarkTheme() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor inkOf(Tone tone) {
    const QPalette palette = QApplication::palette();
    const auto pick = [](QRgb onLight, QRgb onDark) { return QColor(isDarkTheme() ? onDark : onLight); };
    switch (tone) {
    case Tone::Muted: return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.42F);
    case Tone::Better: return pick(0x17753A, 0x5FD38A);
    case Tone::Worse: return pick(0xC02626, 0xFF8080);
    case Tone::Caution: return pick(0x9A6300, 0xF0B84E);
    case Tone::Accent: return pick(0x1A5FB4, 0x78AEED);
    case Tone::Special: return pick(0x813D9C, 0xD5A2EC);
    case Tone::Plain: break;
    }
    return palette.color(QPalette::Text);
}

QColor washOf(Tone tone) {
    return blend(QApplication::palette().color(QPalette::Base), inkOf(tone), tone == Tone::Plain ? 0.05F : 0.16F);
}

QColor bandOf(std::size_t index) {
    constexpr std::array<QRgb, 8> hues{0x4C9BE8, 0xF2A33C, 0x52B788, 0xB57EDC, 0xE9D547, 0x3CC6D0, 0xE98AB8, 0x9AA5B1};
    return blend(QApplication::palette().color(QPalette::Base), QColor(hues.at(index % hues.size())),
                 isDarkTheme() ? 0.22F : 0.24F);
}

QFont scaledFont(double scale, bool bold) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    return font;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace heddle::widgets
