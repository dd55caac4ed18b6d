#pragma once

#include "engine/dispatch/cpu/wave.h"

#include <functional>

namespace heddle::cpu {

enum class Verdict : std::uint8_t { Continue, Abandon, OutOfTime };

/// Runs workgroups of one launch on one thread, one after another, reusing its memory.
class Workgroup {
public:
    Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
              const std::vector<Region>& globalRegions);
    Workgroup(const Workgroup&) = delete;
    Workgroup& operator=(const Workgroup&) = delete;

    /// Asks `supervisor` before each time slice. Throws FaultRaised.
    void run(const Extent& blockIndex, const std::function<Verdict()>& supervisor);

    std::string takePrinted();

    /// Barriers that only some threads reached, the first for each line. The hardware carries on past them, and so does
    /// this.
    const std::vector<Fault>& barrierFaults() const { return m_barrierFaults; }

private:
    void checkBarrier(const Wave& arrived);

    const PreparedFunction& m_kernel;
    GroupState m_state;
    std::vector<std::string> m_sharedMemory;
    std::vector<Wave> m_waves;
    std::vector<Fault> m_barrierFaults;
};

} // namespace heddle::cpu
