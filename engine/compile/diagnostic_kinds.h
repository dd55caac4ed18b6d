#pragma once

#include "engine/compile/source/diagnostics.h"
#include "engine/compile/toolchain/toolchain.h"

namespace heddle {

/// Sets the kind of each diagnostic from its id. Ids differ between versions of clang, so each compiler is shown one
/// example of every kind, once, and its answers are cached.
void setKinds(std::vector<Diagnostic>& diagnostics, const Toolchain& toolchain, const std::stop_token& stop);

} // namespace heddle
