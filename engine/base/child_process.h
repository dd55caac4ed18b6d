#pragma once

#include "engine/base/files.h"
#include "engine/base/message.h"

#include <chrono>
#include <memory>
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

/// A process that stays, and answers one request after another on its standard input, as framing.h has it. It must end
/// by itself when that is closed, since it outlives the thread that started it.
class HelperProcess {
public:
    explicit HelperProcess(const Path& program);
    ~HelperProcess();
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;

    /// Unless there are words, or if a stop throws Cancelled, the helper is of no further use.
    struct Answer {
        std::optional<std::vector<std::string>> words;
        bool timedOut = false;
    };

    Answer ask(const std::vector<std::string>& request, Seconds timeLimit, const std::stop_token& stop);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// How a program of the user's own is run.
struct ProgramSetup {
    std::string variable;        ///< `NAME=VALUE`, added to its environment. It must be unique to this run.
    Path folder;                 ///< Where it starts. Empty for this process's own.
    Path outputFile;             ///< Takes all that it prints. Empty to share this process's input and output.
    std::function<void()> watch; ///< Called about fifty times a second.
    std::vector<std::string> otherVariables;
};

/// Like runProcess, but a stop or the time limit ends it as `TimedOut`. No process that it started outlives it.
ProcessResult runProgram(const std::vector<std::string>& command, const ProgramSetup& setup, Seconds timeLimit,
                         const std::stop_token& stop);

std::optional<Path> findOnPath(std::string_view program);
bool isExecutable(const Path& path);
Path ownExecutable();

/// A library or a helper that was built or installed with `own`. It must have the same owner, since `own` may have been
/// copied alone to a folder that others can write to.
std::optional<Path> companionOf(const Path& own, std::string_view name);

/// Empty if the variable is not set.
std::string environmentValue(const char* name);

} // namespace heddle
