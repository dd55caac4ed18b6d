#pragma once

#include "engine/base/fields.h"
#include "engine/code/report/loom_reader.h"

namespace heddle {

void listFields(Fields& fields, CompileReport& report);
void listFields(Fields& fields, Entry& entry);

} // namespace heddle
