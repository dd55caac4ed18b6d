#include "engine/lower/nvidia/machine_blocks.h"

#include "engine/base/sorting.h"

#include <set>

namespace heddle {
namespace {

/// Blocks of machine code that together do the work of one intermediate block.
struct Rendering {
    std::vector<BlockIndex> loops;
    std::set<std::uint32_t> instructions; ///< Of the intermediate block.
    std::vector<InstructionIndex> code;
};

class OriginMatcher {
public:
    OriginMatcher(const std::vector<Instruction>& code, const std::vector<MachineStep>& steps,
                  const std::vector<std::optional<StepOrigin>>& origins)
        : m_code(code), m_steps(steps), m_origins(origins) {}

    void addTo(MachineCode& machine) {
        const ControlFlow flow(m_code);
        for (const BasicBlock& block : flow.blocks())
            if (const std::optional<StepOrigin> origin = originOf(block))
                add(block, *origin);
        const auto first = static_cast<std::uint32_t>(machine.steps.size());
        machine.steps.insert(machine.steps.end(), m_steps.begin(), m_steps.end());
        for (auto& [block, renderings] : m_renderings) {
            stableSort(renderings, std::greater(), [](const Rendering& each) { return each.instructions.size(); });
            std::map<std::uint32_t, const Rendering*, std::greater<>> byCopies;
            for (const Rendering& each : renderings) {
                // What has only a part of the block was moved out of its loop.
                if (2 * each.instructions.size() <= renderings.front().instructions.size())
                    continue;
                const Rendering*& kept = byCopies[m_inLoops.contains(block) ? copiesIn(each) : 1];
                kept = kept == nullptr || each.loops.size() > kept->loops.size() ? &each : kept;
            }
            std::vector<MachineBlock>& ways = machine.blocks[block] = {};
            for (const auto& [copies, rendering] : byCopies)
                std::ranges::transform(rendering->code, std::back_inserter(ways.emplace_back(copies).steps),
                                       [&](InstructionIndex index) { return first + index; });
        }
    }

private:
    /// A guarded instruction may come from a block that runs less often than the one that it was put in.
    std::optional<StepOrigin> originOf(const BasicBlock& block) const {
        std::map<std::uint32_t, double> votes;
        std::optional<StepOrigin> best;
        for (InstructionIndex i = block.first; i < block.end; ++i) {
            const std::optional<StepOrigin>& origin = m_origins[i];
            if (!origin)
                continue;
            const bool isGuarded = m_code[i].text.starts_with('@') && m_code[i].flow == Flow::Next;
            const bool staysInPlace =
                m_steps[i].kind >= MachineStep::Kind::Lds || m_steps[i].kind == MachineStep::Kind::Barrier;
            votes[origin->block] +=
                (isGuarded ? 0.001 : 1) * (staysInPlace ? 4 : 1) * (origin->loopDepth == block.loops.size() ? 4 : 1);
            if (!best || votes[origin->block] > votes[best->block])
                best = origin;
        }
        return best;
    }

    void add(const BasicBlock& block, const StepOrigin& origin) {
        if (origin.loopDepth > 0)
            m_inLoops.insert(origin.block);
        std::set<std::uint32_t> own;
        for (InstructionIndex i = block.first; i < block.end; ++i)
            if (const std::optional<StepOrigin>& each = m_origins[i]; each && each->block == origin.block)
                own.insert(each->instruction);
        std::vector<Rendering>& renderings = m_renderings[origin.block];
        // One instruction, such as a division, may become several blocks.
        constexpr std::size_t fewestToRepeat = 3;
        const auto continues = [&](const Rendering& last) {
            const auto repeated = static_cast<std::size_t>(
                std::ranges::count_if(own, [&](std::uint32_t each) { return last.instructions.contains(each); }));
            return (last.loops == block.loops || origin.loopDepth == 0) &&
                   (repeated < fewestToRepeat || 2 * repeated < own.size());
        };
        if (renderings.empty() || !continues(renderings.back()))
            renderings.push_back({block.loops});
        renderings.back().instructions.merge(own);
        for (InstructionIndex i = block.first; i < block.end; ++i)
            renderings.back().code.push_back(i);
    }

    /// By how often the same thing was made of one instruction. Address arithmetic is folded, so it tells least.
    std::uint32_t copiesIn(const Rendering& rendering) const {
        using enum MachineStep::Kind;
        std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> made;
        std::map<std::uint32_t, std::uint32_t> exact;
        std::map<std::uint32_t, std::uint32_t> rough;
        for (const InstructionIndex i : rendering.code) {
            const std::optional<StepOrigin>& origin = m_origins[i];
            if (!origin || !rendering.instructions.contains(origin->instruction))
                continue;
            const std::uint32_t count = ++made[{origin->instruction, mnemonicOf(m_code[i].text)}];
            const MachineStep::Kind kind = m_steps[i].kind;
            const bool isArithmetic = kind == Integer || kind == Multiply || kind == Scalar || kind == Other ||
                                      kind == Branch || kind == Constant;
            if (origin->parts == 0)
                continue;
            std::uint32_t& most = (isArithmetic ? rough : exact)[origin->instruction];
            most = std::max({most, count / origin->parts, 1U});
        }
        std::vector<std::uint32_t> counts;
        for (const auto& [instruction, count] : exact.empty() ? rough : exact)
            counts.push_back(count);
        std::ranges::sort(counts);
        return counts.empty() ? 1 : counts[counts.size() / 2];
    }

    const std::vector<Instruction>& m_code;
    const std::vector<MachineStep>& m_steps;
    const std::vector<std::optional<StepOrigin>>& m_origins;
    std::map<std::uint32_t, std::vector<Rendering>> m_renderings;
    std::set<std::uint32_t> m_inLoops;
};

} // namespace

void addByOrigins(MachineCode& machine, const std::vector<Instruction>& code, const std::vector<MachineStep>& steps,
                  const std::vector<std::optional<StepOrigin>>& origins) {
    OriginMatcher(code, steps, origins).addTo(machine);
}

} // namespace heddle
