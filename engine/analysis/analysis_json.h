#pragma once

#include "engine/analysis/analysis.h"

namespace heddle::analysis {

constexpr std::string_view analysisKind = "heddle.analysis";

Json toJson(const Analysis& analysis);
Analysis readAnalysis(const JsonCursor& root);

} // namespace heddle::analysis
