#pragma once

#include "engine/base/fields.h"
#include "engine/code/report/comparison.h"
#include "engine/code/report_format.h"

namespace heddle {

/// It holds both reports whole, and reading compares them again.
void listFields(Fields& fields, Comparison& comparison);

} // namespace heddle
