#pragma once

#include "engine/analysis/analyser.h"

namespace heddle::analysis {

/// Less of a source's time than this is no bottleneck, and worth no advice.
constexpr double leastShare = 0.02;

/// Sets the bound from the shares of the machine.
void judgeBound(Operation& operation);

// Each adds the operations and recommendations of a source, and gives its summary.
Message addRun(Analysis& analysis, std::size_t source, const RunResult& run);
Message addTrace(Analysis& analysis, std::size_t source, const order::Orders& orders);
Message addPlan(Analysis& analysis, std::size_t source, const plan::Plan& plan);
Message addMatrix(Analysis& analysis, std::size_t source, const sparse::Study& study, Goal goal);
/// After all runs and traces, by whose times it is weighted.
Message addAdvice(Analysis& analysis, std::size_t source, const Advice& advice);

} // namespace heddle::analysis
