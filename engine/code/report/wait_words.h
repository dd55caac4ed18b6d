#pragma once

#include "engine/base/message.h"

namespace heddle {

// Short names for people. A name from a newer Loom comes back as it is.
Message counterLabel(const std::string& counter);
Message reasonLabel(const std::string& reason);

} // namespace heddle
