#include "engine/code/code_shape.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"

#include <algorithm>

namespace heddle {
namespace {

void add(Extract& sum, const Extract& part) {
    sum.instructions += part.instructions;
    sum.firstLine = sum.firstLine == 0 || part.firstLine == 0 ? sum.firstLine + part.firstLine
                                                              : std::min(sum.firstLine, part.firstLine);
    sum.lastLine = std::max(sum.lastLine, part.lastLine);
    sum.mostLive = std::max(sum.mostLive, part.mostLive);
}

} // namespace

std::optional<RegisterPeak> peakOf(const Listing& listing) {
    const std::vector<ListedInstruction>& code = listing.instructions;
    if (listing.blocks.empty() || code.empty())
        return std::nullopt;
    const auto peak = std::ranges::max_element(code, {}, &ListedInstruction::liveRegisters);
    auto placed = peak;
    while (placed != code.begin() && placed->line == 0)
        --placed;
    return RegisterPeak{peak->liveRegisters, static_cast<InstructionIndex>(peak - code.begin()), placed->line};
}

std::vector<RegisterPeak> peaksByLine(const Listing& listing) {
    std::map<std::uint32_t, RegisterPeak> byLine;
    for (InstructionIndex i = 0; i < listing.instructions.size() && !listing.blocks.empty(); ++i)
        if (const ListedInstruction& each = listing.instructions[i];
            each.line != 0 && each.liveRegisters > byLine[each.line].registers)
            byLine[each.line] = {each.liveRegisters, i, each.line};
    std::vector<RegisterPeak> peaks;
    for (const auto& entry : byLine)
        if (entry.second.line != 0)
            peaks.push_back(entry.second);
    stableSort(peaks, std::greater(), &RegisterPeak::registers);
    return peaks;
}

InstructionMix mixOf(const Listing& listing) {
    InstructionMix mix;
    for (const ListedInstruction& instruction : listing.instructions) {
        const auto index = static_cast<std::size_t>(classify(instruction.text));
        ++mix.all.at(index);
        mix.inLoops.at(index) += instruction.loopDepth > 0 ? 1 : 0;
    }
    return mix;
}

Extract extractOf(const Listing& listing, const CodeBlock& block) {
    Extract sum;
    for (InstructionIndex i = block.first; i < block.end; ++i) {
        const ListedInstruction& instruction = listing.instructions.at(i);
        add(sum, {1, instruction.line, instruction.line, instruction.liveRegisters});
    }
    return sum;
}

std::vector<Loop> loopsOf(const Listing& listing) {
    std::map<std::uint32_t, Loop> byHeader;
    for (const CodeBlock& block : listing.blocks) {
        const Extract code = block.loops.empty() ? Extract() : extractOf(listing, block);
        for (std::size_t i = 0; i < block.loops.size(); ++i) {
            const Loop fresh{block.loops[i], static_cast<std::uint32_t>(block.loops.size() - i), {}};
            add(byHeader.try_emplace(fresh.header, fresh).first->second.code, code);
        }
    }
    return mapped<Loop>(byHeader, [](const auto& entry) { return entry.second; });
}

} // namespace heddle
