#include "engine/code/amd/amd_report.h"

#include "engine/base/digest.h"
#include "engine/code/isa/liveness.h"
#include "engine/code/amd/wait_analysis.h"

#include <cstring>

namespace heddle {
namespace {

std::string codeDigestOf(const std::vector<Instruction>& code) {
    // The additions that follow s_getpc_b64 hold distances to other symbols.
    constexpr int addressSequenceLength = 6;
    std::string text;
    int sinceGetPc = addressSequenceLength;
    for (const Instruction& instruction : code) {
        const bool holdsAddress = ++sinceGetPc < addressSequenceLength && instruction.text.starts_with("s_add");
        text.append(instruction.text, 0, holdsAddress ? instruction.text.rfind(',') : std::string::npos) += '\n';
        if (instruction.text.starts_with("s_getpc_b64"))
            sinceGetPc = 0;
    }
    return digestOf({text});
}

} // namespace

std::string digestOfCode(std::string_view bytes) {
    constexpr std::size_t wordBytes = 4;
    constexpr int addressSequenceWords = 8;
    std::string masked(bytes);
    int sinceGetPc = addressSequenceWords;
    for (std::size_t at = 0; at + (2 * wordBytes) <= masked.size(); at += wordBytes) {
        std::uint32_t word = 0;
        std::memcpy(&word, &masked[at], wordBytes);
        // s_getpc_b64 has another opcode in gfx9, gfx10 and gfx11.
        const std::uint32_t withoutResult = word & 0xFF80FFFF;
        const bool getsPc = withoutResult == 0xBE801C00 || withoutResult == 0xBE801F00 || withoutResult == 0xBE804700;
        sinceGetPc = getsPc ? 0 : std::min(sinceGetPc + 1, addressSequenceWords);
        const bool isScalarWithLiteral = word >> 30 == 2 && ((word & 0xFF) == 0xFF || (word & 0xFF00) == 0xFF00);
        if (sinceGetPc < addressSequenceWords && isScalarWithLiteral)
            std::memset(&masked[at + wordBytes], 0, wordBytes);
    }
    return digestOf({masked});
}

void addSourceLines(std::vector<Instruction>& code, const CodeObject& object, const FunctionCode& function,
                    const std::string& fileName) {
    for (Instruction& instruction : code)
        instruction.line = object.sourceLine(function, instruction.offset, fileName);
}

Listing analyseCode(const KernelName& name, const std::vector<Instruction>& code, const Disassembler& disassembler,
                    bool isKernel) {
    const ControlFlow flow(code);
    Listing listing{.name = name, .codeDigest = codeDigestOf(code)};
    if (const std::optional<CounterScheme> scheme = disassembler.counters())
        listing.waits = findWaits(code, flow, *scheme);
    // A kernel starts with its thread's index in up to three registers, and a function with its arguments.
    const std::vector<std::uint32_t> live =
        countLiveRegisters(code, flow, disassembler.vectorHalves(), isKernel ? 3 : 32);
    listing.instructions.reserve(code.size());
    for (InstructionIndex i = 0; i < code.size(); ++i)
        listing.instructions.push_back({code[i].offset, code[i].text, code[i].line, flow.loopDepth(i), 0, live[i]});
    listing.blocks.reserve(flow.blocks().size());
    for (const BasicBlock& block : flow.blocks())
        listing.blocks.push_back({block.first, block.end, block.successors, block.loops});
    for (const Instruction& instruction : code)
        if (instruction.target)
            listing.instructions[*instruction.target].label = 1;
    std::uint32_t labels = 0;
    for (ListedInstruction& instruction : listing.instructions)
        if (instruction.label != 0)
            instruction.label = ++labels;
    return listing;
}

Entry entryOf(const KernelMetadata& kernel, const FunctionCode& code, const Target* target) {
    Entry entry{.dynamicStack = kernel.dynamicStack};
    Metrics& metrics = entry.metrics;
    metrics[Metric::CodeBytes] = code.bytes.size();
    metrics[Metric::ScalarRegisters] = kernel.scalarRegisters;
    metrics[Metric::VectorRegisters] = kernel.vectorRegisters;
    metrics[Metric::AccumulatorRegisters] = kernel.accumulatorRegisters.value_or(0);
    metrics[Metric::LocalBytes] = kernel.ldsBytes;
    metrics[Metric::PrivateBytes] = kernel.scratchBytes;
    if (kernel.scalarSpills && kernel.vectorSpills)
        metrics[Metric::Spills] = std::uint64_t{*kernel.scalarSpills} + *kernel.vectorSpills;
    metrics[Metric::ScalarSpills] = kernel.scalarSpills;
    metrics[Metric::VectorSpills] = kernel.vectorSpills;

    if (target == nullptr || target->vendor != Vendor::Amd)
        return entry;

    const std::uint32_t descriptorGranule = target->hasWorkgroupProcessors && kernel.waveSize == 64 ? 4 : 8;
    entry.residency =
        Residency{.inputs = {.waveSize = kernel.waveSize,
                             .workgroupProcessorMode = kernel.workgroupProcessorMode && target->hasWorkgroupProcessors,
                             .vectorRegisters = kernel.totalVectorRegisters,
                             .reservedVectorRegisters = kernel.registerGranules * descriptorGranule,
                             .scalarRegisters = kernel.scalarRegisters,
                             .ldsBytes = kernel.ldsBytes,
                             .blockSize = kernel.requiredBlockSize.value_or(kernel.maxBlockSize),
                             .blockSizeKnown = kernel.requiredBlockSize.has_value()},
                  .basis = kernel.requiredBlockSize ? BlockSizeBasis::RequiredByKernel : BlockSizeBasis::LargestAllowed,
                  .maxBlockSize = kernel.maxBlockSize,
                  .usesDynamicLds = kernel.dynamicLds};
    updateOccupancy(entry, *target);
    return entry;
}

} // namespace heddle
