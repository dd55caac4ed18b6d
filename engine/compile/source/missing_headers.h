#pragma once

#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/diagnostics.h"

#include <set>

namespace heddle {

// A header that is not found is left empty, since often only host code needs it. `headers` are the user's own that were
// read, and `missing` the names of those that were left empty.

/// The errors that the compiler would have given, for those that belong to no library that Heddle knows.
std::vector<Diagnostic> errorsOfMissingHeaders(const SourceFile& source, const std::set<Path>& headers,
                                               const std::set<std::string>& missing);

/// A header of the project's own, named in quotes, may define a macro that an `#if` tests. The kernels could then be
/// other than in the project's build, so that is an error even where all compiles.
std::vector<Diagnostic> errorsOfMissingSettings(const SourceFile& source, const std::set<Path>& headers,
                                                const std::set<std::string>& missing);

} // namespace heddle
