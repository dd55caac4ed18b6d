#pragma once

#include "engine/run/executor/workgroup.h"
#include "engine/run/model/lazy_memory.h"
#include "engine/run/model/loop_skipper.h"

namespace heddle::model {

/// Runs single workgroups of a launch on the executor, and records what their waves do.
class Tracer : private executor::Observer {
public:
    /// The program must have a profile.
    Tracer(const executor::PreparedProgram& program, const executor::PreparedFunction& kernel, const JobLaunch& launch,
           LazyMemory& memory);

    /// Throws an Error for a workgroup that faults, or that waits for others.
    GroupTrace trace(std::uint64_t group);
    /// Whether it ends with no access to global memory, as the surplus of a grid does.
    bool isIdle(std::uint64_t group);

    /// All that tracing has cost so far, in about the steps of 32 lanes.
    std::uint64_t effort() const { return m_effort; }

private:
    struct Enough : std::exception {};

    void see(executor::Wave& wave, const executor::Step& step) override;
    void touch(std::uint64_t address, std::uint64_t bytes) override;

    void run(std::uint64_t group);
    void seeAccess(const executor::Wave& wave, const executor::Step& step);
    void seeScratch(const executor::Wave& wave, const executor::Step& step);
    void endBulkRequest();
    std::uint16_t passesOf(const ProbedAccess& access, const Request& request);
    void add(const executor::Wave& wave, const TracedRequest& request);

    const ProbeTable& m_table;
    LazyMemory& m_memory;
    executor::Workgroup m_workgroup;
    LoopSkipper m_skipper;
    GroupTrace m_trace;
    std::vector<std::uint64_t> m_steps;         ///< By wave.
    std::vector<std::uint32_t> m_stepsOfBlocks; ///< By probed block, its machine instructions.
    /// By access, the last pattern of LDS addresses and its passes.
    std::vector<std::pair<std::uint64_t, std::uint16_t>> m_patterns;
    /// A copy in bulk or a texture has no probe, so its request is made of what it touches.
    std::optional<std::pair<const executor::Wave*, TracedRequest>> m_bulk;
    bool m_hasFlatSteps = false;
    bool m_hasScratchSteps = false;
    bool m_skips = true;
    bool m_onlyLooksForWork = false;
    std::uint64_t m_effort = 0;
    std::uint64_t m_effortAtStart = 0;
};

} // namespace heddle::model
