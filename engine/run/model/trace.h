#pragma once

#include "engine/run/job/address.h"
#include "engine/run/profile/machine_code.h"
#include "engine/target/banks.h"

namespace heddle::model {

using StepKind = MachineStep::Kind;

/// The words that one request takes of one line of global memory or scratch.
struct TracedLine {
    std::uint64_t line = 0; ///< Its address, divided by its size.
    std::uint32_t words = 0;

    /// The number of its buffer.
    std::uint64_t region() const { return executor::regionOf(executor::Space::Global, line * lineBytes); }
};

/// A wave's scratch is traced as if it began this region, which holds no buffer.
constexpr std::uint64_t scratchRegion = 0;

/// Widens a mask of words to the whole pieces of that size which they lie in.
inline std::uint32_t piecesOf(std::uint32_t words, unsigned pieceBytes) {
    const unsigned width = std::min(pieceBytes / bankBytes, 32U);
    const auto piece = static_cast<std::uint32_t>((std::uint64_t{1} << width) - 1);
    std::uint32_t pieces = 0;
    for (unsigned at = 0; at < 32; at += width)
        pieces |= ((words >> at) & piece) != 0 ? piece << at : 0;
    return pieces;
}

inline double bytesOf(std::uint32_t words) {
    return std::popcount(words) * double{bankBytes};
}

/// What one memory instruction of a wave asks for.
struct TracedRequest {
    StepKind kind = StepKind::Load;
    bool isShared = false;     ///< A flat access may be.
    bool isIrregular = false;  ///< Its lines are unevenly spaced.
    bool hasLooseQuad = false; ///< Four neighbouring lanes lie more than four elements apart.
    std::uint16_t passes = 0;  ///< Through the banks of LDS or L1. Of a constant, its different addresses.
    std::uint16_t lookups = 0; ///< The lines of each group of 16 lanes, added up.
    std::uint16_t turns = 0;   ///< Of an atomic, the most lanes on one word of each sector, added up.
    std::uint32_t firstLine = 0;
    std::uint32_t lineCount = 0;
};

struct TraceEvent {
    enum class Kind : std::uint8_t {
        Block, ///< `index` is as probes number them.
        Request,
        Skip, ///< The events from `index` on would have happened `repeats` more times.
    };

    Kind kind = Kind::Block;
    std::uint32_t index = 0;
    float weight = 1; ///< How many it stands for.
    float repeats = 0;
};

/// What the waves of one workgroup did.
struct GroupTrace {
    std::vector<std::vector<TraceEvent>> waves;
    std::vector<TracedRequest> requests;
    std::vector<TracedLine> lines;
    double work = 0;        ///< A rough measure to compare workgroups by, with the turns that were skipped.
    bool isCut = false;     ///< It was too long to follow to its end.
    bool isGuessed = false; ///< A loop was taken to run to its limit, though its data might have ended it sooner.

    std::span<const TracedLine> linesOf(const TracedRequest& request) const {
        return std::span(lines).subspan(request.firstLine, request.lineCount);
    }
};

} // namespace heddle::model
