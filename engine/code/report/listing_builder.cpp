#include "engine/code/report/listing_builder.h"

#include "engine/base/mapped.h"

namespace heddle {

Listing listingOf(const std::vector<Instruction>& code, const ControlFlow& flow,
                  const std::vector<std::uint32_t>& live) {
    Listing listing;
    listing.instructions.reserve(code.size());
    for (InstructionIndex i = 0; i < code.size(); ++i)
        listing.instructions.push_back({code[i].offset, code[i].text, code[i].line, flow.loopDepth(i), 0, live[i]});
    listing.blocks.reserve(flow.blocks().size());
    for (const BasicBlock& block : flow.blocks())
        listing.blocks.push_back({block.first, block.end, block.successors, block.loops});
    for (const Instruction& instruction : code) {
        if (instruction.target)
            listing.instructions[*instruction.target].label = 1;
        for (const InstructionIndex target : instruction.furtherTargets)
            listing.instructions[target].label = 1;
    }
    std::uint32_t labels = 0;
    for (ListedInstruction& instruction : listing.instructions)
        if (instruction.label != 0)
            instruction.label = ++labels;
    return listing;
}

Listing buildListing(const KernelName& name, std::vector<Instruction> code, bool isKernel, const Decoder& decoder,
                     const WaitModel* waits, std::string_view source) {
    const ControlFlow flow(code);
    Listing listing = listingOf(code, flow, decoder.liveRegisters(code, flow, isKernel));
    listing.name = name;
    listing.codeDigest = decoder.digestWithoutAddresses(code);
    if (waits != nullptr)
        listing.waits = waits->waitsOf(code, flow, source);
    return listing;
}

std::vector<WaitReason> summariseWaits(const Listing& listing) {
    std::map<std::pair<std::string, std::string>, WaitReason> rows;
    for (const Wait& wait : listing.waits) {
        for (const CounterDrain& drain : wait.drains) {
            // Which of NVIDIA's scoreboards a wait has is an accident of the compiler.
            const std::string isaCounter = drain.isaCounter.starts_with("SB") ? "scoreboard" : drain.isaCounter;
            WaitReason& row =
                rows.try_emplace({drain.counter, drain.reason},
                                 WaitReason{listing.name.function, drain.counter, drain.reason, isaCounter, {}})
                    .first->second;
            const auto add = [&](WaitCount count, std::uint64_t amount) {
                row.counts[count] = row.counts[count].value_or(0) + amount;
            };
            const auto raise = [&](WaitCount count, std::uint64_t amount) {
                row.counts[count] = std::max(row.counts[count].value_or(0), amount);
            };
            const bool authored = drain.reason == wait_reason::explicitPacket;
            add(WaitCount::Actions, 1);
            add(WaitCount::ExplicitActions, authored ? 1 : 0);
            add(WaitCount::PlannedActions, authored ? 0 : 1);
            add(WaitCount::FullDrains, drain.isFull() ? 1 : 0);
            add(WaitCount::PartialWaits, drain.isFull() ? 0 : 1);
            add(WaitCount::Drained, drain.operations.size());
            raise(WaitCount::MaxDrained, drain.operations.size());
            raise(WaitCount::MaxOutstanding, drain.outstanding);
            raise(WaitCount::MaxFullDrainOutstanding, drain.isFull() ? drain.outstanding : 0);
        }
    }
    return mapped<WaitReason>(rows, [](auto& row) { return std::move(row.second); });
}

} // namespace heddle
