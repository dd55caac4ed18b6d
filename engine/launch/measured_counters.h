#pragma once

#include "engine/run/job/run_result.h"

namespace heddle {

/// Hardware counters that a user measured with a vendor's profiler.
struct MeasuredCounters {
    struct Kernel {
        std::string name;                     ///< As the profiler spells it.
        std::optional<std::uint64_t> threads; ///< Dispatches of different sizes are kept apart.
        std::vector<CounterReading> readings;
    };

    std::string fileName;
    std::vector<Kernel> kernels;
};

/// Reads rocprofv3's counter CSV, Nsight Compute's details or raw CSV, or a table with a column `kernel` and columns
/// named as in a run result's `memory`. Nothing if the text has no such header.
std::optional<MeasuredCounters> readCounters(std::string_view text);

/// Gives each launch the readings of its kernel, each beside the modelled figure that it corresponds to. A note says so
/// if the file has none of the kernels.
void attachCounters(RunResult& result, const MeasuredCounters& counters);

} // namespace heddle
