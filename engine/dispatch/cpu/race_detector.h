#pragma once

#include "engine/dispatch/cpu/wave.h"

#include <map>

namespace heddle::cpu {

/// Finds LDS that two waves use between two barriers while one of them writes it, and LDS that is read but never
/// written. The lanes of one wave run in step, so they race only within one store.
class RaceDetector {
public:
    RaceDetector(const GroupState& group, std::uint32_t granule);

    void beginWorkgroup();
    /// At each barrier, and at the end of the workgroup.
    void endInterval();
    /// Before an operation that may touch LDS.
    void observe(const Wave& wave, const Step& step);

    /// The first for each kind and pair of lines.
    std::vector<Fault> faults() const;

private:
    struct Use {
        std::uint32_t interval = 0;
        std::uint32_t line = 0;
        std::uint16_t thread = 0;
        bool atomic = false;
    };

    /// The last write of a granule, and the first read in the latest interval that had one.
    struct Cell {
        Use write;
        Use read;
        std::uint32_t settled = 0; ///< The interval in which it has been read, and another read would change nothing.
    };

    struct Place {
        std::uint64_t region = 0;
        std::uint64_t offset = 0;
    };

    struct EarlyRead {
        Place place;
        Use read;
    };

    template <typename Visit>
    void forEachSharedLane(const Wave& wave, Space space, Register address, const Visit& visit);
    /// Calls `visit(lane, cells)` for each lane's cells in LDS, and `otherwise(place, lane)` if that returns false.
    template <typename Visit, typename Otherwise>
    void forEachLanesCells(const Wave& wave, const Operation& operation, LaneMask lanes, std::uint64_t offset,
                           std::uint64_t bytes, const Visit& visit, const Otherwise& otherwise);
    std::span<Cell> cellsOf(const Place& place, std::uint64_t bytes);
    LaneMask unsettledLanes(const Wave& wave, const Operation& operation) const;
    void observeLoad(const Wave& wave, const Operation& operation, Use use);
    void observeStore(const Wave& wave, const Operation& operation, Use use);
    void observeBlockMove(const Wave& wave, const Step& step, Use use);
    void read(const Place& place, std::uint64_t bytes, const Use& use);
    void write(const Place& place, std::uint64_t bytes, const Use& use, bool changesValue);
    bool concurrent(const Use& earlier, const Use& use) const;
    void reportRace(const Place& place, const Use& use, bool writes, const Use& other, bool otherWrites);
    Fault* claim(std::string_view kind, const Use& use, std::uint32_t otherLine);

    const GroupState& m_group;
    unsigned m_granuleBits;
    std::vector<std::vector<Cell>> m_cells; ///< By region.
    std::uint32_t m_interval = 1;
    std::uint32_t m_firstInterval = 1; ///< Of this workgroup. Counting on spares clearing the cells.
    std::vector<EarlyRead> m_earlyReads;
    std::map<std::tuple<std::string_view, std::uint32_t, std::uint32_t>, Fault> m_faults;
};

} // namespace heddle::cpu
