#pragma once

#include "engine/base/fields.h"
#include "engine/studies/plan/plan_comparison.h"

namespace heddle::plan {

/// Reading measures the graph again, takes the saved offsets, and checks them.
void listFields(Fields& fields, Plan& plan);
void listFields(Fields& fields, PlanComparison& comparison);

} // namespace heddle::plan
