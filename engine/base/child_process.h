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

/// How a program of the user's own is run.
struct ProgramSetup {
    std::string variable;        ///< `NAME=VALUE`, added to its environment. It must be unique to this run.
    Path folder;                 ///< Where it starts. Empty for this process's own.
    Path outputFile;             ///< Takes all that it prints. Empty to share this process's input and output.
    std::function<void()> watch; ///< Called about fifty times a second.
};

/// Like runProcess, but a stop or the time limit ends it as `TimedOut`. No process that it started outlives it.
ProcessResult runProgram(const std::vector<std::string>& command, const ProgramSetup& setup, Seconds timeLimit,
                         const std::stop_token& stop);

std::optional<Path> findOnPath(std::string_view program);
bool isExecutable(const Path& path);
Path ownExecutable();

/// Empty if the variable is not set.
std::string environmentValue(const char* name);

} // namespace heddle
