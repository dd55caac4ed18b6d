#include "engine/run/executor/cluster.h"

#include <algorithm>

namespace heddle::executor {

Cluster::Cluster(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
                 const std::vector<Region>& globalRegions)
    : m_extent(kernel.function->cluster), m_grid(launch.grid),
      m_firstRegion(firstStaticSharedRegion + program.program.sharedArrays.size()) {
    while (m_members.size() < volumeOf(m_extent)) {
        GroupState& state =
            m_members.emplace_back(std::make_unique<Workgroup>(program, kernel, launch, globalRegions, nullptr))
                ->state();
        state.cluster = this;
        state.sharedRegions.resize(m_firstRegion + volumeOf(m_extent));
    }
}

Message Cluster::refusalOf(const Program& program, const Function& kernel, const JobLaunch& launch) {
    constexpr std::uint32_t largest = 16;
    const Extent& extent = kernel.cluster;
    if (std::ranges::max(extent) > largest || kernel.clusterSize() > largest || kernel.clusterSize() == 0)
        return phrase("a cluster must have from 1 to {} blocks", largest);
    if (firstStaticSharedRegion + program.sharedArrays.size() + largest > regionLimit(Space::Shared))
        return phrase("the kernel has too many shared arrays for the executor to run it in clusters");
    for (std::size_t axis = 0; axis < extent.size(); ++axis)
        if (launch.grid.at(axis) % extent.at(axis) != 0)
            return phrase("the grid must be a multiple of the kernel's cluster, which is ({}, {}, {})", extent[0],
                          extent[1], extent[2]);
    return {};
}

void Cluster::showMemoryOf(std::size_t rank, const Region& memory) {
    for (const auto& member : m_members)
        member->state().sharedRegions[m_firstRegion + rank] = memory;
}

void Cluster::run(std::uint64_t index, const std::function<bool(Workgroup& workgroup, bool isNew)>& advance) {
    const Extent place =
        coordinatesOf(index, {m_grid[0] / m_extent[0], m_grid[1] / m_extent[1], m_grid[2] / m_extent[2]});
    std::vector<std::size_t> running(m_members.size());
    for (std::size_t rank = 0; rank < m_members.size(); ++rank) {
        const Extent within = coordinatesOf(rank, m_extent);
        const auto on = [&](std::size_t axis) {
            return (std::uint64_t{place.at(axis)} * m_extent.at(axis)) + within.at(axis);
        };
        Workgroup& member = *m_members[rank];
        member.begin((((on(2) * m_grid[1]) + on(1)) * m_grid[0]) + on(0));
        member.state().sync.clusterArrivals.resize(volumeOf(member.state().launch.block));
        showMemoryOf(rank, Region(member.state().sharedRegions[dynamicSharedRegion]));
        running[rank] = rank;
    }
    for (bool isNew = true; !running.empty(); isNew = false)
        std::erase_if(running, [&](std::size_t rank) {
            const bool waits = advance(*m_members[rank], isNew);
            if (!waits)
                showMemoryOf(rank, {});
            return !waits;
        });
}

std::uint64_t Cluster::mapToRank(const Wave& wave, unsigned lane, std::uint64_t address, std::uint64_t rank) const {
    if (rank >= m_members.size())
        wave.raise(fault_kind::outOfBounds, lane,
                   phrase("refers to block {} of a cluster whose size is {}", rank, m_members.size()));
    const std::uint64_t region =
        &m_members[rank]->state() == &wave.group() ? dynamicSharedRegion : m_firstRegion + rank;
    return address + ((region - regionNumber(Space::Shared, address)) << offsetBits(Space::Shared));
}

std::uint64_t Cluster::rankOf(const Wave& wave, std::uint64_t address) const {
    if (isOfAnotherWorkgroup(address))
        return regionNumber(Space::Shared, address) - m_firstRegion;
    const auto own = std::ranges::find_if(m_members, [&](const auto& each) { return &each->state() == &wave.group(); });
    return static_cast<std::uint64_t>(own - m_members.begin());
}

bool Cluster::isOfAnotherWorkgroup(std::uint64_t address) const {
    return regionNumber(Space::Shared, address) >= m_firstRegion;
}

bool Cluster::haveAllArrived(std::uint32_t times) const {
    bool all = true;
    for (const auto& member : m_members)
        for (const Wave& wave : member->waves())
            if (all && wave.state() != Wave::State::Finished)
                forEachLane(wave.unfinished(), [&](unsigned lane) {
                    all = all && wave.group().sync.clusterArrivals[wave.firstThread() + lane] >= times;
                });
    return all;
}

} // namespace heddle::executor
