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
    addRegion(sharedArrayName(program.program, dynamicSharedRegion), launch.dynamicSharedBytes, ElementType::U8);
    for (const Variable& array : arrays)
        addRegion(array.name, array.size, array.type);
    for (std::uint32_t first = 0; first < volumeOf(launch.block); first += program.program.waveSize)
        m_waves.emplace_back(m_state, first);
    if (const std::optional<ProfilePlan>& plan = program.program.profile) {
        m_profiler.emplace(*plan);
        m_races.emplace(m_state, plan->sharedGranule);
    }
}

void Workgroup::begin(std::uint64_t index, Scrutiny scrutiny) {
    const Extent& grid = m_state.launch.grid;
    m_state.blockIndex = {static_cast<std::uint32_t>(index % grid[0]),
                          static_cast<std::uint32_t>(index / grid[0] % grid[1]),
                          static_cast<std::uint32_t>(index / grid[0] / grid[1])};
    m_state.profiler = nullptr;
    m_state.races = nullptr;
    if (scrutiny != Scrutiny::None && m_profiler && m_races) {
        m_state.profiler = &*m_profiler;
        m_state.races = &*m_races;
        m_profiler->beginWorkgroup(index, scrutiny == Scrutiny::Recorded);
        m_races->beginWorkgroup();
    }
    for (std::string& memory : m_sharedMemory)
        std::ranges::fill(memory, uninitialisedByte);
    for (Wave& wave : m_waves)
        wave.start(m_kernel);
}

void Workgroup::run(std::uint64_t index, Scrutiny scrutiny, const std::function<Verdict()>& supervisor) {
    begin(index, scrutiny);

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
        if (m_state.races != nullptr)
            m_state.races->endInterval();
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

std::vector<Fault> Workgroup::survivedFaults() const {
    std::vector<Fault> faults = m_races ? m_races->faults() : std::vector<Fault>();
    faults.insert(faults.end(), m_barrierFaults.begin(), m_barrierFaults.end());
    return faults;
}

std::string Workgroup::takePrinted() {
    return std::exchange(m_state.printed, {});
}

} // namespace heddle::cpu
