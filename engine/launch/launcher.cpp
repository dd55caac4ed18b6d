#include "engine/launch/launcher.h"

#include "engine/base/child_process.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {
namespace {

/// A queue may keep a job waiting for any time. Once the runner has started, it is heard from all the time.
constexpr Seconds unlimited{1e9};

/// ssh hands its words to a shell at the other end; other launchers pass them on as they are.
std::string wordFor(const std::vector<std::string>& prefix, const std::string& path) {
    const bool throughShell =
        std::ranges::any_of(prefix, [](const std::string& word) { return Path(word).filename() == "ssh"; });
    if (!throughShell)
        return path;
    const std::size_t home = path.starts_with("~/") ? 2 : 0;
    std::string quoted = path.substr(0, home) + '\'';
    for (const char character : path.substr(home))
        quoted += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return quoted + '\'';
}

bool lacksProgram(const ProcessResult& result, const std::string& runner) {
    return result.ending == ProcessResult::Ending::Exited && result.code != 0 &&
           !contains(result.output, runnerGreeting) &&
           (result.code == 127 || (contains(result.errors, runner) && contains(result.errors, "No such file")));
}

std::string lastWordsOf(const ProcessResult& result) {
    std::vector<std::string> lines;
    for (const std::string_view line : splitLines(result.errors))
        if (!trim(line).empty())
            lines.emplace_back(trim(line).substr(0, 300));
    lines.erase(lines.begin(), lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), 2));
    return lines.empty() ? "" : ": " + join(lines, " ");
}

Message subjectOf(const Launcher& launcher) {
    return launcher.prefix.empty() ? phrase("the runner") : phrase("the launcher '{}'", launcher.prefix);
}

ProcessResult startRunner(const Launcher& launcher, const char* mode, std::string_view input,
                          const std::stop_token& stop, const Progress& progress = {}) {
    const auto heard = [&](std::string_view output) {
        if (const std::optional<double> share = lastProgressIn(output); share && progress)
            progress(*share);
    };
    std::vector<std::string> prefix = splitCommand(launcher.prefix);
    if (!prefix.empty() && !contains(prefix.front(), "/")) {
        const auto program = findOnPath(prefix.front());
        if (!program)
            fail("{}: there is no program {}", subjectOf(launcher), prefix.front());
        prefix.front() = *program;
    }
    std::vector<std::string> runners{launcher.runner.empty() ? runnerPath().string() : launcher.runner};
    if (!prefix.empty() && launcher.runner.empty())
        runners.emplace_back("heddle-runner");
    for (const std::string& runner : runners) {
        std::vector<std::string> command = prefix;
        command.insert(command.end(), {wordFor(prefix, runner), mode});
        ProcessResult result =
            runProcess(command, unlimited, stop, input, {runnerGreeting, Seconds(silenceSeconds()), heard});
        if (prefix.empty() || !lacksProgram(result, runner))
            return result;
    }
    fail("{} finds no {} on the machine that it reaches; copy heddle-runner to a folder on that machine's PATH, or "
         "give its path as the runner",
         subjectOf(launcher), runners.back());
}

void attach(RunResult& run, std::vector<std::optional<Excerpt>>& contents, std::size_t& next) {
    for (BufferResult& buffer : run.buffers) {
        std::optional<Excerpt>& excerpt = contents.at(next++);
        if (!excerpt || excerpt->firstElement > buffer.count ||
            excerpt->bytes.size() > (buffer.count - excerpt->firstElement) * sizeOf(buffer.type))
            continue;
        buffer.firstElement = excerpt->firstElement;
        buffer.contents = std::make_shared<const Buffer>(Buffer{buffer.name, buffer.type, std::move(excerpt->bytes)});
    }
    if (run.against) {
        RunResult other = *run.against;
        attach(other, contents, next);
        run.against = std::make_shared<const RunResult>(std::move(other));
    }
}

[[noreturn]] void explainFailure(const Launcher& launcher, const ProcessResult& process) {
    const Message subject = subjectOf(launcher);
    if (process.ending == ProcessResult::Ending::TimedOut)
        fail("{}: the connection was lost; nothing came from the runner for {:g} s", subject, silenceSeconds());
    constexpr std::string_view runnersOwn = "heddle-runner: ";
    for (const std::string_view line : splitLines(process.errors))
        if (line.starts_with(runnersOwn))
            fail("{}: {}", subject, line.substr(runnersOwn.size()));
    if (contains(process.output, runnerGreeting))
        fail("{}: the connection was lost while the job ran; the process {}{}", subject, process.describeEnding(),
             lastWordsOf(process));
    if (process.succeeded())
        fail("{} ended with no answer from a heddle-runner; a launcher must forward standard input and output{}",
             subject, lastWordsOf(process));

    fail("{} {}{}", subject, process.describeEnding(), lastWordsOf(process));
}

} // namespace

Path runnerPath() {
    return ownExecutable().parent_path() / "heddle-runner";
}

RunResult dispatchJob(const Job& job, const Launcher& launcher, const std::stop_token& stop, const Progress& progress) {
    const ProcessResult process = startRunner(launcher, "--serve", encodeJob(job), stop, progress);
    std::optional<Reply> reply = withPlace(subjectOf(launcher), [&] { return findReply(process.output); });
    if (!reply)
        explainFailure(launcher, process);
    if (!reply->error.empty())
        fail("{}{}", launcher.prefix.empty() ? "" : subjectOf(launcher) + ": ", reply->error);
    const Json json = parseJson(reply->result);
    auto result = fromJson<RunResult>(JsonCursor(json));
    std::size_t next = 0;
    attach(result, reply->contents, next);
    for (std::size_t i = 0; i < result.againstChecks.size(); ++i)
        result.againstChecks[i].positions = std::move(reply->mismatchPositions.at(i));
    return result;
}

std::vector<GpuListing> askForGpus(const Launcher& launcher, const std::stop_token& stop) {
    const ProcessResult process = startRunner(launcher, "--devices", {}, stop);
    for (const std::string_view line : splitLines(process.output)) {
        const auto start = line.find(R"({"kind":"heddle.runner_devices")");
        if (start == std::string_view::npos)
            continue;
        return withPlace(subjectOf(launcher), [&] {
            const Json json = parseJson(line.substr(start));
            return fromJson<RunnerDevices>(JsonCursor(json)).apis;
        });
    }
    explainFailure(launcher, process);
}

} // namespace heddle
