#include "engine/run/executor/search.h"

#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/executor/residents.h"

#include <unistd.h>

namespace heddle::executor {

namespace {

/// In cells of shadow memory that are looked at. A step of a wave counts as four.
constexpr std::uint64_t boundedWork = 48'000'000;
constexpr std::uint64_t boundedShadowBytes = std::uint64_t{192} << 20;

/// An order of all workgroups in which any first few are a fair sample: the grid's two ends, and then neighbours from
/// ever finer divisions of it. Neighbours, because it is mostly those that share memory.
std::uint64_t workgroupAt(std::uint64_t turn, const Extent& grid) {
    const std::uint64_t count = volumeOf(grid);
    const std::array<std::uint64_t, 6> first{0, 1, count - 1, count - 2, grid[0], std::uint64_t{grid[0]} * grid[1]};
    if (turn < first.size())
        return first.at(turn) % count;
    turn -= first.size();
    return (static_cast<std::uint64_t>((Uint128{reverseBits(turn / 2)} * count) >> 64) + (turn % 2)) % count;
}

class Search {
public:
    Search(const JobLaunch& launch, const std::vector<Region>& regions, std::vector<bool>& watched,
           const SearchLimits& limits)
        : m_launch(launch), m_limits(limits), m_state(regions, watched) {}

    SearchOutcome run(const PreparedProgram& program, const PreparedFunction& kernel) {
        const bool takesAll = !m_limits.isBounded && m_limits.workgroups >= volumeOf(m_launch.grid);
        std::uint64_t turn = 0;
        const Dispatcher::Sampler sampler = [&] {
            // With fewer than two, no race between workgroups could show.
            const bool hasEnough = m_state.blocks.size() >= std::min(m_limits.workgroups, volumeOf(m_launch.grid)) ||
                                   (m_state.blocks.size() >= 2 && isPast(1)) || hasFairSample();
            return hasEnough ? std::nullopt : std::optional(workgroupAt(turn++, m_launch.grid));
        };
        Dispatcher dispatcher(m_launch, takesAll ? nullptr : sampler);
        try {
            runResidents(
                dispatcher,
                [&] { return std::make_unique<Workgroup>(program, kernel, m_launch, m_state.regions, &m_state); },
                [&](Workgroup& workgroup, bool) { return advance(workgroup); });
        } catch (const FaultRaised& raised) {
            m_outcome.stoppedBy = raised.fault.kind == fault_kind::timeout ? std::nullopt : std::optional(raised.fault);
        }
        m_outcome.findings = std::move(m_state.findings);
        std::uint64_t work = m_state.watchedCells + (4 * m_steps);
        for (const auto& [region, copy] : m_state.copies)
            work += copy.copiedBytes() / 16;
        m_outcome.effort = static_cast<double>(work) / boundedWork;
        return std::move(m_outcome);
    }

private:
    /// Of a grid that cannot be searched whole anyway, more than its ends and a few places between would add little.
    bool hasFairSample() const {
        constexpr std::size_t fewest = 16;
        return m_limits.isBounded && volumeOf(m_launch.grid) > m_limits.workgroups && m_state.blocks.size() >= fewest &&
               m_state.watchedCells + (4 * m_steps) > boundedWork / 16;
    }

    /// Whether it has done that many times the work of a bounded search, or is short of memory.
    bool isPast(std::uint64_t times) const {
        static const auto mostBytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                                      static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE)) / 4;
        const std::uint64_t bytes = m_state.shadow.bytes();
        return bytes > mostBytes ||
               (m_limits.isBounded &&
                (m_state.watchedCells + (4 * m_steps) > times * boundedWork || bytes > times * boundedShadowBytes));
    }

    bool advance(Workgroup& workgroup) {
        const auto supervisor = [&](Workgroup& running) {
            m_steps += std::exchange(running.state().steps, 0);
            return isPast(3) || std::chrono::steady_clock::now() > m_limits.deadline ? Supervision::OutOfTime
                                                                                     : Supervision::Continue;
        };
        // The run itself reports barriers, for all workgroups.
        Findings ofBarriers;
        const Workgroup::Progress progress = workgroup.advance(supervisor, ofBarriers);
        workgroup.state().printed.clear();
        m_outcome.workgroups += progress == Workgroup::Progress::Finished ? 1 : 0;
        return progress == Workgroup::Progress::Waiting;
    }

    const JobLaunch& m_launch;
    const SearchLimits& m_limits;
    SearchState m_state;
    SearchOutcome m_outcome;
    std::uint64_t m_steps = 0;
};

} // namespace

std::vector<bool> regionsToWatch(const Program& program, const JobLaunch& launch, std::size_t regionCount) {
    std::vector<bool> watched(regionCount);
    for (const PointerArgument& pointer : launch.pointers)
        if (pointer.use.writes)
            watched.at(firstVariableRegion + program.globals.size() + pointer.buffer) = true;
    for (std::size_t i = 0; i < program.globals.size(); ++i)
        watched.at(program.firstVariable + i) = program.globals[i].writable;
    return watched;
}

SearchOutcome search(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                     const std::vector<Region>& regions, const SearchLimits& limits) {
    // Most reads are of buffers that nothing writes, and those cannot race.
    std::vector<bool> watched = regionsToWatch(program.program, launch, regions.size());
    while (true) {
        try {
            return Search(launch, regions, watched, limits).run(program, kernel);
        } catch (const SearchState::Unwatched&) {
            continue;
        }
    }
}

} // namespace heddle::executor
