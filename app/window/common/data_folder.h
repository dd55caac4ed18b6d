#pragma once

#include "engine/base/files.h"

#include <QStandardPaths>

namespace heddle::window {

/// Where the window keeps the user's own files, such as the examples and the copies of unsaved work.
inline Path dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString();
}

} // namespace heddle::window
