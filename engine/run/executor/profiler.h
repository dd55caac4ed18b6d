#pragma once

#include "engine/run/executor/wave.h"
#include "engine/run/profile/footprint.h"
#include "engine/run/profile/layout_replay.h"

#include <map>

namespace heddle::executor {

/// Counts what the waves of one thread's workgroups ask of memory, and how often each block runs.
class Profiler {
public:
    explicit Profiler(const ProbeTable& table);

    /// `order` ranks the workgroup among the others, so that the same example is kept however they are shared out.
    /// Of one that is `recorded`, the LDS requests are kept to replay, and the global loads to find repeats.
    /// A workgroup that has waited for others is entered again, and is then not `isNew`.
    void enterWorkgroup(std::uint64_t order, bool isNew, bool recorded);
    void countCopy(const Wave& wave, std::size_t access, const std::uint64_t* destinations,
                   const std::uint64_t* sources);
    void countBlock(const Wave& wave, std::size_t block);
    void countAccess(const Wave& wave, std::size_t access, Space space, const std::uint64_t* addresses);

    void merge(const Profiler& other);
    /// Nothing if no workgroup was counted.
    std::optional<MemoryProfile> finish(const Program& program, const JobLaunch& launch,
                                        const std::vector<Region>& globalRegions) const;

private:
    struct Cost {
        BankCost banks;
        SectorCost sectors;
    };

    /// One access's use of one region.
    struct Tally {
        Space space = Space::Global;
        std::uint64_t region = 0;
        AccessCounts counts;
        bool beyondEvidence = false;
        std::uint32_t worstCost = 0;
        std::uint64_t worstOrder = 0;
        LaneMask worstLanes = 0;
        std::vector<std::uint64_t> worstAddresses;
    };

    /// Costs depend only on how the addresses lie to each other, and a kernel has few such patterns.
    struct Pattern {
        std::array<std::uint32_t, maxLanes> distances{};
        LaneMask lanes = 0;
        std::uint64_t shape = 0;
        Cost cost;
    };

    struct BlockCount {
        std::uint64_t executions = 0;
        std::uint64_t lanes = 0;
    };

    void count(std::size_t access, Space space, std::span<const std::uint64_t> addresses, LaneMask lanes);
    void record(std::size_t access, std::span<const std::uint64_t> addresses, LaneMask lanes);
    void recordLoad(const Request& request, std::uint32_t usedBytes);
    void addLayouts(MemoryProfile& profile, const Program& program, const JobLaunch& launch) const;
    Tally& tallyOf(std::size_t access, Space space, std::uint64_t region);
    std::uint64_t scaled(std::uint64_t count, std::uint64_t workgroups) const;
    void addPerBlockCounts(MemoryProfile& profile, const std::string& symbol) const;

    const ProbeTable& m_table;
    std::vector<std::vector<Tally>> m_tallies;
    std::vector<BlockCount> m_blocks;
    std::vector<Pattern> m_patterns;
    std::map<std::uint64_t, RecordedRequests> m_requests; ///< By region.
    std::map<std::uint64_t, ArrayReuse> m_reuse;          ///< By region.
    Footprint m_footprint;
    bool m_recording = false;
    std::uint64_t m_order = 0;
    std::uint64_t m_workgroups = 0;
};

} // namespace heddle::executor
