#pragma once

#include "engine/base/json.h"
#include "engine/run/profile/profile.h"

namespace heddle {

/// The sums by kernel, line and array are written for programs to use, and worked out again when it is read.
Json toJson(const MemoryProfile& profile);
MemoryProfile readMemoryProfile(const JsonCursor& root);

/// `arrays` and `waits`, each with the largest change first.
Json changesJson(const MemoryProfile& before, const MemoryProfile& after);

} // namespace heddle
