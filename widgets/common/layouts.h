#pragma once

#include <QWidget>

#include <vector>

namespace heddle::widgets {

/// A splitter of widgets, each with its share of the room.
QWidget* split(Qt::Orientation orientation, const std::vector<std::pair<QWidget*, int>>& parts);

/// Widgets under or beside each other, of which `stretched` takes what the others leave.
QWidget* column(const std::vector<QWidget*>& parts, const QWidget* stretched);
QWidget* row(const std::vector<QWidget*>& parts, const QWidget* stretched);

} // namespace heddle::widgets
