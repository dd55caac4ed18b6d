#include "engine/run/executor/workgroup.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace heddle::executor {

Workgroup::Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                     const std::vector<Region>& globalRegions, SearchState* search)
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
    if (search != nullptr)
        m_state.races = &m_races.emplace(m_state, *search);
}

void Workgroup::begin(std::uint64_t index) {
    m_index = index;
    m_state.blockIndex = coordinatesOf(index, m_state.launch.grid);
    if (m_races)
        m_races->beginWorkgroup();
    for (std::string& memory : m_sharedMemory)
        std::ranges::fill(memory, uninitialisedByte);
    for (Wave& wave : m_waves)
        wave.start(m_kernel);
}

Workgroup::Progress Workgroup::advance(const std::function<Supervision(Workgroup&)>& supervisor, Findings& findings) {
    while (true) {
        bool anyRunning = false;
        bool allWait = true;
        for (Wave& wave : m_waves) {
            if (wave.state() != Wave::State::Running)
                continue;
            const Supervision verdict = supervisor(*this);
            if (verdict == Supervision::Abandon)
                return Progress::Abandoned;
            if (verdict == Supervision::OutOfTime)
                wave.raise(fault_kind::timeout, firstLane(wave.active()), phrase("still running at the time limit"));
            wave.run();
            anyRunning = anyRunning || wave.state() == Wave::State::Running;
            allWait = allWait && wave.state() == Wave::State::Running && wave.seemsToWait();
        }
        if (anyRunning && allWait)
            return Progress::Waiting;
        if (anyRunning)
            continue;
        if (m_races)
            m_races->passBarrier(m_waves);
        const auto arrived = std::ranges::find(m_waves, Wave::State::AtBarrier, &Wave::state);
        if (arrived == m_waves.end())
            return Progress::Finished;
        checkBarrier(*arrived, findings);
        for (Wave& wave : m_waves)
            if (wave.state() == Wave::State::AtBarrier)
                wave.leaveBarrier();
    }
}

void Workgroup::checkBarrier(const Wave& arrived, Findings& findings) const {
    const Site barrier = arrived.site();
    int present = 0;
    std::optional<Fault> fault;
    for (const Wave& wave : m_waves) {
        const bool here = wave.state() == Wave::State::AtBarrier && wave.line() == barrier.line;
        present += here ? std::popcount(wave.active()) : 0;
        if (const LaneMask missing = wave.threads() & ~(here ? wave.active() : 0); missing != 0 && !fault)
            fault = wave.describeFault(fault_kind::divergentBarrier, firstLane(missing), "");
    }
    if (!fault)
        return;
    fault->line = barrier.line;
    fault->header = barrier.header;
    fault->message =
        phrase("only {} of the block's {} threads reach this barrier; this thread has returned or taken another path",
               present, volumeOf(m_state.launch.block));
    findings.add(*fault);
}

} // namespace heddle::executor
