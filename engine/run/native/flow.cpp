#include "engine/run/native/flow.h"

#include "engine/run/executor/steps.h"

#include <llvm/ADT/DenseMap.h>

#include <algorithm>
#include <ranges>

namespace heddle::executor::native {
namespace {

/// Past these, compiling would take many seconds.
constexpr std::size_t mostOperations = 60'000;
constexpr std::size_t mostVisitedOperations = 4'000'000;

/// A value that grows in a loop would otherwise gain one bit in each round of the analysis.
std::uint64_t widenedOnes(std::uint64_t ones) {
    return lowBits(widthFor(ones)) & ~lowBits(static_cast<unsigned>(std::countr_zero(ones)));
}

class FlowAnalysis {
public:
    explicit FlowAnalysis(const NativeRequest& request)
        : m_request(request), m_blocks(request.kernel.blocks), m_flow(m_blocks.size()) {}

    std::optional<std::vector<BlockFlow>> run() {
        std::size_t operations = 0;
        for (const Block& block : m_blocks)
            operations += block.size();
        if (operations > mostOperations)
            return std::nullopt;
        for (BlockFlow& each : m_flow)
            each.live = each.heldBack = llvm::BitVector(m_request.kernel.registerCount);
        findLiveRegisters();
        m_flow.front().isReached = true;
        for (m_stale = {0}; !m_stale.empty();) {
            const std::uint32_t block = m_stale.extract(m_stale.begin()).value();
            m_work += m_blocks[block].size();
            if (m_work > mostVisitedOperations || !visit(block))
                return std::nullopt;
        }
        if (mayReadIdleLanes())
            return std::nullopt;
        return std::move(m_flow);
    }

private:
    using Shapes = llvm::DenseMap<Register, Shape>;

    /// A shape says nothing of lanes that are not running, so only the interpreter knows what those hold.
    bool mayReadIdleLanes() const {
        bool mayLackLanes = volumeOf(m_request.launch.block) % m_request.program.waveSize != 0;
        for (std::size_t block = 0; block < m_blocks.size(); ++block)
            mayLackLanes =
                mayLackLanes || (endOf(m_blocks[block]).code == Opcode::Return && !m_flow[block].waiting.empty());
        const auto readsAnyLane = [](const Operation& each) {
            return each.code == Opcode::ReadLane || (each.code == Opcode::PermuteRow && each.extra[0] != 0);
        };
        for (std::size_t block = 0; block < m_blocks.size(); ++block)
            if ((mayLackLanes || !m_flow[block].waiting.empty()) && std::ranges::any_of(m_blocks[block], readsAnyLane))
                return true;
        return false;
    }

    void findLiveRegisters() {
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t block = m_blocks.size(); block-- > 0;) {
                llvm::BitVector live = liveAtStartOf(m_blocks[block]);
                changed = changed || live != m_flow[block].live;
                m_flow[block].live = std::move(live);
            }
        }
    }

    llvm::BitVector liveAtStartOf(const Block& block) const {
        const Operation& end = endOf(block);
        llvm::BitVector live = liveAtAny(targetsOf(end));
        for (const Operation& operation : std::span(block.data(), &end + 1) | std::views::reverse) {
            for (const Register result : operation.results)
                live.reset(result);
            for (const Register operand : operation.operands)
                if (!isConstant(operand))
                    live.set(operand);
        }
        return live;
    }

    llvm::BitVector liveAtAny(const BlockSet& blocks) const {
        llvm::BitVector live(m_request.kernel.registerCount);
        for (const std::uint32_t block : blocks)
            live |= m_flow[block].live;
        return live;
    }

    Shape shapeOf(Register index, const Shapes& shapes) const {
        if (isConstant(index))
            return shapeOfConstant(index, m_request.program);
        const Shape shape = shapes.lookup(index);
        return shape.kind == Shape::Kind::Unset ? Shape::ofConstant(0) : shape;
    }

    /// Returns whether the block can be compiled.
    bool visit(std::uint32_t block) {
        const BlockFlow& flow = m_flow[block];
        Shapes shapes;
        shapes.insert(flow.shapes.begin(), flow.shapes.end());
        const Operation& end = endOf(m_blocks[block]);
        for (const Operation& operation : std::span(m_blocks[block].data(), &end)) {
            std::vector<Shape> operands;
            for (const Register operand : operation.operands)
                operands.push_back(shapeOf(operand, shapes));
            const Method method = methodOf(operation, operands, m_request);
            for (std::size_t i = 0; i < method.results.size(); ++i) {
                Shape& shape = shapes[operation.results.at(i)];
                shape = flow.heldBack[operation.results[i]] ? blended(shape, method.results[i]) : method.results[i];
            }
        }
        const BlockSet targets = targetsOf(end);
        const bool diverges = targets.size() > 1 && !shapeOf(end.operands.at(0), shapes).isUniform();
        // On NVIDIA, lanes that spin let the others of their warp run out of turn, which only the interpreter can do.
        if (!m_request.program.lanesRunInStep && (diverges || !flow.waiting.empty()) &&
            std::ranges::any_of(m_blocks[block], mayWait))
            return false;
        if (diverges || end.code == Opcode::Return)
            leave(block, targets, shapes);
        else
            for (const std::uint32_t target : targets)
                leave(block, {target}, shapes);
        return true;
    }

    void leave(std::uint32_t block, const BlockSet& targets, const Shapes& shapes) {
        BlockSet pending = m_flow[block].waiting;
        const BlockSet candidates = candidatesOf(targets, pending);
        pending.insert(targets.begin(), targets.end());
        const llvm::BitVector known = liveAtAny(pending);
        for (const std::uint32_t next : candidates) {
            BlockFlow& flow = m_flow[next];
            const std::size_t waitingBefore = flow.waiting.size();
            flow.waiting.insert(pending.upper_bound(next), pending.end());
            bool changed = !std::exchange(flow.isReached, true) || flow.waiting.size() != waitingBefore;
            flow.isLoopHeader = flow.isLoopHeader || next <= block;
            flow.heldBack = liveAtAny(flow.waiting);
            llvm::BitVector needed = flow.heldBack;
            needed |= flow.live;
            needed &= known;
            for (const unsigned index : needed.set_bits())
                changed = merge(flow, index, shapes.lookup(index), next <= block) || changed;
            if (changed)
                m_stale.insert(next);
        }
    }

    bool merge(BlockFlow& flow, Register index, const Shape& arriving, bool goesBack) {
        ++m_work;
        if (arriving.kind == Shape::Kind::Unset)
            return false;
        Shape& shape = flow.shapes[index];
        if (shape == arriving)
            return false;
        Shape both = joined(shape, arriving);
        if (goesBack && both.ones != shape.ones && !both.constant)
            both.ones = widenedOnes(both.ones);
        return std::exchange(shape, both) != both;
    }

    const NativeRequest& m_request;
    const std::vector<Block>& m_blocks;
    std::vector<BlockFlow> m_flow;
    BlockSet m_stale;
    std::size_t m_work = 0;
};

} // namespace

std::optional<std::vector<BlockFlow>> flowOf(const NativeRequest& request) {
    return FlowAnalysis(request).run();
}

const Operation& endOf(const Block& block) {
    return *std::ranges::find_if(block, [](const Operation& each) { return each.code >= Opcode::Jump; });
}

BlockSet targetsOf(const Operation& end) {
    BlockSet targets;
    // A switch has a value between each two targets.
    for (std::size_t i = 0; i < end.extra.size(); i += end.code == Opcode::Switch ? 2 : 1)
        targets.insert(static_cast<std::uint32_t>(end.extra[i]));
    return targets;
}

BlockSet candidatesOf(const BlockSet& targets, const BlockSet& waiting) {
    BlockSet candidates = targets;
    candidates.insert(waiting.begin(), targets.empty() ? waiting.end() : waiting.upper_bound(*targets.rbegin()));
    return candidates;
}

} // namespace heddle::executor::native
