#include "engine/run/runner/worker.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/run/gpu/driver_deadline.h"
#include "engine/run/runner/run_job.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <cstring>
#include <thread>

namespace heddle {
namespace {

std::jthread startHeartbeat(const Progress& heartbeat, const std::atomic<double>& share) {
    return std::jthread([&heartbeat, &share](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        while (heartbeat &&
               !stopped.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); }))
            heartbeat(share);
    });
}

/// The fault that AMD's runtime announced before it aborted, if it did.
std::optional<Fault> announcedFault(std::string_view lastWords) {
    for (const std::string_view line : splitLines(lastWords)) {
        std::string_view kind;
        if (contains(line, "Device-side assertion"))
            kind = fault_kind::assertion;
        else if (contains(line, "Memory access fault") || contains(line, "MEMORY_APERTURE_VIOLATION") ||
                 contains(line, "MEMORY_FAULT"))
            kind = fault_kind::outOfBounds;
        else if (contains(line, "HSA_STATUS_ERROR_EXCEPTION") || contains(line, "ILLEGAL_INSTRUCTION"))
            kind = fault_kind::trap;
        else
            continue;
        return Fault{.kind = std::string(kind), .message = std::string(trim(line))};
    }
    return std::nullopt;
}

} // namespace

int superviseJob(const Job& job, const std::function<int(const RunResult*, const Message& error)>& deliver,
                 const Progress& heartbeat) {
    CapturedOutput output;
    const Checkpoint checkpoint;
    const pid_t worker = ::fork();
    if (worker < 0)
        fail("cannot start a process: {}", systemError());
    if (worker == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        output.redirect();
        std::optional<RunResult> result;
        Message error;
        try {
            std::atomic<double> share = 0;
            const std::jthread beating = startHeartbeat(heartbeat, share);
            result =
                runJob(job, output, checkpoint, [&](double done) { share.store(done, std::memory_order_relaxed); });
        } catch (const std::bad_alloc&) {
            error = phrase("there is not enough memory for the job's buffers");
        } catch (const std::exception& failure) {
            error = messageOf(failure);
        }
        // A driver's own clean-up would wait for a kernel that hangs.
        ::_exit(deliver(result ? &*result : nullptr, error));
    }

    int status = 0;
    while (::waitpid(worker, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    if (WTERMSIG(status) == SIGALRM)
        return deliver(nullptr, gpu::DriverDeadline::message());
    const std::string lastWords = output.lastWords();
    if (const std::optional<Fault> fault = announcedFault(lastWords))
        if (const std::optional<RunResult> result = checkpoint.resultAfter(*fault))
            return deliver(&*result, "");
    const std::string_view tail =
        trim(std::string_view(lastWords).substr(lastWords.size() - std::min<std::size_t>(lastWords.size(), 300)));
    return deliver(nullptr, phrase("the runner {} ({}){}{}",
                                   WTERMSIG(status) == SIGKILL ? phrase("was killed, perhaps because memory ran out")
                                                               : phrase("crashed"),
                                   ::strsignal(WTERMSIG(status)), tail.empty() ? "" : ": ", tail));
}

} // namespace heddle
