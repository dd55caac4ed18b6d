#pragma once

#include "engine/base/fields.h"
#include "engine/kernel/guidance/advice.h"

namespace heddle {

void listFields(Fields& fields, Advice& advice);

/// The JSON that the suggestions' evidence points into: the report with the launches of the run, or Loom's own
/// document.
Json evidenceDocumentOf(const Advice& advice);

} // namespace heddle
