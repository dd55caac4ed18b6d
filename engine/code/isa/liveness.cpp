#include "engine/code/isa/liveness.h"

#include <algorithm>
#include <bitset>
#include <ranges>

namespace heddle {
namespace {

struct Registers {
    std::bitset<vectorRegisterCount> low;
    std::bitset<vectorRegisterCount> high;

    void set(std::uint16_t half, bool value) {
        (half < vectorRegisterCount ? low : high)[half % vectorRegisterCount] = value;
    }

    bool has(std::uint16_t half) const { return (half < vectorRegisterCount ? low : high)[half % vectorRegisterCount]; }

    std::uint32_t count() const { return static_cast<std::uint32_t>((low | high).count()); }

    Registers operator|(const Registers& other) const { return {low | other.low, high | other.high}; }

    Registers operator&(const Registers& other) const { return {low & other.low, high & other.high}; }

    bool operator==(const Registers&) const = default;
};

bool narrowsExec(std::string_view text) {
    return text.starts_with("s_and_saveexec") || text.starts_with("v_cmpx_");
}

bool restoresExec(std::string_view text) {
    return text.starts_with("s_or_b64 exec,") || text.starts_with("s_or_b32 exec_lo,");
}

class Liveness {
public:
    Liveness(const std::vector<Instruction>& code, const ControlFlow& flow, std::span<const std::uint16_t> halves)
        : m_code(code), m_flow(flow), m_halves(halves), m_writtenAtEnd(flow.blocks().size()),
          m_liveAtStart(flow.blocks().size()), m_firstRead(code.size() + 1), m_counts(code.size()) {}

    std::vector<std::uint32_t> count(std::uint16_t givenAtEntry) {
        findWritten(givenAtEntry);
        for (bool changed = true; changed;) {
            changed = false;
            for (const BlockIndex block : std::views::reverse(m_flow.order())) {
                const Registers live = walkBack(block, false);
                changed = std::exchange(m_liveAtStart[block], live) != live || changed;
            }
        }
        for (const BlockIndex block : m_flow.order())
            walkBack(block, true);
        return std::move(m_counts);
    }

private:
    void mark(Registers& registers, const std::vector<RegisterUnit>& units, bool value) const {
        for (const RegisterUnit unit : units)
            if (m_halves[unit] != notVector)
                registers.set(m_halves[unit], value);
    }

    /// A register that nothing has written yet holds no value, even if an instruction names it as an input.
    void findWritten(std::uint16_t givenAtEntry) {
        const std::vector<BasicBlock>& blocks = m_flow.blocks();
        Registers given;
        for (std::uint16_t i = 0; i < givenAtEntry; ++i)
            given.low[i] = given.high[i] = true;
        const auto writtenAtStart = [&](BlockIndex block) {
            Registers written = block == 0 ? given : Registers();
            for (const BlockIndex earlier : blocks[block].predecessors)
                written = written | m_writtenAtEnd[earlier];
            return written;
        };
        for (const BlockIndex block : m_flow.order())
            for (InstructionIndex i = blocks[block].first; i < blocks[block].end; ++i)
                mark(m_writtenAtEnd[block], m_code[i].writes, true);
        for (bool changed = true; changed;) {
            changed = false;
            for (const BlockIndex block : m_flow.order()) {
                const Registers written = m_writtenAtEnd[block] | writtenAtStart(block);
                changed = std::exchange(m_writtenAtEnd[block], written) != written || changed;
            }
        }
        for (BlockIndex block = 0; block < blocks.size(); ++block) {
            Registers written = writtenAtStart(block);
            for (InstructionIndex i = blocks[block].first; i < blocks[block].end; ++i) {
                for (const RegisterUnit unit : m_code[i].reads)
                    if (m_halves[unit] != notVector && written.has(m_halves[unit]))
                        m_reads.push_back(m_halves[unit]);
                m_firstRead[i + 1] = m_reads.size();
                mark(written, m_code[i].writes, true);
            }
        }
    }

    Registers walkBack(BlockIndex index, bool keepCounts) {
        const BasicBlock& block = m_flow.blocks()[index];
        Registers live;
        for (const BlockIndex later : block.successors)
            live = live | m_liveAtStart[later];
        live = live & m_writtenAtEnd[index];
        // A short `if` has no branch around it. Lanes that sit it out keep what they need after it.
        std::vector<Registers> afterShortIfs;
        for (InstructionIndex i = block.end; i-- > block.first;) {
            const Instruction& instruction = m_code[i];
            mark(live, instruction.writes, true);
            const std::uint32_t after = keepCounts ? live.count() : 0;
            mark(live, instruction.writes, false);
            for (std::size_t read = m_firstRead[i]; read < m_firstRead[i + 1]; ++read)
                live.set(m_reads[read], true);
            if (restoresExec(instruction.text)) {
                afterShortIfs.push_back(live);
            } else if (!afterShortIfs.empty() && narrowsExec(instruction.text)) {
                live = live | afterShortIfs.back();
                afterShortIfs.pop_back();
            }
            if (keepCounts)
                m_counts[i] = std::max(after, live.count());
        }
        return live;
    }

    const std::vector<Instruction>& m_code;
    const ControlFlow& m_flow;
    std::span<const std::uint16_t> m_halves;
    std::vector<Registers> m_writtenAtEnd;
    std::vector<Registers> m_liveAtStart;
    std::vector<std::uint16_t> m_reads; ///< Of all instructions, end to end.
    std::vector<std::size_t> m_firstRead;
    std::vector<std::uint32_t> m_counts;
};

} // namespace

std::vector<std::uint32_t> countLiveRegisters(const std::vector<Instruction>& code, const ControlFlow& flow,
                                              std::span<const std::uint16_t> halves, std::uint16_t givenAtEntry) {
    return Liveness(code, flow, halves).count(givenAtEntry);
}

} // namespace heddle
