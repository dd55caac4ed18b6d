#include "engine/lower/nvidia/sass_steps.h"

#include "engine/base/strings.h"
#include <set>

namespace heddle {
namespace {

using StepKind = MachineStep::Kind;

/// `wgmma` has a counter of its own, which follows the scoreboards here.
constexpr std::uint8_t warpgroupCounter = scoreboardCount;

StepKind kindOfSass(std::string_view opcode) {
    using enum MachineStep::Kind;
    for (const auto& [opcodes, kind] : {std::pair("FFMA FMUL FADD FFMA32I FMUL32I FADD32I", Vector),
                                        {"IMAD IMUL VIADD IDP HFMA2 HADD2 HMUL2 HSET2 HSETP2 HMNMX2", Multiply},
                                        {"DFMA DADD DMUL DSETP DMNMX", Double},
                                        {"MUFU F2I I2F F2F FRND POPC FLO BREV", Transcendental},
                                        {"DMMA", FloatMatrix},
                                        {"HMMA IMMA BMMA QMMA OMMA", Matrix},
                                        {"HGMMA IGMMA QGMMA BGMMA", AsyncMatrix},
                                        {"BRA BRX JMP JMX CALL RET", Branch},
                                        {"BAR", Barrier},
                                        {"SHFL REDUX MATCH MOVM", Shuffle},
                                        {"LDGDEPBAR", Commit},
                                        {"LDC", Constant},
                                        {"LDS STS LDSM STSM ATOMS", Lds},
                                        {"LDG LD LDGSTS TEX TLD TLD4 TXD SULD UTMALDG UBLKCP", Load},
                                        {"STG ST SUST UTMASTG", Store},
                                        {"ATOM ATOMG RED REDG", Atomic},
                                        {"LDL", ScratchLoad},
                                        {"STL", ScratchStore},
                                        {"NOP S2R S2UR CS2R MEMBAR ERRBAR CCTL FENCE NANOSLEEP YIELD BPT EXIT BSSY "
                                         "BSYNC BREAK WARPSYNC DEPBAR WARPGROUP SYNCS LDCU",
                                         Other}})
        if (isAmong(opcode, opcodes))
            return kind;
    return opcode.starts_with('U') ? Scalar : Integer;
}

/// `HMMA.16816.F32` has the sides 16, 8 and 16, and `HGMMA.64x128x16.F32` is shared by four warps.
float operationsOf(const std::vector<std::string_view>& parts) {
    const std::string_view shape = parts.size() > 1 && parts[1] == "SP" && parts.size() > 2
                                       ? parts[2]
                                       : parts.at(std::min<std::size_t>(1, parts.size() - 1));
    const auto number = [](std::string_view text) {
        return static_cast<float>(parseNumber<unsigned>(text).value_or(8));
    };
    float products = 1;
    if (contains(shape, "x")) {
        for (const std::string_view side : split(shape, 'x'))
            products *= number(side);
        products /= parts.front() == "DMMA" ? 1 : 4;
    } else if (const std::size_t rows = shape.starts_with("16") ? 2 : 1; shape.size() > rows + 1) {
        products = number(shape.substr(0, rows)) * 8 * number(shape.substr(rows + 1));
    }
    const auto has = [&](std::string_view part) { return std::ranges::count(parts, part) > 0; };
    const float narrowness = parts.front().front() == 'H' || parts.front().front() == 'D' ? 1 : 2;
    return 2 * products * (has("TF32") ? 2.0F : 1.0F) / (has("SP") ? 2.0F : 1.0F) / narrowness;
}

/// What a `wgmma` reads from LDS for each of its 128 lanes. Each row of A and each column of B has 32 bytes, and A is
/// in LDS unless a register stands between the result and the descriptor.
std::uint8_t sharedOperandBytes(const std::vector<std::string_view>& parts, std::string_view text) {
    constexpr unsigned rows = 64;
    const auto shape = std::ranges::find_if(parts, [](std::string_view part) { return part.starts_with("64x"); });
    const unsigned columns = shape == parts.end() ? 0 : parseNumber<unsigned>(split(*shape, 'x').at(1)).value_or(0);
    const bool hasRowsInLds = std::ranges::count(text.substr(0, text.find("gdesc")), ',') == 1;
    return static_cast<std::uint8_t>((columns + (hasRowsInLds ? rows : 0)) * 32 / 128);
}

std::uint32_t hexadecimalAfter(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? 0
                                        : static_cast<std::uint32_t>(std::strtoul(
                                              std::string(text.substr(at + mark.size())).c_str(), nullptr, 16));
}

void addWaits(MachineStep& step, std::string_view text, const ScoreboardUse& use) {
    step.awaits = use.awaited;
    step.raises = use.result ? 1U << *use.result : 0;
    step.holds = use.operands ? 1U << *use.operands : 0;
    const bool isPartial = contains(text, "DEPBAR.LE");
    std::uint32_t board = hexadecimalAfter(text, " SB");
    if (contains(text, "gsb0")) {
        board = warpgroupCounter;
        step.raises |= isPartial ? 0 : 1U << warpgroupCounter;
    }
    if (isPartial && board <= warpgroupCounter) {
        step.awaits |= 1U << board;
        step.allowed.at(board) = static_cast<std::uint8_t>(hexadecimalAfter(text, ", 0x"));
    }
}

MachineStep stepOfSass(const Instruction& instruction, const ScoreboardUse& use) {
    const std::string_view text = instruction.text;
    const std::string_view opcode = opcodeOfSass(text);
    const std::string_view rest =
        text.substr(static_cast<std::size_t>(std::to_address(opcode.begin()) - std::to_address(text.begin())));
    const std::vector<std::string_view> parts = split(rest.substr(0, rest.find(' ')), '.');
    const auto has = [&](std::string_view wanted) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return isAmong(part, wanted); });
    };
    MachineStep step{.kind = kindOfSass(opcode),
                     .stall = std::max<std::uint8_t>(use.stall, 1),
                     .place = hexadecimalAfter(text, "+0x"),
                     .isFlat = isAmong(opcode, "LD ST ATOM"),
                     .isAsync = isAmong(opcode, "LDGSTS UTMALDG UBLKCP"),
                     .bypassesL1 = has("BYPASS UTMALDG UBLKCP") || (has("STRONG") && has("GPU SYS")),
                     .isReduced = has("POPC"),
                     .isRetried = has("CAST"),
                     .isOnFloats = has("F32 F64 F16x2 BF16x2"),
                     .offset = instruction.offset};
    step.bytes = has("64") ? 8 : 4;
    step.bytes = has("128") ? 16 : step.bytes;
    if (step.kind >= StepKind::Matrix && step.kind <= StepKind::AsyncMatrix)
        step.work = operationsOf(parts);
    if (step.kind == StepKind::AsyncMatrix)
        step.bytes = sharedOperandBytes(parts, rest);
    if (opcode == "IMAD" && has("WIDE HI"))
        step.work = 2;
    // This form goes through the pipe that the other leaves free.
    if (opcode == "HFMA2" && has("MMA"))
        std::tie(step.kind, step.work) = std::pair(StepKind::Vector, 2.0F);
    addWaits(step, text, use);
    return step;
}

} // namespace

std::vector<MachineStep> stepsOfSass(const SassFunction& function) {
    std::vector<MachineStep> steps;
    steps.reserve(function.code.size());
    std::set<std::uint32_t> linesThatVote;
    for (const Instruction& instruction : function.code)
        if (isAmong(opcodeOfSass(instruction.text), "VOTE VOTEU REDUX"))
            linesThatVote.insert(instruction.line);
    for (std::size_t i = 0; i < function.code.size(); ++i) {
        MachineStep& step = steps.emplace_back(stepOfSass(function.code[i], function.scoreboards[i]));
        step.isReduced = step.isReduced || linesThatVote.contains(function.code[i].line);
    }
    return steps;
}

} // namespace heddle
