#pragma once

#include "engine/run/model/grid_sample.h"
#include "engine/target/performance.h"

namespace heddle::model {

/// What becomes of one buffer in the shared caches, over the whole grid. Their levels are L2 and the last one.
struct BufferFate {
    /// By level, the share of a workgroup's first uses of a line that miss there.
    std::array<double, 2> misses{};
    /// By level, the bytes that enter one such cache for each that is new to a unit.
    std::array<double, 2> crowding{};
    double ownShare = 1;          ///< The lines that resident workgroups use, against the sum of what each uses.
    double commonShare = 0;       ///< Of a workgroup's lines, those that the next workgroup uses too.
    bool isWrittenInPart = false; ///< So what is written back must first be read.
    bool isCommon = false;        ///< The workgroups of one unit use the same lines.
    /// They use more than L1 holds, and have started at different times, so that none finds what another has loaded.
    bool isOutOfStep = false;
    double linesAtOnce = 1; ///< Of all the workgroups that are resident together.
};

struct Sharing {
    /// By level, the different bytes that the workgroups of one round bring to one such cache, and those of a few
    /// rounds.
    std::array<double, 2> bytesOfRound{};
    std::array<double, 2> bytesOfFewRounds{};
    std::map<std::uint64_t, BufferFate> buffers; ///< By region.
    BufferFate scratch;
};

/// Works out from neighbouring workgroups how much of each buffer they share, and so what the whole grid brings
/// through each cache. `scratchBytes` are those of one workgroup.
Sharing findSharing(const GridSample& sample, const std::vector<executor::Region>& regions, const Performance& gpu,
                    double groupsAtOnce, double scratchBytes);

/// The share of the data that a cache still holds, when `bytes` have passed through it since.
double keptShare(double bytes, double capacity);

} // namespace heddle::model
