#include "engine/run/executor/workgroup.h"

#include "engine/base/rounding.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace heddle::executor {

Workgroup::Workgroup(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                     const std::vector<Region>& globalRegions, SearchState* search)
    : m_kernel(kernel), m_state{.prepared = program, .launch = launch, .globalRegions = globalRegions} {
    std::vector<Region>& regions = m_state.sharedRegions;
    regions.resize(dynamicSharedRegion);
    regions.push_back({.name = sharedArrayName(program.program, dynamicSharedRegion),
                       .size = dynamicRegionBytes(*kernel.function, launch)});
    for (const Variable& array : program.program.sharedArrays)
        regions.push_back({.name = array.name, .size = array.size, .type = array.type});
    std::vector<std::size_t> firstLines{0};
    for (const Region& region : regions)
        firstLines.push_back(firstLines.back() + divideUp(region.size, sizeof(CacheLine)));
    m_sharedMemory.resize(firstLines.back() + 1);
    for (std::size_t i = dynamicSharedRegion; i < regions.size(); ++i)
        regions[i].data = m_sharedMemory[firstLines[i]].bytes.data();
    for (std::uint32_t first = 0; first < volumeOf(launch.block); first += program.program.waveSize)
        m_waves.emplace_back(m_state, first);
    if (search != nullptr)
        m_state.races = &m_races.emplace(m_state, *search);
}

void Workgroup::begin(std::uint64_t index) {
    m_index = index;
    m_state.blockIndex = coordinatesOf(index, m_state.launch.grid);
    m_state.sync = {};
    if (m_races)
        m_races->beginWorkgroup();
    std::memset(m_sharedMemory.data(), uninitialisedByte, m_sharedMemory.size() * sizeof(CacheLine));
    for (Wave& wave : m_waves)
        wave.start(m_kernel);
}

void Workgroup::checkForDeadlock(std::uint64_t arrivalsBefore) {
    // A loop may test a barrier only for a while, and then do something else.
    constexpr std::uint32_t roundsOfPatience = 20000;
    const bool isStuck = m_state.sync.arrivals == arrivalsBefore && std::ranges::all_of(m_waves, [](const Wave& wave) {
                             return wave.state() != Wave::State::Running || wave.hasYielded();
                         });
    m_stuckRounds = isStuck ? m_stuckRounds + 1 : 0;
    if (m_stuckRounds < roundsOfPatience)
        return;
    const Wave& wave = *std::ranges::find(m_waves, Wave::State::Running, &Wave::state);
    Fault fault = wave.describeFault(fault_kind::deadlock, firstLane(wave.active()),
                                     phrase("waits at a barrier that can never complete, since all other threads of "
                                            "the block wait too or have returned"));
    fault.line = wave.lineOfYield();
    throw FaultRaised(std::move(fault));
}

void Workgroup::raiseTimeout(const Wave& wave, Findings& findings) const {
    if (wave.holdsBackLanes() && m_state.prepared.program.lanesRunInStep)
        findings.addNote(phrase("Some lanes of a wave spin at line {}, while its other lanes wait for that loop to "
                                "end. On AMD the lanes of a wave run in step, so a lane that holds a lock never gets "
                                "to release it. Put the work and the release inside the loop.",
                                wave.line()));
    wave.raise(fault_kind::timeout, firstLane(wave.active()), phrase("still running at the time limit"));
}

bool Workgroup::mayWaitForItsCluster() const {
    return m_state.cluster != nullptr && std::ranges::any_of(m_waves, [](const Wave& wave) {
               return wave.state() == Wave::State::Running && (wave.hasYielded() || wave.seemsToWait());
           });
}

Workgroup::Progress Workgroup::advance(const std::function<Supervision(Workgroup&)>& supervisor, Findings& findings) {
    while (true) {
        const std::uint64_t arrivalsBefore = m_state.sync.arrivals;
        bool anyRunning = false;
        bool anyPolls = false;
        bool allWait = true;
        for (Wave& wave : m_waves) {
            if (wave.state() != Wave::State::Running)
                continue;
            const Supervision verdict = supervisor(*this);
            if (verdict == Supervision::Abandon)
                return Progress::Abandoned;
            if (verdict == Supervision::OutOfTime)
                raiseTimeout(wave, findings);
            wave.run();
            anyRunning |= wave.state() == Wave::State::Running;
            anyPolls |= wave.seemsToWait();
            allWait &= wave.state() == Wave::State::Running && (wave.seemsToWait() || wave.hasYielded());
        }
        if ((anyPolls && allWait) || mayWaitForItsCluster())
            return Progress::Waiting;
        if (anyRunning) {
            checkForDeadlock(arrivalsBefore);
            continue;
        }
        m_state.sync.passBarrier();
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
    // Triton places its barriers itself. On AMD it even keeps half the waves one barrier behind the others.
    if (m_state.prepared.program.isOfTriton ||
        std::ranges::all_of(m_waves, [&](const Wave& wave) { return wave.isWholeAtBarrierOf(arrived); }))
        return;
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
