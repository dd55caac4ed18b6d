#pragma once

#include "engine/program/runtime/memory.h"

namespace heddle::device {

void carryOut(const Copy& copy);
void carryOut(const Fill& fill);

/// What a trace calls it.
std::string nameOfCopy(const Copy& copy);

} // namespace heddle::device
