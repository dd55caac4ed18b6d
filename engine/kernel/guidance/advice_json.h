#pragma once

#include "engine/kernel/guidance/advice.h"

namespace heddle {

constexpr std::string_view adviceKind = "heddle.advice";

/// What the evidence points into: the report with the launches of the run, or Loom's own document.
Json evidenceDocumentOf(const Advice& advice);

Json toJson(const Advice& advice);
Advice readAdvice(const JsonCursor& root);

} // namespace heddle
