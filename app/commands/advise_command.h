#pragma once

#include "app/commands/arguments.h"
#include "engine/guidance/advice.h"

namespace heddle::commands {

Advice adviceOn(const AdviseArguments& given);

} // namespace heddle::commands
