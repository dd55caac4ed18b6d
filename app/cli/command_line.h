#pragma once

#include "app/cli/arguments.h"

#include <functional>

namespace heddle::commands {

/// Runs the command that the arguments name, or calls `openWindow` if they name none. Returns the exit status.
int dispatch(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow);

} // namespace heddle::commands
