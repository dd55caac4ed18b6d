#pragma once

#include "engine/run/model/line_table.h"
#include "engine/run/model/sharing.h"
#include "engine/run/profile/prediction.h"

namespace heddle::model {

/// Something that serves one demand after another. Times are in cycles.
struct Server {
    double freeAt = 0;
    double busy = 0; ///< With the turns that were skipped.

    /// Returns when it starts on this demand.
    double take(double now, double cycles, double weight) {
        const double start = std::max(now, freeAt);
        freeAt = start + cycles;
        busy += cycles * weight;
        return start;
    }
};

/// A launch as one unit sees it.
struct UnitSetting {
    const Performance& gpu;
    const Target& target;
    std::uint32_t waveSize = 0;
    std::uint32_t wavesOfGroup = 0;
    std::uint32_t residentGroups = 0; ///< That it has at once in this launch.
    double share = 0;                 ///< Of what all units share.
    double l1Bytes = 0;
};

/// How much has entered the caches, which is how they tell what has left them.
struct Inflow {
    double l1Lines = 0;
    std::array<double, 2> bytes{}; ///< By shared level.

    void add(const Inflow& other, double times) {
        l1Lines += times * other.l1Lines;
        bytes = {bytes[0] + (times * other.bytes[0]), bytes[1] + (times * other.bytes[1])};
    }
};

/// What the memory system knows of a wave.
struct Client {
    const GroupTrace* trace = nullptr;
    std::uint64_t place = 0; ///< Among the unit's waves, which decides where its scratch lies.
    std::uint64_t alias = 0; ///< Not 0 where a trace stands in for another workgroup, which has other addresses.
    std::uint64_t group = 0;
    Inflow own;     ///< With the turns that were skipped.
    Inflow skipped; ///< By this wave, and those that had its place before.
};

/// The LDS and L1 cache of one unit, and its share of all that lies behind them.
class MemorySystem {
public:
    MemorySystem(const UnitSetting& setting, const Sharing& sharing);

    struct Service {
        double accepted = 0; ///< When the queues have room for it, so that its wave goes on.
        double done = 0;
    };

    /// `request` is null for an instruction that the trace has no addresses for.
    Service serve(const MachineStep& step, const TracedRequest* request, Client& client, double now, double weight);

    /// Reads the operands that a `wgmma` has in LDS, and returns when it starts on them.
    double readMatrixOperands(const MachineStep& step, double now, double weight);

    /// When all that has been asked for is done.
    double drainedAt() const;
    /// Raises the cycles for which each of its resources was busy to what it has counted.
    void addBusy(std::array<double, resourceCount>& busy) const;

private:
    struct Line {
        std::uint32_t inL1 = 0; ///< Masks of words.
        std::uint32_t fetched = 0;
        std::uint32_t dirty = 0;
        float readyAt = 0;
        /// The inflows when it was last used: the unit's, and what its wave had skipped.
        std::array<float, 3> inflow{};
        std::array<float, 3> skipped{};
    };

    struct Visit {
        const MachineStep& step;
        Client& client;
        bool isIrregular = false;
        double now = 0;
        double weight = 1;

        bool writes() const {
            return step.kind == StepKind::Store || step.kind == StepKind::ScratchStore || step.kind == StepKind::Atomic;
        }
    };

    /// The words of a line that L1 cannot serve.
    struct Miss {
        const TracedLine& traced;
        const BufferFate& fate;
        std::uint64_t key = 0;
        std::array<bool, 2> hasLeft{};
        std::uint32_t words = 0;
    };

    Service serveLds(const MachineStep& step, const TracedRequest* request, double now, double weight);
    Service serveLines(const Visit& visit, const TracedRequest& request, std::span<const TracedLine> lines);
    double l1CyclesOf(const MachineStep& step, const TracedRequest& request) const;
    const BufferFate& fateOf(const TracedLine& line) const;
    double capacityOf(std::size_t level) const;
    double missesOnReturn(const BufferFate& fate, std::size_t level) const;
    Line& recall(const Visit& visit, std::uint64_t key, const BufferFate& fate, std::array<bool, 2>& hasLeft);
    double visitLine(const Visit& visit, const TracedLine& traced, double now);
    double goToL2(const Visit& visit, const BufferFate& fate, std::uint32_t words, double now);
    double lookInL2(const Visit& visit, const Miss& miss, Line& line, Inflow& added, double now);
    double bytesBeyondL2(const Visit& visit, const Miss& miss, std::uint32_t fresh, std::uint32_t soiled) const;
    double goBeyondL2(const Visit& visit, const std::array<bool, 2>& misses, double bytes, double now);
    double random();

    const UnitSetting& m_setting;
    const Performance& m_gpu;
    const Sharing& m_sharing;
    bool m_isNvidia;
    Server m_lds;
    Server m_l1;
    Server m_constants;
    Server m_l2Reads;
    Server m_l2Writes;
    Server m_lastLevel;
    Server m_dram;
    Server m_atomics;
    double m_ldsCyclesInL1 = 0;
    LineTable<Line> m_lines;
    Inflow m_inflow;
    double m_dramLoad = 0; ///< The share of the recent past in which DRAM was busy.
    double m_dramLoadAt = 0;
    double m_queueing = 0; ///< What the request in hand waits in DRAM's queues.
    std::uint64_t m_random = 0;
};

} // namespace heddle::model
