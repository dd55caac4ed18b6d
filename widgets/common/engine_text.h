#pragma once

#include "engine/base/message.h"

#include <QStringList>

namespace heddle::widgets {

/// A message of the engine's in the user's language. Any thread may call this.
QString engineText(const Message& message);
QStringList engineText(const Messages& messages);

} // namespace heddle::widgets
