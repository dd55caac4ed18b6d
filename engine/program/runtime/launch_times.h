#pragma once

#include "engine/run/executor/memory.h"
#include "engine/run/executor/steps.h"
#include "engine/run/job/run_result.h"

namespace heddle::device {

/// The predicted times of one kernel's launches. A program may have thousands, so most take that of a like one.
class LaunchTimes {
public:
    /// Ahead of a launch, whose memory is in `regions`. Returns a prediction if it has made a new one.
    std::optional<Prediction> prepare(const executor::PreparedProgram& program, const JobLaunch& launch,
                                      const std::vector<executor::Region>& regions);
    /// After that launch, which took so many steps of the executor, or 0 if it was not computed. Unknown if the model
    /// has no answer.
    std::optional<double> nanoseconds(std::uint64_t steps);

private:
    struct Known {
        std::uint64_t launches = 0;
        std::string arguments;
        std::optional<double> nanoseconds;
        std::uint64_t steps = 0;
    };

    /// By block, dynamic LDS, and the size of the grid to within a tenth.
    std::map<std::tuple<Extent, std::uint32_t, long>, Known> m_known;
    Known* m_current = nullptr;
    std::uint32_t m_predictions = 0;
    double m_launchNs = 0;
};

} // namespace heddle::device
