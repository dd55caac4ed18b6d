#pragma once

#include "engine/code/instruction_class.h"
#include "engine/code/report/report.h"

namespace heddle {

/// Where the most vector and accumulator registers are live.
struct RegisterPeak {
    std::uint32_t registers = 0;
    InstructionIndex instruction = 0;
    std::uint32_t line = 0; ///< Its own, or else the nearest before it. 0 if unknown.
};

/// The first such place. Nothing for code whose registers were not followed.
std::optional<RegisterPeak> peakOf(const Listing& listing);

/// The peak within each source line, the highest first.
std::vector<RegisterPeak> peaksByLine(const Listing& listing);

/// Instructions as they stand in the code, not as often as they run.
struct InstructionMix {
    std::array<std::uint32_t, instructionClassCount> all{};
    std::array<std::uint32_t, instructionClassCount> inLoops{};
};

InstructionMix mixOf(const Listing& listing);

/// What a stretch of code amounts to.
struct Extract {
    std::uint32_t instructions = 0;
    std::uint32_t firstLine = 0; ///< 0 if none is known.
    std::uint32_t lastLine = 0;
    std::uint32_t mostLive = 0;
};

Extract extractOf(const Listing& listing, const CodeBlock& block);

struct Loop {
    std::uint32_t header = 0; ///< Its first block.
    std::uint32_t depth = 0;
    Extract code; ///< With that of the loops in it.
};

/// The loops of a function, in the order of their first blocks.
std::vector<Loop> loopsOf(const Listing& listing);

} // namespace heddle
