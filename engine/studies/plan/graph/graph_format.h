#pragma once

#include "engine/base/fields.h"
#include "engine/studies/plan/graph/graph.h"

namespace heddle::plan {

void listFields(Fields& fields, Variant& variant);
void listFields(Fields& fields, Graph& graph);

} // namespace heddle::plan
