#pragma once

#include "engine/base/json.h"
#include "engine/studies/plan/plan_comparison.h"

namespace heddle::plan {

constexpr std::string_view planKind = "heddle.plan";
constexpr std::string_view planComparisonKind = "heddle.plan_comparison";

/// `extras` are further members, which go ahead of the long ones.
Json toJson(const Plan& plan, const Json& extras = Json::object());
Json toJson(const PlanComparison& comparison);

/// With the offsets that were saved, which are checked again.
Plan readPlan(const JsonCursor& root);
PlanComparison readPlanComparison(const JsonCursor& root);

} // namespace heddle::plan
