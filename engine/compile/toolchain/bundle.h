#pragma once

#include "engine/base/files.h"

#include <optional>

namespace heddle {

/// The folder in which the relocatable bundle keeps its clang, headers, libraries and fonts. Nothing, if Heddle was
/// installed in another way and uses the distribution's.
const std::optional<Path>& bundledParts();

/// The clang whose version Heddle was built with: the bundle's, else the distribution's.
Path ownClang();

/// The folder that holds the `include/hip` and the device libraries that go with `ownClang`.
Path ownHipRoot();

/// Whether a source file belongs to the system, to a CUDA toolkit or to Heddle, and so is not the user's.
bool isSystemSource(const Path& file);

} // namespace heddle
