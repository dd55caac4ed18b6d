#pragma once

#include "engine/base/writeup.h"

namespace heddle {
struct Comparison;
} // namespace heddle

namespace heddle::order {
struct OrderComparison;
} // namespace heddle::order

namespace heddle::plan {
struct PlanComparison;
} // namespace heddle::plan

namespace heddle::analysis {

Writeup writeupOf(const Comparison& comparison);
Writeup writeupOf(const order::OrderComparison& comparison);
Writeup writeupOf(const plan::PlanComparison& comparison);

} // namespace heddle::analysis
