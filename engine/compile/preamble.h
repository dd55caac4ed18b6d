#pragma once

#include <string>
#include <string_view>

namespace heddle {

/// A source file cut in two for the header cache. Compiling `preamble` and then `body` equals compiling `whole`.
struct SplitSource {
    /// The leading directives up to the last #include among them, without comments, so that only a real change to them
    /// costs a new precompiled header.
    std::string preamble;
    /// The rest, with every line where it was.
    std::string body;
    /// The source, after the includes that it lacks: bare kernels get the HIP runtime's.
    std::string whole;
};

/// `name` becomes the file name in diagnostics and line tables.
SplitSource splitPreamble(std::string_view source, std::string_view name);

} // namespace heddle
