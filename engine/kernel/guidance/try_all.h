#pragma once

#include "engine/kernel/guidance/trial.h"

namespace heddle {

/// Tries every edit that is suggested for a kernel, keeps the one that gains most, and starts again from there. What it
/// ends with is checked against `version` itself. With no gain, nothing is edited and the verdict is `Same`.
TriedEdit tryAllEdits(const Version& version, const std::string& kernel, const RunOptions& options,
                      const std::stop_token& stop = {});

} // namespace heddle
