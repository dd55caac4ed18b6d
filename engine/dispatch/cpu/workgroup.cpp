#include "engine/dispatch/cpu/workgroup.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace heddle::cpu {

Workgroup::Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                     const std::vector<Region>& globalRegions)
    : m_kernel(kernel), m_state{.prepared = program, .launch = launch, .globalRegions = globalRegions} {
    const std::vector<Variable>& arrays = program.program.sharedArrays;
    m_sharedMemory.reserve(arrays.size() + 1);
    const auto addRegion = [&](std::string_view name, std::uint64_t size, ElementType type) {
        m_state.sharedRegions.push_back(
            {.name = name, .data = m_sharedMemory.emplace_back(size, '\0').data(), .size = size, .type = type});
    };
    m_state.sharedRegions.resize(dynamicSharedRegion);
    addRegion("extern __shared__", launch.dynamicSharedBytes, ElementType::U8);
    for (const Variable& array : arrays)
        addRegion(array.name, array.size, array.type);
    for (std::uint32_t first = 0; first < volumeOf(launch.block); first += program.program.waveSize)
        m_waves.emplace_back(m_state, first);
}

void Workgroup::run(const Extent& blockIndex, const std::function<Verdict()>& supervisor) {
    m_state.blockIndex = blockIndex;
    for (std::string& memory : m_sharedMemory)
        std::ranges::fill(memory, uninitialisedByte);
    for (Wave& wave : m_waves)
        wave.start(m_kernel);

    while (true) {
        bool anyRunning = false;
        for (Wave& wave : m_waves) {
            if (wave.state() != Wave::State::Running)
                continue;
            const Verdict verdict = supervisor();
            if (verdict == Verdict::Abandon)
                return;
            if (verdict == Verdict::OutOfTime)
                wave.raise(fault_kind::timeout, firstLane(wave.active()), "still running at the time limit");
            wave.run();
            anyRunning = anyRunning || wave.state() == Wave::State::Running;
        }
        if (anyRunning)
            continue;
        const auto arrived = std::ranges::find(m_waves, Wave::State::AtBarrier, &Wave::state);
        if (arrived == m_waves.end())
            return;
        checkBarrier(*arrived);
        for (Wave& wave : m_waves)
            if (wave.state() == Wave::State::AtBarrier)
                wave.leaveBarrier();
    }
}

void Workgroup::checkBarrier(const Wave& arrived) {
    const Site barrier = arrived.site();
    int present = 0;
    std::optional<Fault> fault;
    for (const Wave& wave : m_waves) {
        const bool here = wave.state() == Wave::State::AtBarrier && wave.site().line == barrier.line;
        present += here ? std::popcount(wave.active()) : 0;
        if (const LaneMask missing = wave.threads() & ~(here ? wave.active() : 0); missing != 0 && !fault)
            fault = wave.describeFault(fault_kind::divergentBarrier, firstLane(missing), "");
    }
    if (!fault || std::ranges::count(m_barrierFaults, barrier.line, &Fault::line) > 0)
        return;
    fault->line = barrier.line;
    fault->header = barrier.header;
    fault->message = fmt::format(
        "only {} of the block's {} threads reach this barrier; this thread has returned or taken another path", present,
        volumeOf(m_state.launch.block));
    m_barrierFaults.push_back(std::move(*fault));
}

std::string Workgroup::takePrinted() {
    return std::exchange(m_state.printed, {});
}

} // namespace heddle::cpu
