#include "engine/code/isa/control_flow.h"

#include <algorithm>
#include <limits>

namespace heddle {
namespace {

constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

bool fallsThrough(Flow flow) {
    return flow == Flow::Next || flow == Flow::ConditionalBranch || flow == Flow::Call;
}

} // namespace

ControlFlow::ControlFlow(const std::vector<Instruction>& code) {
    if (code.empty())
        return;
    findBlocks(code);
    findOrder();
    findLoops();
}

void ControlFlow::findBlocks(const std::vector<Instruction>& code) {
    std::vector<bool> leader(code.size() + 1);
    leader[0] = true;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i].flow != Flow::Next && code[i].flow != Flow::Call)
            leader[i + 1] = true;
        if (const auto target = code[i].target)
            leader[*target] = true;
        for (const InstructionIndex target : code[i].furtherTargets)
            leader[target] = true;
    }
    for (InstructionIndex i = 0; i < code.size(); ++i) {
        if (leader[i])
            m_blocks.push_back({.first = i});
        m_blocks.back().end = i + 1;
        m_blockOf.push_back(static_cast<BlockIndex>(m_blocks.size() - 1));
    }
    for (BlockIndex from = 0; from < m_blocks.size(); ++from) {
        const auto connect = [&](BlockIndex to) {
            m_blocks[from].successors.push_back(to);
            m_blocks[to].predecessors.push_back(from);
        };
        const Instruction& last = code[m_blocks[from].end - 1];
        if (fallsThrough(last.flow) && from + 1 < m_blocks.size())
            connect(from + 1);
        if (last.target)
            connect(m_blockOf[*last.target]);
        for (const InstructionIndex target : last.furtherTargets)
            connect(m_blockOf[target]);
    }
}

void ControlFlow::findOrder() {
    std::vector<bool> seen(m_blocks.size());
    std::vector<std::pair<BlockIndex, std::size_t>> path{{0, m_blocks[0].successors.size()}};
    seen[0] = true;
    while (!path.empty()) {
        auto& [block, remaining] = path.back();
        if (remaining == 0) {
            m_order.push_back(block);
            path.pop_back();
        } else if (const BlockIndex next = m_blocks[block].successors[--remaining]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, m_blocks[next].successors.size());
        }
    }
    std::ranges::reverse(m_order);
    m_rank.assign(m_blocks.size(), unreached);
    for (std::uint32_t i = 0; i < m_order.size(); ++i)
        m_rank[m_order[i]] = i;
}

/// Each block's immediate dominator, by the iteration of Cooper, Harvey and Kennedy.
std::vector<BlockIndex> ControlFlow::findDominators() const {
    std::vector<BlockIndex> dominator(m_blocks.size(), unreached);
    dominator[0] = 0;
    const auto common = [&](BlockIndex a, BlockIndex b) {
        while (a != b) {
            BlockIndex& later = m_rank[a] > m_rank[b] ? a : b;
            later = dominator[later];
        }
        return a;
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t i = 1; i < m_order.size(); ++i) {
            BlockIndex found = unreached;
            for (const BlockIndex predecessor : m_blocks[m_order[i]].predecessors)
                if (dominator[predecessor] != unreached)
                    found = found == unreached ? predecessor : common(found, predecessor);
            changed = changed || dominator[m_order[i]] != found;
            dominator[m_order[i]] = found;
        }
    }
    return dominator;
}

void ControlFlow::findLoops() {
    const std::vector<BlockIndex> dominator = findDominators();
    const auto dominates = [&](BlockIndex header, BlockIndex block) {
        while (m_rank[block] > m_rank[header])
            block = dominator[block];
        return block == header;
    };
    // Inner headers come later in the order, so going backwards lists the loops of each block from the inside out.
    for (std::size_t i = m_order.size(); i-- > 0;) {
        const BlockIndex header = m_order[i];
        std::vector<BlockIndex> work;
        for (const BlockIndex latch : m_blocks[header].predecessors)
            if (m_rank[latch] != unreached && dominates(header, latch))
                work.push_back(latch);
        if (!work.empty())
            m_blocks[header].loops.push_back(header);
        while (!work.empty()) {
            const BlockIndex index = work.back();
            work.pop_back();
            BasicBlock& block = m_blocks[index];
            if (m_rank[index] == unreached || (!block.loops.empty() && block.loops.back() == header))
                continue;
            block.loops.push_back(header);
            work.insert(work.end(), block.predecessors.begin(), block.predecessors.end());
        }
    }
}

std::uint32_t ControlFlow::loopDepth(InstructionIndex instruction) const {
    return static_cast<std::uint32_t>(blockOf(instruction).loops.size());
}

bool ControlFlow::sharesLoop(InstructionIndex inside, InstructionIndex other) const {
    const auto& loops = blockOf(inside).loops;
    return loops.empty() || std::ranges::count(blockOf(other).loops, loops.front()) > 0;
}

} // namespace heddle
