#pragma once

#include "engine/guidance/advice.h"
#include "engine/version/version.h"

namespace heddle {

constexpr std::uint64_t workgroupsForAdvice = 64;

/// Applies every rule that the version gives evidence for, to `kernel` or else to all. If its experiment has a launch,
/// that is profiled on the CPU executor. A launch that cannot be built is an Error.
Advice adviseOn(const Version& version, const std::string& kernel,
                std::uint64_t profiledWorkgroups = workgroupsForAdvice, const std::stop_token& stop = {});

/// For a saved result, which has a profile and no report.
Advice adviseOn(const std::shared_ptr<const RunResult>& run);

} // namespace heddle
