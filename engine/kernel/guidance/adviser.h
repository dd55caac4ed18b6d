#pragma once

#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/version/glance.h"

namespace heddle {

constexpr std::uint64_t workgroupsForAdvice = 64;

/// Applies every rule that the version gives evidence for, to `kernel` or else to all. If its experiment has a launch,
/// that is profiled on the CPU executor, on fewer workgroups than the default where those would be slow. A launch that
/// cannot be built is an Error.
Advice adviseOn(const Version& version, const std::string& kernel,
                std::uint64_t profiledWorkgroups = workgroupsForAdvice, const std::stop_token& stop = {});

/// The advice that follows every edit. It runs nothing, and goes by the glance at `version`, if there was one.
Advice adviseAtAGlance(const Version& version, const std::string& kernel, const Glance& glance);

/// For the Overview: the run is short, and a launch that cannot run costs only the rules that need
/// one.
Advice adviseQuickly(Version version, const std::string& kernel, const std::stop_token& stop);

/// `all`, with the suggestions of `own` in place of those that it has for their kernels and for `function`.
Advice withOwnSuggestions(Advice all, const Advice& own, const std::string& function);

/// Advice from a saved run result, which has a profile and no report.
Advice adviseOn(const std::shared_ptr<const RunResult>& run);

} // namespace heddle
