#pragma once

#include "engine/base/child_process.h"

namespace heddle {

/// Runs `clang -cc1`. For the distribution's clang it borrows a heddle-compiler, which gives the same bytes and is
/// already running. One that hangs or is cancelled is killed, and if one crashes, clang itself is run in its place.
/// `HEDDLE_WARM=never` always runs clang itself.
class WarmCompiler {
public:
    /// If none is idle, one starts now, while the caller prepares its command.
    explicit WarmCompiler(const Path& clang);
    ~WarmCompiler();
    WarmCompiler(const WarmCompiler&) = delete;
    WarmCompiler& operator=(const WarmCompiler&) = delete;

    /// As runProcess.
    ProcessResult run(const std::vector<std::string>& command, Seconds timeLimit, const std::stop_token& stop,
                      std::string_view input = {});

    struct Helper;

private:
    std::unique_ptr<Helper> m_helper; ///< Null where clang itself is run.
};

inline ProcessResult runCompiler(const std::vector<std::string>& command, Seconds timeLimit,
                                 const std::stop_token& stop, std::string_view input = {}) {
    return WarmCompiler(command.at(0)).run(command, timeLimit, stop, input);
}

} // namespace heddle
