#pragma once

#include "engine/analysis/analyser.h"

namespace heddle::analysis {

/// Less of a source's time than this is no bottleneck, and worth no advice.
constexpr double leastShare = 0.02;

/// Sets the bound from the shares of the machine.
void judgeBound(Operation& operation);

// Each adds the operations and recommendations of a source, and gives its summary.
std::string addRun(Analysis& analysis, std::size_t source, const RunResult& run);
std::string addTrace(Analysis& analysis, std::size_t source, const order::Orders& orders);
std::string addPlan(Analysis& analysis, std::size_t source, const plan::Plan& plan);
std::string addMatrix(Analysis& analysis, std::size_t source, const sparse::Study& study, Goal goal);
/// After all runs and traces, by whose times it is weighted.
std::string addAdvice(Analysis& analysis, std::size_t source, const Advice& advice);

} // namespace heddle::analysis
