#pragma once

#include "engine/base/fields.h"
#include "engine/analysis/analysis.h"

namespace heddle::analysis {

void listFields(Fields& fields, Analysis& analysis);

} // namespace heddle::analysis
