#pragma once

#include "engine/base/files.h"
#include "engine/base/message.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heddle {

using Seconds = std::chrono::duration<double>;

struct ProcessResult {
    enum class Ending : std::uint8_t { Exited, Crashed, TimedOut };

    Ending ending = Ending::Exited;
    int code = 0; ///< The exit status, or the signal of a crash.
    std::string output;
    std::string errors; ///< The first MiB of standard error.

    bool succeeded() const { return ending == Ending::Exited && code == 0; }

    /// Such as "crashed (Segmentation fault)".
    Message describeEnding() const;
};

/// Once a process has printed `greeting`, it times out if it then prints nothing for `limit`.
struct Heartbeat {
    std::string_view greeting;
    Seconds limit{};
    std::function<void(std::string_view)> heard; ///< If set, it is given all the output so far whenever that grows.
};

/// Runs `command` with no shell and no terminal. It and its children are killed on time-out, on cancellation (which
/// throws Cancelled), and it dies with this process.
ProcessResult runProcess(const std::vector<std::string>& command, Seconds timeLimit, const std::stop_token& stop = {},
                         std::string_view input = {}, const Heartbeat& heartbeat = {});

std::optional<Path> findOnPath(std::string_view program);
bool isExecutable(const Path& path);
Path ownExecutable();

/// Empty if the variable is not set.
std::string environmentValue(const char* name);

} // namespace heddle
