#pragma once

#include "engine/base/json.h"
#include "engine/code/report/report.h"

namespace heddle {

constexpr std::string_view reportKind = "heddle.compile_report";
constexpr std::uint64_t reportSchemaVersion = 1;

/// A digest of the compiler, target, processor mode, schema version, source and options.
std::string reportId(const CompileReport& report);

Json toJson(const CompileReport& report);
Json toJson(const Entry& entry);
Json toJson(const WaitCounts& counts);

/// Reads a report of Heddle's.
CompileReport readHeddleReport(const JsonCursor& root);

} // namespace heddle
