#pragma once

#include <string>

class QWidget;

namespace heddle::widgets {

/// At twice the scale. It needs an application for its fonts, and may run on any thread.
std::string pngOf(const std::string& svg);

/// Gives a plot a menu that saves or copies its picture.
void offerToSave(QWidget* plot);

} // namespace heddle::widgets
