#pragma once

#include "engine/program/build/build_command.h"

namespace heddle::program {

/// What the steps of one build share. Any thread may use it.
struct BuildContext {
    const BuildCommand& command;
    Path scratch;
    std::function<void(std::string_view)> say; ///< Takes the warnings of the compilers.
    std::stop_token stop;

    /// Returns what the tool printed. Throws a BuildFailure with its errors.
    std::string run(const std::vector<std::string>& words) const;
};

/// The message is what a compiler or the linker said.
class BuildFailure : public Error {
public:
    using Error::Error;
};

/// The driver of the distribution's clang, for C++.
std::vector<std::string> cppDriver(const std::stop_token& stop);
/// Whether that has OpenMP's runtime. With none, its directives are ignored.
bool hasOpenMp(const std::stop_token& stop);

} // namespace heddle::program
