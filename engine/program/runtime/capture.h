#pragma once

#include "engine/program/runtime/launches.h"

namespace heddle::device {

/// Saves all the memory that a launch can reach through its arguments and its module's variables. A note says why, if
/// that cannot be done.
void capture(const ReadyLaunch& launch, const std::string& arguments, const entry::Launch& record);

} // namespace heddle::device
