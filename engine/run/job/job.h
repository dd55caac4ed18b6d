#pragma once

#include "engine/run/data/buffer_check.h"
#include "engine/run/job/arena_replay.h"
#include "engine/run/job/chain.h"
#include "engine/run/job/timing.h"
#include <limits>

namespace heddle {

enum class DeviceKind : std::uint8_t { Cpu, Hip, Cuda };

/// As `--device` takes it.
constexpr auto namesOf(DeviceKind /*kind*/) {
    return std::to_array<std::string_view>({"cpu", "hip", "cuda"});
}

constexpr std::uint64_t allWorkgroups = std::numeric_limits<std::uint64_t>::max();

/// Values of RunSettings::workBudget. A core takes about a quarter of a second for the first, and six for the second.
constexpr std::uint64_t workOfAGlance = 80'000'000;
constexpr std::uint64_t workOfATrial = 2'000'000'000;

/// How a job is run and measured.
struct RunSettings {
    DeviceKind device = DeviceKind::Cpu;
    std::uint32_t deviceIndex = 0;
    /// Of each launch. 0 for no profile. Absent for the default, which is fewer where the CPU runs only those.
    std::optional<std::uint64_t> profiledWorkgroups;
    bool onlyProfiled = false; ///< On the CPU, runs only those, and gives no buffers.
    /// All that are profiled are searched for races, however long that takes.
    bool searchesWithoutBound = false;
    /// The most that are searched for races, if that is not as many as are profiled. 0 for no search.
    std::optional<std::uint64_t> searchedWorkgroups;
    /// On the CPU, the last launch runs only a sample of its workgroups if all would take more steps of a lane than
    /// this. Outputs are then compared where the sample wrote them.
    std::optional<std::uint64_t> workBudget;
    bool checkWithCpu = false;
    bool timed = true;
    std::uint32_t pairs = fewestPairs;
    std::uint32_t dispatches = 0; ///< In each sample. 0 for as many as take about a millisecond.
    bool flushCache = false;
    /// Buffers come back as digests, except those named here and as many others as fit in this size.
    std::vector<std::string> returnedBuffers;
    std::uint64_t returnedBytes = 0;
    /// Of a buffer that does not fit, this many elements come back from around its first difference.
    std::uint64_t excerptElements = 0;
    bool predicts = false;     ///< Adds the time model's view of each launch that has a profile.
    bool onlyPredicts = false; ///< Nothing runs but what that takes.

    bool profiles() const { return profiledWorkgroups != 0U; }

    bool searches() const { return profiles() && searchedWorkgroups != 0U; }

    bool operator==(const RunSettings&) const = default;

    template <typename Archive> void serialize(Archive& archive) {
        archive(device, deviceIndex, profiledWorkgroups, onlyProfiled, searchesWithoutBound, searchedWorkgroups,
                workBudget, checkWithCpu, timed, pairs, dispatches, flushCache, returnedBuffers, returnedBytes,
                excerptElements, predicts, onlyPredicts);
    }
};

/// For each buffer of one chain, by name, the buffer of another that plays the same part.
using BufferPairs = std::map<std::string, std::string>;

/// All that the runner needs to give a whole result.
struct Job {
    Chain chain;
    std::optional<Chain> against;
    BufferPairs pairs;
    std::vector<BufferRecipe> expectations;
    Tolerance tolerance;
    TimeLimit timeLimit;
    RunSettings settings;
    DeviceCode probes;                ///< The kernels that measure a GPU's limits.
    std::optional<ArenaLayout> arena; ///< If the chain is to be replayed from one.

    template <typename Archive> void serialize(Archive& archive) {
        archive(chain, against, pairs, expectations, tolerance, timeLimit, settings, probes, arena);
    }
};

/// Raise it with any change to what a job or a reply holds, the executor's opcodes included.
constexpr unsigned jobFormatVersion = 5;
constexpr std::string_view jobMark = "heddle-job";

/// A line of text with the versions, the length and a digest, and then the job.
std::string encodeJob(const Job& job);
/// Throws an Error for a job that is damaged, cut short, or from another version.
Job decodeJob(std::string_view bytes);

/// Some or all of a buffer's bytes.
struct Excerpt {
    std::uint64_t firstElement = 0;
    std::string bytes;

    template <typename Archive> void serialize(Archive& archive) { archive(firstElement, bytes); }
};

/// What a runner sends back over a pipe.
struct Reply {
    Message error;                                ///< If it is not empty, there is nothing else.
    std::string result;                           ///< As JSON.
    std::vector<std::optional<Excerpt>> contents; ///< For each buffer of the run, then of the one that it is against.
    std::vector<std::vector<std::uint64_t>> mismatchPositions; ///< For each check against the other run.

    template <typename Archive> void serialize(Archive& archive) {
        archive(error, result, contents, mismatchPositions);
    }
};

constexpr std::string_view replyMark = "heddle-reply";
/// A runner sends this when it starts, and then lines of progress until it replies.
constexpr std::string_view runnerGreeting = "heddle-runner is working\n";

std::string progressLine(double share);
/// The share that a runner's output ends with, if it ends with a line of progress.
std::optional<double> lastProgressIn(std::string_view output);

/// How long a runner may then be silent: 60, or what HEDDLE_SILENCE_SECONDS says.
double silenceSeconds();

std::string encodeReply(const Reply& reply);
/// What a login script or a queue printed around the reply is skipped. Nothing if there is no whole reply.
std::optional<Reply> findReply(std::string_view output);

} // namespace heddle
