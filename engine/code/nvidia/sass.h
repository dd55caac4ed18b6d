#pragma once

#include "engine/code/isa/instruction.h"

#include <map>

namespace heddle {

/// A warp has six scoreboards. An instruction of unknown latency raises one, and a later one waits for it to fall.
constexpr std::uint8_t scoreboardCount = 6;

struct ScoreboardUse {
    std::optional<std::uint8_t> result;   ///< Raised until the result is written.
    std::optional<std::uint8_t> operands; ///< Raised until the operands have been read.
    std::uint8_t awaited = 0;             ///< A bit for each that must fall before the instruction issues.
    std::uint8_t stall = 0;               ///< The cycles until the next one may issue.
};

/// A function of SASS, which is NVIDIA's machine code, with the subroutines that lie in its section.
struct SassFunction {
    std::vector<Instruction> code;
    std::vector<ScoreboardUse> scoreboards; ///< One for each instruction.
    std::vector<std::uint32_t> live;        ///< The same.
    std::string sourceFile;                 ///< Where its lines are. Empty if it has none.
};

/// Reads what nvdisasm prints with `-c -hex -gi` and with `-c -lrm count`. The functions are by symbol.
std::map<std::string, SassFunction> readSass(std::string_view encodings, std::string_view lifeRanges);

/// Gives an instruction that has only its text its role and its registers.
void describeSass(Instruction& instruction);

/// `LDG`, of `@P0 LDG.E.64 R2, [R4]`.
std::string_view opcodeOfSass(std::string_view instruction);

} // namespace heddle
