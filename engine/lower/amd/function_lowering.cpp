#include "engine/lower/amd/function_lowering.h"

#include "engine/lower/amd/debug_types.h"
#include "engine/lower/amd/emitter.h"
#include "engine/lower/amd/memory_traits.h"
#include "engine/lower/module/register_allocation.h"

#include <llvm/ADT/PostOrderIterator.h>

namespace heddle::lower {
namespace {

/// Lays out the blocks, and lowers control flow. A block comes after all that lead to it, back edges aside; a loop's
/// blocks stand together; and every back edge goes through one latch at the loop's end, where its lanes meet again.
class FunctionLowering {
public:
    FunctionLowering(ProgramBuilder& program, const llvm::Function& source)
        : m_source(source), m_emitter(program),
          m_traits(source, program.isChecking(), program.origin().target->vendor == Vendor::Nvidia),
          m_loops(m_traits.loops()) {}

    executor::Function run() {
        for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal<const llvm::Function*>(&m_source)) {
            const llvm::Loop* loop = m_loops.getLoopFor(block);
            m_members[loop].push_back(block);
            if (m_loops.isLoopHeader(block))
                m_members[loop->getParentLoop()].push_back(block);
        }
        place(nullptr);
        m_function.symbol = m_source.getName().str();
        m_function.blocks.resize(m_blockCount);

        for (const llvm::BasicBlock* block : m_order)
            for (const llvm::PHINode& phi : block->phis())
                m_emitter.bind(phi, m_emitter.fresh(m_emitter.leaves(phi.getType()).size()));
        bindArguments();
        for (const llvm::BasicBlock* block : m_order)
            lowerBlock(*block);
        m_function.registerCount = m_emitter.registerCount();
        allocateRegisters(m_function);
        return std::move(m_function);
    }

private:
    using Edge = std::pair<const llvm::BasicBlock*, const llvm::BasicBlock*>;

    void place(const llvm::Loop* loop) {
        for (const llvm::BasicBlock* block : m_members[loop]) {
            if (const llvm::Loop* inner = m_loops.getLoopFor(block); inner != loop) {
                place(inner);
                m_latchOf[block] = m_blockCount++;
                continue;
            }
            m_order.push_back(block);
            m_indexOf[block] = m_blockCount++;
            // Phis take their values on the way in, and only in the lanes that go that way.
            for (const llvm::BasicBlock* next : llvm::successors(block))
                if (!next->phis().empty() && block->getSingleSuccessor() == nullptr &&
                    m_edgeBlockOf.try_emplace({block, next}, m_blockCount).second)
                    ++m_blockCount;
        }
    }

    void bindArguments() {
        m_emitter.appendTo(m_function.blocks.front());
        m_entrySite = m_emitter.program().entrySiteOf(m_source);
        m_emitter.setSite(m_entrySite);
        const bool isKernel = m_source.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL;
        const std::vector<std::uint32_t> offsets = isKernel ? argumentOffsets(m_source) : std::vector<std::uint32_t>();
        for (const llvm::Argument& argument : m_source.args()) {
            Registers registers;
            if (isKernel) {
                registers = {
                    m_emitter.constant(executor::regionStart(executor::Space::Global, executor::argumentRegion) +
                                       offsets[argument.getArgNo()])};
                if (!argument.hasByRefAttr())
                    registers = m_emitter.load(registers[0], executor::Space::Global, argument.getType());
            } else {
                registers = m_emitter.fresh(m_emitter.leaves(argument.getType()).size());
                std::ranges::copy(registers, std::back_inserter(m_function.parameters));
            }
            m_emitter.bind(argument, registers);
        }
    }

    /// An instruction with no line takes that of the one before it, or at the start of a block, of the first after it.
    void lowerBlock(const llvm::BasicBlock& block) {
        const auto siteOf = [&](const llvm::Instruction& instruction) {
            return m_emitter.program().siteIndex(instruction.getDebugLoc().get());
        };
        m_emitter.appendTo(m_function.blocks[m_indexOf[&block]]);
        const auto located =
            std::ranges::find_if(block, [&](const llvm::Instruction& each) { return siteOf(each).has_value(); });
        std::uint32_t site = located == block.end() ? m_entrySite : siteOf(*located).value_or(0);
        if (const ProbePlacer* placer = m_emitter.program().placer())
            m_emitter.emit(op::probeBlock(placer->blockIndex(block)), 0);
        for (const llvm::Instruction& instruction : block) {
            m_emitter.setInstruction(instruction, instruction.mayReadOrWriteMemory() ? m_traits.of(instruction)
                                                                                     : executor::MemoryTraits());
            site = siteOf(instruction).value_or(site);
            m_emitter.setSite(site);
            if (llvm::isa<llvm::PHINode>(instruction))
                continue;
            const bool lowered = orRefuse([&] {
                if (instruction.isTerminator())
                    lowerTerminator(instruction);
                else
                    m_emitter.bind(instruction, lowerInstruction(m_emitter, instruction));
            });
            if (!lowered)
                m_emitter.bind(instruction,
                               Registers(m_emitter.leaves(instruction.getType()).size(), m_emitter.constant(0)));
        }
        for (auto edge = m_edgeBlockOf.lower_bound({&block, nullptr});
             edge != m_edgeBlockOf.end() && edge->first.first == &block; ++edge) {
            m_emitter.appendTo(m_function.blocks[edge->second]);
            orRefuse([&] { takeEdge(edge->first); });
        }
        if (const auto latch = m_latchOf.find(&block); latch != m_latchOf.end()) {
            m_emitter.appendTo(m_function.blocks[latch->second]);
            m_emitter.emit(op::jump(m_indexOf[&block]), 0);
        }
    }

    /// What cannot be run is refused when a thread reaches it, not before: library code is full of paths never taken.
    template <typename Lower> bool orRefuse(const Lower& lower) {
        try {
            lower();
            return true;
        } catch (const Unsupported& unsupported) {
            m_emitter.emit(op::refuse(m_emitter.program().refusalIndex(unsupported.subject)), 0);
            return false;
        }
    }

    std::uint64_t destinationOf(const Edge& edge) {
        const bool isBackEdge =
            m_loops.isLoopHeader(edge.second) && m_loops.getLoopFor(edge.second)->contains(edge.first);
        return (isBackEdge ? m_latchOf : m_indexOf)[edge.second];
    }

    std::uint64_t targetOf(const Edge& edge) {
        const auto found = m_edgeBlockOf.find(edge);
        return found != m_edgeBlockOf.end() ? found->second : destinationOf(edge);
    }

    void takeEdge(const Edge& edge) {
        Registers targets;
        Registers sources;
        for (const llvm::PHINode& phi : edge.second->phis()) {
            std::ranges::copy(m_emitter.of(&phi), std::back_inserter(targets));
            std::ranges::copy(m_emitter.of(phi.getIncomingValueForBlock(edge.first)), std::back_inserter(sources));
        }
        // All phis change at once, so one that feeds another is read first.
        const std::set<Register> changing(targets.begin(), targets.end());
        for (std::size_t i = 0; i < sources.size(); ++i)
            if (sources[i] != targets[i] && changing.contains(sources[i]))
                sources[i] = m_emitter.compute(Opcode::Copy, 64, {sources[i]});
        for (std::size_t i = 0; i < sources.size(); ++i)
            if (sources[i] != targets[i])
                m_emitter.emit(op::assign(targets[i], sources[i]), 0);
        m_emitter.emit(op::jump(destinationOf(edge)), 0);
    }

    void lowerTerminator(const llvm::Instruction& terminator) {
        const llvm::BasicBlock* from = terminator.getParent();
        if (const llvm::BasicBlock* next = from->getSingleSuccessor()) {
            takeEdge({from, next});
        } else if (const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&terminator)) {
            const auto ifSet = targetOf({from, branch->getSuccessor(0)});
            m_emitter.emit(
                op::branch(m_emitter.scalar(branch->getCondition()), ifSet, targetOf({from, branch->getSuccessor(1)})),
                0);
        } else if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&terminator);
                   choice != nullptr && m_emitter.of(choice->getCondition()).size() == 1) {
            const auto otherwise = targetOf({from, choice->getDefaultDest()});
            std::vector<executor::SwitchCase> cases;
            for (const auto& option : choice->cases())
                cases.push_back({option.getCaseValue()->getZExtValue(), targetOf({from, option.getCaseSuccessor()})});
            m_emitter.emit(op::switchOn(m_emitter.scalar(choice->getCondition()), otherwise, cases), 0);
        } else if (llvm::isa<llvm::ReturnInst>(terminator)) {
            m_emitter.emit(op::plain(Opcode::Return, terminator.getNumOperands() > 0
                                                         ? m_emitter.of(terminator.getOperand(0))
                                                         : Registers()),
                           0);
        } else if (llvm::isa<llvm::UnreachableInst>(terminator)) {
            m_emitter.emit(op::plain(Opcode::Unreachable), 0);
        } else {
            throw Unsupported(phrase("the IR instruction '{}'", terminator.getOpcodeName()));
        }
    }

    const llvm::Function& m_source;
    Emitter m_emitter;
    MemoryTraitsFinder m_traits;
    const llvm::LoopInfo& m_loops;
    executor::Function m_function;
    std::uint32_t m_entrySite = 0;

    std::map<const llvm::Loop*, std::vector<const llvm::BasicBlock*>>
        m_members; ///< A loop's own blocks, and its inner loops' headers.
    std::vector<const llvm::BasicBlock*> m_order;
    std::uint64_t m_blockCount = 0;
    std::map<const llvm::BasicBlock*, std::uint64_t> m_indexOf;
    std::map<const llvm::BasicBlock*, std::uint64_t> m_latchOf;
    std::map<Edge, std::uint64_t> m_edgeBlockOf;
};

} // namespace

executor::Function lowerFunction(ProgramBuilder& program, const llvm::Function& function) {
    return FunctionLowering(program, function).run();
}

} // namespace heddle::lower
