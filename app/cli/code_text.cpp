#include "app/cli/code_text.h"

#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/code/code_shape.h"

namespace heddle::commands {
namespace {

std::string titleOf(const std::string& label, const Listing& listing) {
    return listing.sourceFile.empty() ? label : fmt::format("{}, with lines of {}", label, listing.sourceFile);
}

} // namespace

std::string waitListText(const std::string& label, const Listing& listing) {
    const auto brief = [&](InstructionIndex index) {
        const ListedInstruction& instruction = listing.instructions[index];
        return fmt::format("{} (line {})", instruction.mnemonic(), lineCell(instruction.line));
    };
    TextTable table({">line", ">depth", "wait", "reason", ">distance", "waits for", "needed by"});
    for (const Wait& wait : listing.waits) {
        for (const CounterDrain& drain : wait.drains) {
            std::string awaited = drain.chiefOperation ? brief(*drain.chiefOperation) : "-";
            if (drain.operations.size() > 1)
                awaited += fmt::format(" and {} more", drain.operations.size() - 1);
            // A wait's further counters continue its row.
            const bool first = &drain == &wait.drains.front();
            table.add({first ? lineCell(wait.line) : "", first ? std::to_string(wait.loopDepth) : "",
                       fmt::format("{}({})", drain.isaCounter, drain.allowed), reasonText(drain.reason),
                       cell(Figure(drain.distance())), awaited, drain.neededBy ? brief(*drain.neededBy) : "-"});
        }
    }
    return fmt::format("\nWaits of {}\n{}", titleOf(label, listing), table.render("  "));
}

std::string isaText(const std::string& label, const Listing& listing) {
    TextTable table({">line", ">live", "", "instruction"});
    for (const ListedInstruction& instruction : listing.instructions)
        table.add({lineCell(instruction.line), listing.blocks.empty() ? "-" : std::to_string(instruction.liveRegisters),
                   instruction.label == 0 ? "" : fmt::format("L{}:", instruction.label), instruction.text});
    return fmt::format("\nCode of {}\n{}", titleOf(label, listing), table.render("  "));
}

std::string peakText(const Listing& listing) {
    const std::optional<RegisterPeak> peak = peakOf(listing);
    if (!peak)
        return {};
    const std::string file = listing.sourceFile.empty() ? "" : " of " + Path(listing.sourceFile).filename().native();
    return fmt::format("Live vector registers peak at {}, at instruction {}{}.", peak->registers, peak->instruction,
                       peak->line == 0 ? "" : fmt::format(", on line {}{}", peak->line, file));
}

std::string shapeText(const std::string& label, const Listing& listing) {
    constexpr std::size_t mostLines = 8;
    if (listing.blocks.empty())
        return fmt::format("\nThe registers and control flow of {} are not known.\n", label);
    TextTable lines({">line", ">live registers", ">at", "instruction"});
    const std::vector<RegisterPeak> peaks = peaksByLine(listing);
    for (const RegisterPeak& peak : std::span(peaks).first(std::min(peaks.size(), mostLines)))
        lines.add({lineCell(peak.line), std::to_string(peak.registers), std::to_string(peak.instruction),
                   listing.instructions[peak.instruction].text});

    TextTable loops({"loop", ">depth", ">instructions", ">lines", ">live registers"});
    for (const Loop& loop : loopsOf(listing))
        loops.add({fmt::format("L{}", listing.instructions[listing.blocks[loop.header].first].label),
                   std::to_string(loop.depth), std::to_string(loop.code.instructions),
                   loop.code.firstLine == 0 ? "-" : fmt::format("{}-{}", loop.code.firstLine, loop.code.lastLine),
                   std::to_string(loop.code.mostLive)});

    TextTable classes({"instructions", ">all", ">in loops"});
    const InstructionMix mix = mixOf(listing);
    for (std::size_t i = 0; i < instructionClassCount; ++i)
        if (mix.all.at(i) > 0)
            classes.add({std::string(nameOf(static_cast<InstructionClass>(i))), std::to_string(mix.all.at(i)),
                         std::to_string(mix.inLoops.at(i))});

    std::string text =
        fmt::format("\nRegisters, loops and instruction mix of {}\n  {} The code has {}.\n", titleOf(label, listing),
                    peakText(listing), counted(listing.blocks.size(), "basic block"));
    for (const TextTable* table : {&lines, &loops, &classes})
        text += table->isEmpty() ? "" : '\n' + table->render("  ");
    return text;
}

std::string occupancySentence(const Residency& residency) {
    const Occupancy& occupancy = residency.occupancy;
    std::vector<std::string> limits;
    for (const ResourceLimit& limit : occupancy.limits)
        if (limit.limiting)
            limits.push_back(inOwnTerms(nameOf(limit.resource)));
    return fmt::format("{} of {} {} with {} threads a block{}.", occupancy.wavesPerSimd, occupancy.maxWavesPerSimd,
                       inOwnTerms("waves per SIMD"), residency.inputs.blockSize,
                       limits.empty() ? "" : ", limited by " + join(limits, " and "));
}

} // namespace heddle::commands
