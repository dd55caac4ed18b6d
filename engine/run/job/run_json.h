#pragma once

#include "engine/run/job/run_result.h"
#include "engine/base/json.h"

namespace heddle {

constexpr std::string_view runResultKind = "heddle.run_result";
constexpr std::uint64_t runResultSchemaVersion = 1;

/// Buffers are given by their sums and digests, not their contents.
Json toJson(const RunResult& result);

RunResult readRunResult(const JsonCursor& root);

Json toJson(const ReplayRecord& replay);
ReplayRecord readReplayRecord(const JsonCursor& json);

} // namespace heddle
