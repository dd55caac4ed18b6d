#pragma once

#include "engine/target/banks.h"

#include <map>
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace heddle::executor {

/// Counts the synchronisations of a launch. An access has the time of the last one before it.
using Time = std::uint32_t;

/// Some lanes of one wave, at one time.
struct Moment {
    LaneMask lanes = 0;
    std::uint32_t group = 0;
    Time time = 0;
    std::uint16_t wave = 0;
};

/// What fences and atomics hand from one wave to another: the accesses that are known to be over.
///
/// Vector clocks would have an entry for every wave of the grid. Here each piece of knowledge is a node that only
/// points to the two that it was made of, so handing it on costs the same however much it holds.
class HappensBefore {
public:
    using Knowledge = std::uint32_t;
    static constexpr Knowledge nothing = 0;
    static constexpr std::uint16_t allWaves = 0xFFFF;

    Time now() const { return m_now; }

    Time tick() { return ++m_now; }

    /// `earlier`, and all that those lanes did before `moment`.
    Knowledge add(Knowledge earlier, const Moment& moment);
    Knowledge join(Knowledge first, Knowledge second);

    /// The lanes of `access` that `knowledge` does not have.
    LaneMask unknownLanes(Knowledge knowledge, const Moment& access);

private:
    struct Node {
        Moment moment; ///< It has no lanes if the node only joins others.
        std::array<Knowledge, 2> parts{};
        Time made = 0; ///< It knows of nothing that is as late as this.
    };

    /// One node's ancestors, gathered from the newest on and only as far back as has been asked.
    struct Walk {
        std::priority_queue<Knowledge> pending;
        std::unordered_set<Knowledge> seen;
        std::unordered_multimap<std::uint64_t, Moment> moments; ///< By group and wave.
    };

    void step(Walk& walk) const;

    Time m_now = 1;
    std::vector<Node> m_nodes{1};
    std::map<Knowledge, Walk> m_walks;
};

} // namespace heddle::executor
