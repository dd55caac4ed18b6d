#pragma once

#include "engine/dispatch/cpu/profiler.h"
#include "engine/dispatch/cpu/race_detector.h"

#include <functional>

namespace heddle::cpu {

enum class Verdict : std::uint8_t { Continue, Abandon, OutOfTime };

enum class Scrutiny : std::uint8_t { None, Profiled, Recorded };

/// Runs workgroups of one launch on one thread, one after another, reusing its memory.
class Workgroup {
public:
    Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
              const std::vector<Region>& globalRegions);
    Workgroup(const Workgroup&) = delete;
    Workgroup& operator=(const Workgroup&) = delete;

    /// Asks `supervisor` before each time slice. Throws FaultRaised.
    void run(std::uint64_t index, Scrutiny scrutiny, const std::function<Verdict()>& supervisor);

    std::string takePrinted();

    /// Faults that the hardware carries on past, and so does this: barriers that only some threads reached, races, and
    /// reads of LDS that was never written. The first for each line.
    std::vector<Fault> survivedFaults() const;

    /// Null if the program has no profile.
    const Profiler* profiler() const { return m_profiler ? &*m_profiler : nullptr; }

private:
    void begin(std::uint64_t index, Scrutiny scrutiny);
    void checkBarrier(const Wave& arrived);

    const PreparedFunction& m_kernel;
    GroupState m_state;
    std::vector<std::string> m_sharedMemory;
    std::vector<Wave> m_waves;
    std::vector<Fault> m_barrierFaults;
    std::optional<Profiler> m_profiler;
    std::optional<RaceDetector> m_races;
};

} // namespace heddle::cpu
