#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/message.h"

#include <optional>

namespace heddle {

class Fields;

/// What can bound a launch. Those up to `Dispatch` are resources, which have a peak.
enum class Limiter : std::uint8_t {
    Issue,
    Vector,
    Scalar,
    Double,
    Transcendental,
    Matrix,
    Lds,
    L1,
    L2,
    LastLevel,
    Dram,
    Atomics,
    Dispatch,
    MemoryLatency,
    Dependencies,
    Barriers,
    SmallGrid,
    Launch,
};

constexpr std::size_t resourceCount = static_cast<std::size_t>(Limiter::Dispatch) + 1;

constexpr auto namesOf(Limiter /*limiter*/) {
    return std::to_array<std::string_view>({"issue", "vector", "scalar", "double", "transcendental", "matrix", "lds",
                                            "l1", "l2", "last_level_cache", "dram", "atomics", "dispatch",
                                            "memory_latency", "dependencies", "barriers", "small_grid", "launch"});
}

/// As it follows "bound by".
Message describe(Limiter limiter);

struct ResourceUse {
    Limiter resource = Limiter::Issue;
    double share = 0; ///< Of its peak on the whole GPU, from 0 to 1.
};

struct LineTime {
    std::uint32_t line = 0; ///< 0 for what belongs to no line, the launch's own cost included.
    double nanoseconds = 0;
};

/// The part of a launch's time that its waves spend in one instruction's wait for memory, or at a barrier.
struct WaitTime {
    std::uint32_t offset = 0; ///< Of the instruction, in its function.
    std::uint32_t line = 0;
    std::string counter; ///< As a wait reason has it, or `barrier`.
    double nanoseconds = 0;
};

/// What the time model says of one launch. None of it is measured.
struct Prediction {
    std::string gpu;
    double nanoseconds = 0;
    std::array<double, 2> range{};
    std::optional<double> medianError; ///< Of the model on that GPU, as a share. Absent if it was never validated.
    Limiter bound = Limiter::Launch;
    std::vector<ResourceUse> resources;   ///< The busiest first.
    std::vector<LineTime> lines;          ///< The costliest first. They add up to the time.
    std::vector<WaitTime> waits;          ///< The costliest first.
    std::uint32_t residentWorkgroups = 0; ///< On one compute unit.
    double rounds = 0;                    ///< How many times the grid fills the GPU.
    Messages notes;

    double shareOf(Limiter resource) const;
    double timeOf(std::uint32_t line) const;
    /// Such as "predicted for H100 SXM, with a median error of 12%".
    Message label() const;
};

void listFields(Fields& fields, Prediction& prediction);

/// The sum over some launches. Unknown unless each has a `prediction`.
template <typename Launches> std::optional<double> totalNanoseconds(const Launches& launches) {
    double sum = 0;
    for (const auto& launch : launches) {
        if (!launch.prediction)
            return std::nullopt;
        sum += launch.prediction->nanoseconds;
    }
    return launches.empty() ? std::nullopt : std::optional(sum);
}

/// The prediction of the launch that takes longest. Null if none has one.
template <typename Launches> const Prediction* longestOf(const Launches& launches) {
    const Prediction* longest = nullptr;
    for (const auto& launch : launches)
        if (launch.prediction && (longest == nullptr || launch.prediction->nanoseconds > longest->nanoseconds))
            longest = &*launch.prediction;
    return longest;
}

/// Two predicted times that differ by less than this share are about the same.
constexpr double predictionNoise = 0.05;

enum class PredictedChange : std::uint8_t { Faster, Slower, AboutTheSame };

PredictedChange changeBetween(double before, double after);

} // namespace heddle
