#pragma once

#include "engine/base/fields.h"
#include "engine/code/report/comparison.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// A report or a comparison as it is saved: with the run whose profile was shown beside it, if there was one.
template <typename Result> struct Profiled {
    Result result;
    std::shared_ptr<const RunResult> run;
};

void listFields(Fields& fields, Profiled<CompileReport>& saved);
void listFields(Fields& fields, Profiled<Comparison>& saved);

} // namespace heddle
