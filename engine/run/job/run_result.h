#pragma once

#include "engine/run/job/job.h"

#include "engine/run/profile/prediction.h"
#include <memory>

namespace heddle {

struct BufferResult {
    std::string name;
    ElementType type = ElementType::F32;
    std::uint64_t count = 0;
    Number sum = 0;
    std::uint64_t nanCount = 0;
    std::string sha256;
    bool written = false; ///< On a GPU, whether it changed.
    bool isVariable = false;
    std::shared_ptr<const Buffer> contents; ///< Null if they stayed with the runner, or the result is from a file.
    std::uint64_t firstElement = 0;         ///< Of `contents`, which may be an excerpt.
    /// How many elements differ from what they started as. It is counted only in a run with a budget of work.
    std::optional<std::uint64_t> changedCount;
};

/// A hardware counter that the user measured, as the mean of a kernel's dispatches.
struct CounterReading {
    std::string name;
    std::string unit;
    double measured = 0;
    std::uint64_t dispatches = 0;
    std::optional<std::uint64_t> modelled; ///< The profile's figure, if it has one that corresponds.
    Message meaning;                       ///< What the profile's figure counts.
    bool estimated = false;                ///< That figure includes an estimate, or is scaled up from a sample.
};

struct LaunchResult {
    std::string kernel;
    Extent grid{};
    Extent block{};
    std::uint32_t dynamicSharedBytes = 0;
    std::optional<double> cpuSeconds; ///< How long the executor took. It says nothing about a GPU.
    std::optional<Timing> time;
    std::optional<MemoryProfile> memory;
    std::vector<CounterReading> counters;
    std::optional<std::uint64_t> searchedWorkgroups; ///< For races. Absent if there was no search.
    std::string sourceFile; ///< The header that the kernel is written in, and the lines are of. Empty for the source.
    std::optional<std::uint64_t> sampledWorkgroups; ///< How many ran, if only a sample did.
    std::optional<Prediction> prediction;
    std::uint64_t nativeWorkgroups = 0; ///< How many the executor ran as native code.
};

struct GpuInfo {
    DeviceKind kind = DeviceKind::Cuda;
    std::uint32_t index = 0;
    std::string name;
    std::string architecture;
    std::string driver;
    std::uint32_t multiprocessors = 0;
    std::uint64_t memoryBytes = 0;
    std::uint64_t cacheBytes = 0;
};

struct RunResult {
    Origin origin;
    std::optional<GpuInfo> gpu; ///< Absent for the CPU executor.
    std::vector<BufferResult> buffers;
    std::vector<LaunchResult> launches;
    std::vector<Fault> faults;
    bool completed = false;
    bool isOfGuess = false; ///< Heddle guessed the launch.
    std::string printed;
    std::vector<BufferCheck> expectations;
    std::optional<std::vector<BufferCheck>> cpuChecks; ///< How a GPU's buffers compare with the executor's.

    std::optional<Timing> time; ///< Of the whole chain.
    TimingMethod timingMethod;
    std::optional<Roof> roof;
    std::optional<ReplayRecord> replay;

    /// The run of the other version, and how this one's buffers compare with its. There are no checks unless both
    /// completed, and no comparison of speed unless they agree.
    std::shared_ptr<const RunResult> against;
    std::vector<BufferCheck> againstChecks;
    std::optional<SpeedComparison> speed;

    const BufferResult* findBuffer(std::string_view name) const;
    /// Throws an Error that lists the names.
    const BufferResult& buffer(std::string_view name) const;
    /// The sum over its launches. Unknown unless each has a prediction.
    std::optional<double> predictedNanoseconds() const;
    /// That of the launch which takes longest. Null unless each has one.
    const Prediction* chiefPrediction() const;
    /// Whether a launch of this version ran only a sample of its workgroups.
    bool ranSample() const;

    /// The same for either version.
    bool isSample() const { return ranSample() || (against && against->ranSample()); }

    /// Unknown unless two versions ran to their ends, and if that was on a sample, wrote some element in common.
    std::optional<bool> agrees() const;
    /// A fault, an unmet expectation, or versions or devices that disagree.
    bool hasFinding() const;
    /// Whether either run met something that the executor cannot do.
    bool wasRefused() const;
    /// The launch of the other version that corresponds: that at the same place, if the chains are equally long.
    const LaunchResult* counterpartOf(std::size_t launch) const;
};

/// The run as if there had been no other version. Null stays null.
std::shared_ptr<const RunResult> withoutBaseline(const std::shared_ptr<const RunResult>& run);

/// Where a launch stands under a device's roof.
struct RooflinePoint {
    std::string type; ///< The floating type with the most operations.
    double intensity = 0;
    double operationsPerSecond = 0;
};

struct Throughput {
    double bytesPerSecond = 0;          ///< Of the global sectors touched, whether or not a cache held them.
    std::optional<RooflinePoint> point; ///< Absent if it does no floating-point arithmetic, or touches no memory.
};

/// Nothing unless the launch has both a time and a profile.
std::optional<Throughput> throughputOf(const LaunchResult& launch);

} // namespace heddle
