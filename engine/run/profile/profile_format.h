#pragma once

#include "engine/base/fields.h"
#include "engine/run/profile/profile_changes.h"

namespace heddle {

/// The sums by kernel, line and array are written for programs to use, and are worked out again after reading.
void listFields(Fields& fields, MemoryProfile& profile);
void listFields(Fields& fields, ArrayChange& change);
void listFields(Fields& fields, WaitFrequencyChange& change);

} // namespace heddle
