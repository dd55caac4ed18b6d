#pragma once

#include "engine/compile/source/dialect.h"

namespace heddle {

/// A source file cut in two for the header cache. Compiling `preamble` and then `body` equals compiling `whole`.
struct SplitSource {
    /// The leading directives up to the last #include among them, without comments, so that only a real change to them
    /// costs a new precompiled header.
    std::string preamble;
    /// The rest, with every line where it was.
    std::string body;
    /// The source, after the includes that it lacks: its dialect's runtime, and those that a project forces.
    std::string whole;
};

/// `name` becomes the file name in diagnostics and line tables.
SplitSource splitPreamble(std::string_view source, std::string_view name, Dialect dialect = Dialect::Hip,
                          const std::vector<std::string>& forcedIncludes = {});

struct Include {
    std::string name;         ///< As it is spelt between the quotes or the angle brackets.
    bool conditional = false; ///< It is within an `#if` that is not the file's include guard.
};

std::vector<Include> includesOf(std::string_view source);
/// What one line includes. Empty if it is no include.
std::string includedBy(std::string_view line);

} // namespace heddle
