// heddle-runner runs one job, on the CPU executor or on a GPU. It needs neither Qt nor LLVM, so it can be copied alone
// to the machine that has the GPU, and it is a process of its own so that a kernel cannot harm the window.

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/input_guard.h"
#include "engine/run/gpu/device.h"
#include "engine/run/gpu/driver_deadline.h"
#include "engine/run/job/result_format.h"
#include "engine/run/runner/worker.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>

namespace {

using namespace heddle;

constexpr int found = 1;
constexpr int failed = 2;

constexpr std::string_view usage = R"(Usage: heddle-runner [JOB] [-o RESULT]   run a job that `heddle run --pack` wrote
       heddle-runner --devices           list this machine's GPUs, as JSON
       heddle-runner --version

Without JOB it reads standard input, and without -o it writes standard output.
The result is JSON, which heddle opens.
Exit status: 0 done, 1 a finding, 2 bad input or no device.
)";

/// Standard output or error as it was at the start, whatever is later put in its place.
class Stream {
public:
    explicit Stream(int standard) : m_file(::fcntl(standard, F_DUPFD_CLOEXEC, 3)) {}

    bool write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto count = ::write(m_file.get(), std::to_address(bytes.begin()), bytes.size());
            if (count < 0 && errno != EINTR)
                return false;
            bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        }
        return true;
    }

private:
    Descriptor m_file;
};

/// Standard input may be a socket, which cannot be opened again by name.
std::string readStandardInput(const std::function<void()>& received = {}) {
    std::string bytes;
    std::array<char, 65536> chunk{};
    for (ssize_t count = 0; (count = ::read(STDIN_FILENO, chunk.data(), chunk.size())) != 0;) {
        if (count < 0 && errno != EINTR)
            fail("cannot read standard input: {}", systemError());
        bytes.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        if (received)
            received();
        if (!jobMark.starts_with(std::string_view(bytes).substr(0, jobMark.size())))
            break;
    }
    return bytes;
}

/// Both versions' buffers are cut at the same place: a little ahead of their first difference.
Excerpt excerptOf(const BufferResult& buffer, const RunResult& result, bool isOfOther, std::uint64_t elements) {
    const auto check = std::ranges::find(result.againstChecks, buffer.name,
                                         isOfOther ? &BufferCheck::referenceName : &BufferCheck::name);
    const std::uint64_t difference = check != result.againstChecks.end() ? check->first.value_or(Mismatch()).index : 0;
    const std::uint64_t first = difference - std::min(difference, elements / 8);
    return {first, buffer.contents->bytes.substr(first * sizeOf(buffer.type), elements * sizeOf(buffer.type))};
}

Reply replyOf(const RunResult& result, const RunSettings& settings) {
    Reply reply{.result = dumpJson(toJson(result))};
    for (const RunResult* run = &result; run != nullptr; run = run->against.get()) {
        std::uint64_t room = settings.returnedBytes;
        for (const BufferResult& buffer : run->buffers) {
            std::optional<Excerpt>& sent = reply.contents.emplace_back();
            if (!buffer.contents)
                continue;
            const std::string& bytes = buffer.contents->bytes;
            const bool fits = bytes.size() <= room;
            room -= fits ? bytes.size() : 0;
            if (fits || (run == &result && std::ranges::count(settings.returnedBuffers, buffer.name) > 0))
                sent = {0, bytes};
            else if (settings.excerptElements > 0)
                sent = excerptOf(buffer, result, run != &result, settings.excerptElements);
        }
    }
    std::ranges::transform(result.againstChecks, std::back_inserter(reply.mismatchPositions), &BufferCheck::positions);
    return reply;
}

/// For `heddle` at the other end of a pipe. If that goes away, so does this, and the GPU is free again.
int serve() {
    const Stream out(STDOUT_FILENO);
    out.write(runnerGreeting);
    const Job job = decodeJob(readStandardInput([&] { out.write("\n"); }));
    const auto deliver = [&](const RunResult* result, const Message& error) {
        return out.write(encodeReply(result != nullptr ? replyOf(*result, job.settings) : Reply{.error = error}))
                   ? 0
                   : failed;
    };
    return superviseJob(job, deliver, [&](double share) {
        if (!out.write(progressLine(share)))
            ::_exit(failed);
    });
}

int runPacked(const std::string& jobFile, const std::string& resultFile) {
    const Stream out(STDOUT_FILENO);
    const Stream errors(STDERR_FILENO);
    const InputGuard guard;
    noteInput(jobFile.empty() || jobFile == "-" ? "/dev/stdin" : jobFile);
    refuseIfInput(resultFile);
    const std::string bytes =
        jobFile.empty() || jobFile == "-" ? readStandardInput() : readFile(jobFile, 4 * maxBufferBytes);
    const Job job = withPlace(jobFile, [&] { return decodeJob(bytes); });
    const auto deliver = [&](const RunResult* result, const Message& error) {
        try {
            if (result == nullptr)
                fail("{}", error);
            const std::string json = dumpJson(toJson(*result));
            if (!resultFile.empty())
                writeOutput(resultFile, json);
            else if (!out.write(json))
                fail("cannot write to standard output");
        } catch (const Error& failure) {
            errors.write(fmt::format("heddle-runner: {}\n", failure.what()));
            return failed;
        }
        for (const RunResult* run = result; run != nullptr; run = run->against.get())
            for (const Fault& fault : run->faults)
                errors.write(
                    fmt::format("heddle-runner: {}: {}: {}\n", fault.kind, fault.kernel, fault.message.text()));
        if (result->wasRefused())
            return failed;
        if (result->hasFinding() && result->faults.empty())
            errors.write("heddle-runner: the result has a finding; open it with heddle\n");
        return result->hasFinding() ? found : 0;
    };
    return superviseJob(job, deliver, {});
}

int listDevices() {
    static const std::string lastWords = fmt::format("heddle-runner: {}\n", gpu::DriverDeadline::message().text());
    static const std::string_view text = lastWords;
    std::signal(SIGALRM, [](int) {
        std::ignore = ::write(STDERR_FILENO, text.data(), text.size()); // NOLINT(bugprone-*): it only reads them.
        ::_exit(failed);
    });
    RunnerDevices devices;
    for (const DeviceKind kind : {DeviceKind::Hip, DeviceKind::Cuda}) {
        try {
            devices.apis.push_back({kind, gpu::listGpus(gpu::Driver(kind))});
        } catch (const Error& error) {
            devices.apis.push_back({kind, {}, error.message()});
        }
    }
    // One line, so that it can be found among whatever a login script prints.
    std::cout << toJson(devices).dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    return std::cout.flush() ? 0 : failed;
}

int dispatch(std::vector<std::string> words) {
    if (words == std::vector<std::string>{"--serve"})
        return serve();
    if (words == std::vector<std::string>{"--devices"})
        return listDevices();
    if (words.size() == 1 && (words[0] == "--version" || words[0] == "--help" || words[0] == "-h")) {
        std::cout << (words[0] == "--version" ? "heddle-runner " HEDDLE_VERSION "\n" : usage);
        return 0;
    }
    std::string resultFile;
    if (const auto flag =
            std::ranges::find_if(words, [](const std::string& word) { return word == "-o" || word == "--output"; });
        flag != words.end() && flag + 1 != words.end()) {
        resultFile = flag[1];
        words.erase(flag, flag + 2);
    }
    if (words.empty() ? ::isatty(STDIN_FILENO) != 0
                      : words.size() > 1 || (words[0].starts_with('-') && words[0] != "-")) {
        std::cerr << usage;
        return failed;
    }
    return runPacked(words.empty() ? "" : words[0], resultFile);
}

} // namespace

int main(int argc, char** argv) {
    try {
        std::signal(SIGPIPE, SIG_IGN);
        return dispatch({argv + 1, argv + argc});
    } catch (const std::bad_alloc&) {
        std::cerr << "heddle-runner: there is not enough memory for the job\n";
    } catch (const std::exception& error) {
        std::cerr << "heddle-runner: " << error.what() << '\n';
    }
    return failed;
}
