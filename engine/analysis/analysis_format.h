#pragma once

#include "engine/analysis/analysis.h"
#include "engine/base/fields.h"

namespace heddle::analysis {

void listFields(Fields& fields, Analysis& analysis);

} // namespace heddle::analysis
