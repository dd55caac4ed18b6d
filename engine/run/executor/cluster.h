#pragma once

#include "engine/run/executor/workgroup.h"

#include <memory>

namespace heddle::executor {

/// Workgroups that take turns on one thread, and reach each other's LDS. A workgroup's rank is its place among them.
///
/// Each has all its LDS in one region. It sees those of the others as further regions, in the order of their ranks.
class Cluster {
public:
    Cluster(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
            const std::vector<Region>& globalRegions);
    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;

    /// Why the launch cannot be divided into clusters. Empty if it can.
    static Message refusalOf(const Program& program, const Function& kernel, const JobLaunch& launch);

    /// Runs the cluster of that index to its end. `advance` is as for runResidents.
    void run(std::uint64_t index, const std::function<bool(Workgroup& workgroup, bool isNew)>& advance);

    const Extent& extent() const { return m_extent; }

    /// The address, in the view of `wave`, of the same place in the LDS of that rank.
    std::uint64_t mapToRank(const Wave& wave, unsigned lane, std::uint64_t address, std::uint64_t rank) const;
    std::uint64_t rankOf(const Wave& wave, std::uint64_t address) const;
    bool isOfAnotherWorkgroup(std::uint64_t address) const;
    /// Whether each thread has arrived at the cluster's barrier that often, or has returned.
    bool haveAllArrived(std::uint32_t times) const;

private:
    void showMemoryOf(std::size_t rank, const Region& memory);

    Extent m_extent;
    Extent m_grid;
    std::size_t m_firstRegion;
    std::vector<std::unique_ptr<Workgroup>> m_members;
};

} // namespace heddle::executor
