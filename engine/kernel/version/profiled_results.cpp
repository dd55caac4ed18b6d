#include "engine/kernel/version/profiled_results.h"

#include "engine/code/comparison_format.h"
#include "engine/code/report_format.h"
#include "engine/run/job/result_format.h"

namespace heddle {

void listFields(Fields& fields, Profiled<CompileReport>& saved) {
    listFields(fields, saved.result);
    fields.add("run", saved.run);
}

void listFields(Fields& fields, Profiled<Comparison>& saved) {
    listFields(fields, saved.result);
    fields.add("run", saved.run);
}

} // namespace heddle
