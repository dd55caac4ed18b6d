#pragma once

#include "app/cli/arguments.h"
#include "engine/kernel/guidance/advice.h"

namespace heddle::commands {

Advice adviceOn(const AdviseArguments& given);

} // namespace heddle::commands
