#pragma once

#include "engine/base/json.h"
#include "engine/code/report/comparison.h"

namespace heddle {

constexpr std::string_view comparisonKind = "heddle.comparison";
constexpr std::uint64_t comparisonSchemaVersion = 1;

/// Holds both reports whole, so that it opens again with no other file.
Json toJson(const Comparison& comparison, const std::vector<std::string>& findings = {});

Comparison readComparison(const JsonCursor& root);

} // namespace heddle
