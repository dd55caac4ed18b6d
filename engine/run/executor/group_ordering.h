#pragma once

#include "engine/run/executor/happens_before.h"
#include "engine/run/job/program.h"

namespace heddle::executor {

/// What each address has been told, for those who read it.
using Channels = std::unordered_map<std::uint64_t, HappensBefore::Knowledge>;

/// Which accesses are ordered before those of one workgroup's threads: by a barrier, by `__syncwarp`, or by a fence
/// and a flag. What fences hand over is kept for each wave, so lanes that pass a fence together count as one.
class GroupOrdering {
public:
    GroupOrdering(HappensBefore& history, Channels& deviceChannels, const Program& program, std::size_t waves)
        : m_history(history), m_deviceChannels(deviceChannels), m_program(program), m_waves(waves) {}

    void begin(std::uint32_t group);

    std::uint32_t group() const { return m_group; }

    Time lastBarrier() const { return m_lastBarrier; }

    void passBarrier();
    void synchroniseLanes(std::uint16_t wave, LaneMask lanes);
    void acquire(std::uint16_t wave);
    void release(std::uint16_t wave, LaneMask lanes, Scope scope);

    /// An atomic or volatile read of `address`. What it learns counts for plain accesses after a fence or a barrier.
    void listen(std::uint16_t wave, std::uint64_t address);
    /// A write to it, which passes on what the wave has released.
    void announce(std::uint16_t wave, std::uint64_t address, bool isShared);

    /// The lanes of `earlier` that are not ordered before all of `lanes`. An access that `skipsCaches` needs no fence.
    [[gnu::always_inline]] LaneMask unordered(const Moment& earlier, std::uint16_t wave, LaneMask lanes,
                                              bool skipsCaches) {
        if (earlier.group == m_group &&
            (earlier.time < m_lastBarrier || (earlier.wave == wave && m_program.lanesRunInStep)))
            return 0;
        return unorderedByBarriers(earlier, wave, lanes, skipsCaches);
    }

private:
    using Knowledge = HappensBefore::Knowledge;
    static constexpr unsigned warpLanes = 32;

    struct WaveState {
        Knowledge heard = 0;
        Knowledge acquired = 0;
        Knowledge ownLanes = 0; ///< What `__syncwarp` has ordered.
        Knowledge releasedToGroup = 0;
        Knowledge releasedToDevice = 0;
        std::pair<std::uint64_t, Knowledge> lastAnnounced;
        Time allLanesMet = 0;
        /// For each lane, when it last met each other one, itself or through others. Empty until only some lanes meet.
        std::vector<std::array<Time, warpLanes>> lanesMet;
    };

    LaneMask unorderedByBarriers(const Moment& earlier, std::uint16_t wave, LaneMask lanes, bool skipsCaches);

    HappensBefore& m_history;
    Channels& m_deviceChannels;
    const Program& m_program;
    std::vector<WaveState> m_waves;
    Channels m_channels;
    std::uint32_t m_group = 0;
    Time m_lastBarrier = 0;
    Knowledge m_acquired = 0;         ///< By any wave, ahead of the last barrier.
    Knowledge m_releasedToDevice = 0; ///< Likewise.
};

} // namespace heddle::executor
