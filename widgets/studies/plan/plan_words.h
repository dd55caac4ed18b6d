#pragma once

#include "engine/studies/plan/plan_display.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"

namespace heddle::widgets {

/// These translate a key of the engine's. They return a key that they do not know unchanged.
QString patternText(std::string_view pattern);
QString reasonText(std::string_view reason);
QString figureLabel(std::string_view key);

QString describePlan(const plan::Plan& plan);
QString describeStep(const plan::Plan& plan, std::size_t step);
QString describeMiss(const plan::Plan& plan, const plan::MissedFusion& miss);

/// The sentences that stand above a plan, and their tone.
std::pair<Tone, QString> verdictOf(const plan::PlanDisplay& shown);

/// A label and a value for each of its totals.
std::vector<std::vector<Cell>> figureRows(const plan::PlanDisplay& shown);

} // namespace heddle::widgets
