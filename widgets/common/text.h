#pragma once

#include "engine/code/report/metrics.h"

#include <QStringList>

#include <vector>

class QLabel;

namespace heddle::widgets {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QStringList toQt(const std::vector<std::string>& texts);

/// What stands for an unknown value.
QString dash();
QString figureText(const Figure& figure);
/// The same, but from ten million on it is rounded, as in `1.41G`.
QString briefText(const Figure& figure);
/// Such as `1.50 MiB`.
QString bytesText(const Figure& bytes);
/// Such as `12.4 µs`.
QString durationText(double nanoseconds);
/// A dash for line 0.
QString lineText(std::uint32_t line);
/// A change with an arrow and a sign, so that it reads without colour.
QString deltaText(const std::optional<Delta>& delta);

/// Qt guesses whether a tooltip is rich text, so the text is escaped and declared to be.
QString plainTooltip(const QString& text);

/// Escapes text for a tab or a menu, where `&` would mark a key.
QString plainTitle(QString text);

/// A wrapping, selectable label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {});

} // namespace heddle::widgets
