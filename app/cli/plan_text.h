#pragma once

#include "engine/studies/plan/growth.h"
#include "engine/studies/plan/plan_comparison.h"

namespace heddle::commands {

/// What a plan's text has beside its summary.
struct PlanDetails {
    bool buffers = false;
    bool missed = false;
    bool diagnostics = false;
};

std::string planText(const plan::Plan& plan, const PlanDetails& details);
std::string largestText(const plan::LargestFit& largest);
std::string planComparisonText(const plan::PlanComparison& comparison);

} // namespace heddle::commands
