#pragma once

#include "engine/code/isa/instruction.h"

namespace heddle {

using BlockIndex = std::uint32_t;

struct BasicBlock {
    InstructionIndex first = 0;
    InstructionIndex end = 0; ///< One past the last.
    std::vector<BlockIndex> successors;
    std::vector<BlockIndex> predecessors;
    std::vector<BlockIndex> loops; ///< The headers of the loops around it, innermost first.
};

/// The basic blocks and natural loops of one function.
class ControlFlow {
public:
    explicit ControlFlow(const std::vector<Instruction>& code);

    const std::vector<BasicBlock>& blocks() const { return m_blocks; }

    /// The reachable blocks in reverse post-order.
    const std::vector<BlockIndex>& order() const { return m_order; }

    /// A block's place in order().
    std::uint32_t rank(BlockIndex block) const { return m_rank[block]; }

    const BasicBlock& blockOf(InstructionIndex instruction) const { return m_blocks[m_blockOf[instruction]]; }

    bool isBackEdge(BlockIndex from, BlockIndex to) const { return m_rank[to] <= m_rank[from]; }

    std::uint32_t loopDepth(InstructionIndex instruction) const;
    /// Whether the innermost loop around `inside`, if there is one, also holds `other`.
    bool sharesLoop(InstructionIndex inside, InstructionIndex other) const;

private:
    void findBlocks(const std::vector<Instruction>& code);
    void findOrder();
    std::vector<BlockIndex> findDominators() const;
    void findLoops();

    std::vector<BasicBlock> m_blocks;
    std::vector<BlockIndex> m_blockOf;
    std::vector<BlockIndex> m_order;
    std::vector<std::uint32_t> m_rank;
};

} // namespace heddle
