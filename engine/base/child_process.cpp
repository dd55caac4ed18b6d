#include "engine/base/child_process.h"

#include "engine/base/error.h"
#include "engine/base/framing.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

namespace heddle {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int cancelCheckMilliseconds = 10;

/// A socket pair, not a pipe, so that writing to a dead child raises no SIGPIPE.
struct Channel {
    Descriptor parent;
    Descriptor child;

    Channel() {
        std::array<int, 2> ends{};
        if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            fail("cannot start a process: {}", systemError());
        parent.reset(ends[0]);
        child.reset(ends[1]);
    }

    void receive(std::string& into, std::size_t limit) {
        std::array<char, 65536> chunk{};
        const auto count = ::read(parent.get(), chunk.data(), chunk.size());
        if (count == 0 || (count < 0 && errno != EINTR))
            parent.reset();
        else if (count > 0 && into.size() < limit)
            into.append(chunk.data(), static_cast<std::size_t>(count));
    }

    void send(std::string_view& rest) {
        const auto count = ::send(parent.get(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count > 0)
            rest.remove_prefix(static_cast<std::size_t>(count));
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            parent.reset();
    }
};

/// vfork, because posix_spawn cannot ask for the death signal and fork copies the page tables of a large process.
[[gnu::noinline]] pid_t spawn(char* const* arguments, int input, int output, int errors,
                              char* const* environment = environ, const char* folder = ".", int deathSignal = SIGKILL) {
    const pid_t process = ::vfork();
    if (process == 0) {
        // With no terminal, a program that would ask for a password fails, and does not wait for ever.
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, deathSignal);
        ::dup2(input, STDIN_FILENO);
        ::dup2(output, STDOUT_FILENO);
        ::dup2(errors, STDERR_FILENO);
        if (::chdir(folder) == 0 || *folder == '.')
            ::execve(arguments[0], arguments, environment);
        ::_exit(127);
    }
    return process;
}

/// Kills and reaps a child that is still running when it goes out of scope.
class RunningChild {
public:
    explicit RunningChild(pid_t process) : m_process(process) {}

    RunningChild(const RunningChild&) = delete;
    RunningChild& operator=(const RunningChild&) = delete;

    ~RunningChild() {
        if (m_process == 0)
            return;
        ::kill(-m_process, SIGKILL);
        while (::waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    /// If so, it gives `result` the ending.
    bool hasEnded(ProcessResult& result) {
        int status = 0;
        if (::waitpid(m_process, &status, WNOHANG) == 0)
            return false;
        m_process = 0;
        const bool crashed = WIFSIGNALED(status);
        result.ending = crashed ? ProcessResult::Ending::Crashed : ProcessResult::Ending::Exited;
        result.code = crashed ? WTERMSIG(status) : WEXITSTATUS(status);
        return true;
    }

private:
    pid_t m_process;
};

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    auto pointers = mapped<char*>(words, [](std::string& word) { return word.data(); });
    pointers.push_back(nullptr);
    return pointers;
}

/// A process that has left its group, as a daemon does, still has the environment that it inherited.
void killAllThatHave(const std::string& variable) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const std::optional<pid_t> process = parseNumber<pid_t>(entry.path().filename().native());
        std::ifstream environment(entry.path() / "environ");
        for (std::string each; process && std::getline(environment, each, '\0');)
            if (each == variable)
                ::kill(*process, SIGKILL);
    }
}

} // namespace

Message ProcessResult::describeEnding() const {
    switch (ending) {
    case Ending::Crashed: return phrase("crashed ({})", ::strsignal(code));
    case Ending::TimedOut: return phrase("did not finish in time and was stopped");
    case Ending::Exited: break;
    }
    return phrase("ended with status {}", code);
}

ProcessResult runProcess(const std::vector<std::string>& command, Seconds timeLimit, const std::stop_token& stop,
                         std::string_view input, const Heartbeat& heartbeat) {
    throwIfStopped(stop);
    if (!isExecutable(command.at(0)))
        fail("{}: no such program", command[0]);
    std::vector<std::string> words = command;
    const std::vector<char*> arguments = pointersTo(words);

    Channel in;
    Channel out;
    Channel errors;
    const pid_t process = spawn(arguments.data(), in.child.get(), out.child.get(), errors.child.get());
    if (process < 0)
        fail("{}: cannot start: {}", command[0], systemError());
    RunningChild child(process);
    for (Channel* channel : {&in, &out, &errors})
        channel->child.reset();

    ProcessResult result;
    const auto start = Clock::now();
    auto lastHeard = start;
    const auto fellSilent = [&] {
        return !heartbeat.greeting.empty() && Clock::now() - lastHeard > heartbeat.limit &&
               contains(result.output, heartbeat.greeting);
    };
    while (Clock::now() - start < timeLimit && !fellSilent()) {
        throwIfStopped(stop);
        if (!out.parent.isOpen() && !errors.parent.isOpen()) {
            if (child.hasEnded(result))
                return result;
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            continue;
        }
        std::array<pollfd, 3> watched{
            {{in.parent.get(), POLLOUT, 0}, {out.parent.get(), POLLIN, 0}, {errors.parent.get(), POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), cancelCheckMilliseconds);
        if (watched[0].revents != 0)
            in.send(input);
        if (input.empty())
            in.parent.reset();
        if (watched[1].revents != 0) {
            out.receive(result.output, result.output.max_size());
            lastHeard = Clock::now();
            if (heartbeat.heard)
                heartbeat.heard(result.output);
        }
        if (watched[2].revents != 0)
            errors.receive(result.errors, MiB);
    }
    result.ending = ProcessResult::Ending::TimedOut;
    return result;
}

struct HelperProcess::State {
    Channel channel;
    std::optional<RunningChild> child;
};

HelperProcess::HelperProcess(const Path& program) : m_state(std::make_unique<State>()) {
    std::vector<std::string> words{program};
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    const pid_t process =
        spawn(pointersTo(words).data(), m_state->channel.child.get(), nowhere.get(), nowhere.get(), environ, ".", 0);
    if (process < 0)
        fail("{}: cannot start: {}", program.native(), systemError());
    m_state->child.emplace(process);
    m_state->channel.child.reset();
}

HelperProcess::~HelperProcess() = default;

HelperProcess::Answer HelperProcess::ask(const std::vector<std::string>& request, Seconds timeLimit,
                                         const std::stop_token& stop) {
    Channel& channel = m_state->channel;
    const std::string frame = frameOf(request);
    std::string_view unsent = frame;
    std::string received;
    for (const auto start = Clock::now(); channel.parent.isOpen();) {
        throwIfStopped(stop);
        if (Clock::now() - start >= timeLimit)
            return {.timedOut = true};
        pollfd watched{channel.parent.get(), static_cast<short>(unsent.empty() ? POLLIN : POLLOUT), 0};
        if (::poll(&watched, 1, cancelCheckMilliseconds) <= 0)
            continue;
        if (!unsent.empty()) {
            channel.send(unsent);
            continue;
        }
        channel.receive(received, received.max_size());
        if (std::optional<Words> words = wordsOfFrame(received))
            return {std::move(words)};
    }
    return {};
}

ProcessResult runProgram(const std::vector<std::string>& command, const ProgramSetup& setup, Seconds timeLimit,
                         const std::stop_token& stop) {
    if (!isExecutable(command.at(0)))
        fail("{}: no such program", command[0]);
    std::vector<std::string> words = command;
    std::vector<std::string> added = setup.otherVariables;
    added.push_back(setup.variable);
    std::vector<std::string> environment = added;
    for (char* const* each = environ; *each != nullptr; ++each)
        if (std::ranges::none_of(added, [&](const std::string& variable) {
                return std::string_view(*each).starts_with(variable.substr(0, variable.find('=') + 1));
            }))
            environment.emplace_back(*each);
    const bool shares = setup.outputFile.empty();
    const Descriptor input(shares ? -1 : ::open("/dev/null", O_RDONLY | O_CLOEXEC));
    const Descriptor output(
        shares ? -1 : ::open(setup.outputFile.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
    const pid_t process = spawn(pointersTo(words).data(), shares ? STDIN_FILENO : input.get(),
                                shares ? STDOUT_FILENO : output.get(), shares ? STDERR_FILENO : output.get(),
                                pointersTo(environment).data(), setup.folder.empty() ? "." : setup.folder.c_str());
    if (process < 0)
        fail("{}: cannot start: {}", command[0], systemError());
    const auto killRest = [&](const pid_t* group) {
        ::kill(-*group, SIGKILL);
        killAllThatHave(setup.variable);
    };
    const std::unique_ptr<const pid_t, decltype(killRest)> rest(&process, killRest);
    RunningChild child(process);
    ProcessResult result{.ending = ProcessResult::Ending::TimedOut};
    for (const auto start = Clock::now();
         !child.hasEnded(result) && !stop.stop_requested() && Clock::now() - start < timeLimit;) {
        setup.watch();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return result;
}

bool isExecutable(const Path& path) {
    return isOrdinaryFile(path) && ::access(path.c_str(), X_OK) == 0;
}

std::optional<Path> findOnPath(std::string_view program) {
    const std::string folders = environmentValue("PATH");
    for (const std::string_view folder : split(folders, ':'))
        if (Path candidate = Path(folder) / program; candidate.is_absolute() && isExecutable(candidate))
            return candidate;
    return std::nullopt;
}

Path ownExecutable() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::optional<Path> companionOf(const Path& own, std::string_view name) {
    const auto ownerOf = [](const Path& file) {
        struct stat status{};
        return ::stat(file.c_str(), &status) == 0 ? std::optional(status.st_uid) : std::nullopt;
    };
    for (const char* folder : {".", HEDDLE_RUNTIME_FROM_BIN})
        if (Path file = (own.parent_path() / folder / name).lexically_normal();
            ownerOf(file) && ownerOf(file) == ownerOf(own))
            return file;
    return std::nullopt;
}

std::string environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace heddle
