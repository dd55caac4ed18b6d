#pragma once

#include "engine/base/json.h"
#include "engine/kernel/tune/sweep.h"

namespace heddle {

constexpr std::string_view sweepKind = "heddle.sweep";

Json toJson(const Candidate& candidate);
Candidate readCandidate(const JsonCursor& json);

Json toJson(const Sweep& sweep);
/// Its source and experiment are taken to lie in `folder`.
Sweep readSweep(const JsonCursor& root, const Path& folder);

} // namespace heddle
