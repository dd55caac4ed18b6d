#pragma once

#include "engine/base/files.h"

#include <vector>

namespace heddle {

// Each gives the flags that a build with default settings would compile `source` with, as far as reading shows. Nothing
// is run, so what only a command or a package could tell is left out.

std::vector<std::string> flagsInMakefile(const Path& makefile, const Path& source);
std::vector<std::string> flagsInCMakeLists(const Path& lists, const Path& source);

/// Stands for a value that reading cannot tell. A flag that holds it is dropped.
constexpr std::string_view unknownValue = "\x01";

/// A script whose variables expand to more than this in all is refused.
constexpr std::size_t mostExpandedBytes = 16 * MiB;

} // namespace heddle
