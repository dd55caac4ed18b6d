#include "engine/lower/amd/probe_placer.h"

#include "engine/base/sorting.h"
#include "engine/code/amd/amd_decoder.h"
#include "engine/code/amd/code_object.h"
#include "engine/code/amd/memory_operands.h"
#include "engine/code/amd/wait_analysis.h"
#include "engine/lower/amd/arithmetic_counts.h"
#include "engine/lower/amd/isa_matching.h"
#include "engine/lower/amd/ptxas_model.h"

#include "engine/lower/amd/amd_steps.h"
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

namespace heddle::lower {
namespace {

std::set<std::string> differingMnemonics(const std::vector<Instruction>& first,
                                         const std::vector<Instruction>& second) {
    std::map<std::string, int> balance;
    for (const auto& [code, sign] : {std::pair(&first, 1), std::pair(&second, -1)})
        for (const Instruction& instruction : *code)
            if (const auto operands = memoryOperandsOf(instruction.text))
                balance[operands->mnemonic] += sign;
    std::set<std::string> differing;
    for (const auto& [mnemonic, count] : balance)
        if (count != 0)
            differing.insert(mnemonic);
    return differing;
}

bool isReduced(const llvm::Instruction& instruction, Vendor vendor) {
    const auto* atomic = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction);
    return atomic != nullptr && atomic->getOperation() != llvm::AtomicRMWInst::Xchg &&
           (vendor == Vendor::Amd || !atomic->isFloatingPointOperation());
}

/// For each block of machine code, the block of the IR that most of it came from. The back end moves arithmetic out of
/// loops and branches far more than memory instructions, and never changes how deep a loop lies.
std::map<const BasicBlock*, const llvm::BasicBlock*>
blockOrigins(const llvm::Function& function, const TaggedFunction& tagged, const ControlFlow& flow) {
    const llvm::DominatorTree dominators(const_cast<llvm::Function&>(function));
    const llvm::LoopInfo loops(dominators);
    std::map<const BasicBlock*, const llvm::BasicBlock*> origins{{&flow.blocks().front(), &function.getEntryBlock()}};
    for (const BasicBlock& block : flow.blocks()) {
        std::map<const llvm::BasicBlock*, std::uint64_t> votes;
        const llvm::BasicBlock* best = nullptr;
        for (InstructionIndex index = block.first; index < block.end; ++index) {
            const Role role = tagged.code[index].role;
            if (tagged.origins[index] == nullptr || role == Role::Wait || role == Role::Filler)
                continue;
            const llvm::BasicBlock* source = tagged.origins[index]->getParent();
            votes[source] += std::uint64_t{role == Role::Other ? 1U : 10U} *
                             (loops.getLoopDepth(source) == block.loops.size() ? 1000 : 1);
            if (best == nullptr || votes[source] > votes[best])
                best = source;
        }
        // Code that was moved out of a loop runs as often as the loop is entered.
        while (best != nullptr && loops.getLoopDepth(best) > block.loops.size())
            best = dominators.getNode(loops.getLoopFor(best)->getHeader())->getIDom()->getBlock();
        origins.try_emplace(&block, best);
    }
    // A block of nothing but waits is taken to run as often as the one that it leads to.
    for (const BasicBlock& block : flow.blocks())
        if (origins[&block] == nullptr && block.successors.size() == 1 &&
            flow.blocks()[block.successors.front()].loops == block.loops)
            origins[&block] = origins[&flow.blocks()[block.successors.front()]];
    return origins;
}

/// A block that the back end made, to bring lanes together, is taken to run as often as the one ahead of it.
void addMachineCode(MachineCode& machine, const ControlFlow& flow, const std::vector<MachineStep>& steps,
                    const std::function<std::optional<std::uint32_t>(InstructionIndex)>& blockOf) {
    std::map<std::vector<BlockIndex>, std::uint32_t> lastInLoop;
    for (const BasicBlock& block : flow.blocks()) {
        if (const std::optional<std::uint32_t> own = blockOf(block.first))
            lastInLoop[block.loops] = *own;
        if (!lastInLoop.contains(block.loops))
            continue;
        std::vector<MachineBlock>& ways = machine.blocks[lastInLoop[block.loops]];
        ways.resize(1);
        for (InstructionIndex i = block.first; i < block.end; ++i)
            ways.front().steps.push_back(static_cast<std::uint32_t>(machine.steps.size()) + i);
    }
    machine.steps.insert(machine.steps.end(), steps.begin(), steps.end());
}

} // namespace

ProbePlacer::ProbePlacer(const llvm::Module& module, const std::string& bitcode, const KernelModule& origin,
                         const std::vector<std::string>& kernelSymbols, std::string_view realCode,
                         const std::stop_token& stop)
    : m_origin(origin) {
    if (origin.target->vendor != Vendor::Amd)
        return;
    try {
        m_tagged = compileTagged(module, bitcode, origin, kernelSymbols, stop);
        m_table.waits.emplace();
    } catch (const Error& error) {
        m_backEndFailure = phrase("there is no machine code to match the access to: {}", error.message());
    }
    if (realCode.empty())
        return;
    const CodeObject object(realCode);
    const AmdDecoder decoder(origin.target->name, origin.waveSize);
    for (const FunctionCode& function : object.functions())
        if (const auto tagged = m_tagged.find(function.symbol); tagged != m_tagged.end())
            m_differing[function.symbol] = differingMnemonics(tagged->second.code, decoder.decode(function));
}

void ProbePlacer::addFunction(const llvm::Function& function, const Locate& locate) {
    const std::vector<IrAccess> accesses = accessesOf(function);
    for (const llvm::BasicBlock& block : function) {
        m_blocks[&block] = m_table.blockCount++;
        addArithmetic(block, locate);
    }
    std::vector<Placement> placements = m_origin.target->vendor == Vendor::Amd
                                            ? placeForAmd(function, accesses, locate)
                                            : modelNvidiaAccesses(function, accesses);
    stableSort(placements, std::less(), &Placement::anchor);
    for (const Placement& placement : placements) {
        const IrAccess& access = *placement.anchor;
        const executor::Site site = locate(*access.instruction);
        BankRule rule = bankRule(*m_origin.target, m_origin.waveSize, access.kind, placement.bytes, placement.paired);
        // Nothing says how LDS serves the data of a load that goes straight into it.
        if (access.alone)
            rule.evidence = Provenance::Unknown;
        m_probes[{access.instruction, access.kind}].push_back(static_cast<std::uint32_t>(m_table.accesses.size()));
        m_table.accesses.push_back({{site.line, site.header, placement.mnemonic, access.kind, placement.bytes,
                                     placement.basis, placement.doubt},
                                    placement.offsets,
                                    rule,
                                    access.constant,
                                    isReduced(*access.instruction, m_origin.target->vendor),
                                    site.file});
    }
}

void ProbePlacer::addArithmetic(const llvm::BasicBlock& block, const Locate& locate) {
    std::map<std::tuple<std::uint32_t, std::string, bool>, std::uint64_t> sums;
    for (const llvm::Instruction& instruction : block)
        if (const auto count = arithmeticOf(instruction, m_origin.waveSize))
            sums[{locate(instruction).line, count->type, count->matrix}] += count->operations;
    for (const auto& [key, operations] : sums)
        m_table.arithmetic.push_back(
            {.what = {std::get<0>(key), std::get<1>(key), std::get<2>(key), operations}, .block = blockIndex(block)});
}

std::vector<Placement> ProbePlacer::placeForAmd(const llvm::Function& function, const std::vector<IrAccess>& accesses,
                                                const Locate& locate) {
    const std::string symbol = function.getName().str();
    const auto found = m_tagged.find(symbol);
    if (found == m_tagged.end() || !m_table.waits) {
        std::vector<Placement> placements;
        for (const IrAccess& access : accesses)
            placeAsEstimate(
                access, m_backEndFailure.empty() ? phrase("the machine code has no such function") : m_backEndFailure,
                placements);
        return placements;
    }
    TaggedFunction& tagged = found->second;
    const ControlFlow flow(tagged.code);
    IsaMatch match = matchToIsa(function, accesses, tagged, flow);
    for (Placement& placement : match.placements) {
        if (m_differing[symbol].contains(placement.mnemonic)) {
            placement.basis = Basis::Estimate;
            placement.doubt = phrase("the access was matched to code from the distribution's LLVM, but the chosen "
                                     "toolchain emits a different number of these instructions");
        }
    }

    for (std::size_t i = 0; i < tagged.code.size(); ++i)
        tagged.code[i].line = tagged.origins[i] == nullptr ? 0 : locate(*tagged.origins[i]).line;

    const auto origins = blockOrigins(function, tagged, flow);
    const auto blockOf = [&](InstructionIndex index) {
        const auto block = m_blocks.find(origins.at(&flow.blockOf(index)));
        return block == m_blocks.end() ? std::nullopt : std::optional(block->second);
    };
    for (auto& [index, added] : match.added) {
        added.instruction.line = tagged.code[index].line;
        m_table.addedAccesses.push_back({added, symbol, blockOf(index)});
    }
    addMachineCode(m_table.machine, flow, stepsOfAmd(tagged.code, flow, *m_origin.target, m_origin.waveSize), blockOf);
    if (tagged.kernel)
        m_table.machine.kernels[symbol] = *tagged.kernel;
    const std::string name = demangled(symbol);
    std::uint32_t ordinal = 0;
    for (const Wait& wait : AmdWaitModel(m_origin.target->counters).waitsOf(tagged.code, flow, m_origin.sourceText)) {
        for (const CounterDrain& drain : wait.drains)
            m_table.waits->push_back(
                {{name, ordinal, wait.line, tagged.code[wait.instruction].text, drain.counter, drain.reason},
                 symbol,
                 blockOf(wait.instruction)});
        ++ordinal;
    }
    return std::move(match.placements);
}

std::vector<std::uint32_t> ProbePlacer::probesOf(const llvm::Instruction& instruction, AccessKind kind) const {
    const auto found = m_probes.find({&instruction, kind});
    return found == m_probes.end() ? std::vector<std::uint32_t>() : found->second;
}

} // namespace heddle::lower
