#pragma once

#include "engine/base/fields.h"
#include "engine/kernel/tune/sweep.h"

namespace heddle {

void listFields(Fields& fields, Candidate& candidate);
/// The paths in a sweep that is read start at the folder of that file.
void listFields(Fields& fields, Sweep& sweep);

} // namespace heddle
