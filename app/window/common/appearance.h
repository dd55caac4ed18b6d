#pragma once

#include <QIcon>

namespace heddle::window {

/// Sets the language, the colours and the icon from the user's settings. It must come before any window is made.
void applyAppearance();

/// Gives the windows that are open the colours of the settings.
void applyTheme();

/// The settings' keys. An empty value is the system's own.
constexpr const char* languageSetting = "language";
constexpr const char* themeSetting = "theme";

} // namespace heddle::window
