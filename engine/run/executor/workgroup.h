#pragma once

#include "engine/run/executor/profiler.h"
#include "engine/run/executor/race_detector.h"

#include <functional>

namespace heddle::executor {

/// The size of the region of dynamic LDS.
inline std::uint64_t dynamicRegionBytes(const Function& kernel, const JobLaunch& launch) {
    return launch.dynamicSharedBytes + (kernel.hasOneSharedRegion ? kernel.staticSharedBytes : 0);
}

enum class Supervision : std::uint8_t { Continue, Abandon, OutOfTime };

/// The state of one workgroup while it is resident. It is used for one after another, which reuses its memory.
class Workgroup {
public:
    enum class Progress : std::uint8_t { Finished, Abandoned, Waiting };

    /// With a `search`, it is one of that search's workgroups.
    Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
              const std::vector<Region>& globalRegions, SearchState* search);
    Workgroup(const Workgroup&) = delete;
    Workgroup& operator=(const Workgroup&) = delete;

    void begin(std::uint64_t index);

    /// Just after `begin`.
    void runAs(const NativeKernel& code) {
        for (Wave& wave : m_waves)
            wave.runAs(code);
    }

    /// Runs until it ends, or until all its waves seem to wait for another workgroup. It asks `supervisor` before
    /// each time slice. Barriers that only some threads reach go to `findings`. Throws FaultRaised.
    Progress advance(const std::function<Supervision(Workgroup&)>& supervisor, Findings& findings);

    std::uint64_t index() const { return m_index; }

    GroupState& state() { return m_state; }

    const std::vector<Wave>& waves() const { return m_waves; }

private:
    struct alignas(64) CacheLine {
        std::array<char, 64> bytes;
    };

    bool mayWaitForItsCluster() const;
    void checkForDeadlock(std::uint64_t arrivalsBefore);
    [[noreturn]] void raiseTimeout(const Wave& wave, Findings& findings) const;
    void checkBarrier(const Wave& arrived, Findings& findings) const;

    const PreparedFunction& m_kernel;
    std::uint32_t m_stuckRounds = 0;
    GroupState m_state;
    std::uint64_t m_index = 0;
    std::vector<CacheLine> m_sharedMemory;
    std::vector<Wave> m_waves;
    std::optional<RaceDetector> m_races;
};

} // namespace heddle::executor
