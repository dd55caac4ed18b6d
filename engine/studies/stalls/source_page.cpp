// Nsight Compute's export lacks the scoreboards of its instructions. So the loads that one waited for are those whose
// results it reads, found by following the code backwards.

#include "engine/base/csv.h"
#include "engine/base/mapped.h"
#include "engine/base/markup.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/code/isa/control_flow.h"
#include "engine/code/isa/wait.h"
#include "engine/code/nvidia/sass.h"
#include "engine/studies/stalls/readers.h"

#include <deque>
#include <set>

namespace heddle::stalls {
namespace {

struct SampledInstruction {
    std::string text;
    std::string source;
    std::uint64_t samples = 0;
    std::optional<std::uint64_t> hits;
    std::uint64_t onLoads = 0; ///< The long scoreboards, which are those of global and local memory.
    std::uint64_t onLds = 0;   ///< The short ones, which slow instructions use too.
    std::uint64_t atBarrier = 0;
};

using SampledCode = std::map<std::uint64_t, SampledInstruction>; ///< By address.

std::uint64_t addressIn(std::string_view text) {
    return std::strtoull(std::string(text.substr(std::min(text.rfind("0x"), text.size()))).c_str(), nullptr, 16);
}

class SampledKernel {
public:
    explicit SampledKernel(const SampledCode& sampled) : m_code(codeOf(sampled)), m_flow(m_code) {
        for (const auto& [address, each] : sampled)
            m_rows.push_back(&each);
    }

    MeasuredKernel measure(std::string name) const {
        MeasuredKernel kernel{std::move(name)};
        for (InstructionIndex i = 0; i < m_code.size(); ++i) {
            const SampledInstruction& row = *m_rows[i];
            kernel.total += row.samples;
            if (row.onLoads > 0)
                kernel.waits.push_back(waitAt(i, true));
            if (row.onLds > 0)
                kernel.waits.push_back(waitAt(i, false));
            // A warp that has arrived at a barrier is seen at the instruction after it.
            if (row.atBarrier > 0)
                kernel.waits.push_back({operationAt(i > 0 && m_code[i - 1].role == Role::Barrier ? i - 1 : i),
                                        "barrier", std::string(wait_reason::barrier), row.hits, row.atBarrier});
        }
        stableSort(kernel.waits, std::greater(), &MeasuredWait::stall);
        return kernel;
    }

private:
    static std::vector<Instruction> codeOf(const SampledCode& sampled) {
        std::vector<Instruction> code;
        for (const auto& [address, each] : sampled)
            code.push_back({.offset = static_cast<std::uint32_t>(address - sampled.begin()->first), .text = each.text});
        for (Instruction& instruction : code) {
            describeSass(instruction);
            const std::string_view opcode = opcodeOfSass(instruction.text);
            const bool isGuarded = instruction.text.starts_with('@') || contains(instruction.text, ",");
            if (opcode == "EXIT" && !isGuarded)
                instruction.flow = Flow::EndProgram;
            const std::uint64_t goal =
                opcode == "BRA" ? addressIn(instruction.text) - sampled.begin()->first : UINT64_MAX;
            if (const auto target = std::ranges::lower_bound(
                    code, goal, {}, [](const Instruction& each) { return std::uint64_t{each.offset}; });
                target != code.end() && target->offset == goal) {
                instruction.target = static_cast<InstructionIndex>(target - code.begin());
                instruction.flow = isGuarded ? Flow::ConditionalBranch : Flow::Branch;
            }
        }
        return code;
    }

    MeasuredOperation operationAt(InstructionIndex index) const {
        return {m_code[index].offset, m_code[index].text, m_rows[index]->source};
    }

    /// The instructions that `isWanted`, from which some way leads to `from` with none other that is, the nearest
    /// first.
    template <typename Test>
    std::vector<InstructionIndex> lastBefore(InstructionIndex from, const Test& isWanted) const {
        constexpr std::size_t mostSearched = 4096;
        std::vector<InstructionIndex> found;
        std::set<InstructionIndex> seen;
        for (std::deque<InstructionIndex> open{from}; !open.empty() && seen.size() < mostSearched; open.pop_front()) {
            const BasicBlock& block = m_flow.blockOf(open.front());
            std::vector<InstructionIndex> earlier{open.front() - 1};
            if (open.front() == block.first)
                earlier = mapped<InstructionIndex>(block.predecessors,
                                                   [&](BlockIndex each) { return m_flow.blocks()[each].end - 1; });
            for (const InstructionIndex each : earlier) {
                if (!seen.insert(each).second)
                    continue;
                if (isWanted(m_code[each]))
                    found.push_back(each);
                else
                    open.push_back(each);
            }
        }
        return found;
    }

    std::vector<InstructionIndex> operationsReadBy(InstructionIndex reader, bool ofLoads) const {
        std::vector<InstructionIndex> operations;
        for (const RegisterUnit unit : m_code[reader].reads) {
            for (const InstructionIndex writer : lastBefore(
                     reader, [&](const Instruction& each) { return std::ranges::count(each.writes, unit) > 0; })) {
                const Role role = m_code[writer].role;
                const bool isShort =
                    role == Role::Lds || role == Role::ScalarMemory ||
                    isAmong(opcodeOfSass(m_code[writer].text), "MUFU S2R I2F F2I F2F POPC FLO DFMA DADD DMUL");
                if ((ofLoads ? role == Role::VectorLoad : isShort) && std::ranges::count(operations, writer) == 0)
                    operations.push_back(writer);
            }
        }
        return operations;
    }

    MeasuredWait waitAt(InstructionIndex index, bool ofLoads) const {
        MeasuredWait wait{operationAt(index), ofLoads ? "vmem_load" : "other", std::string(wait_reason::unknown),
                          m_rows[index]->hits, ofLoads ? m_rows[index]->onLoads : m_rows[index]->onLds};
        if (ofLoads && index > 0 && opcodeOfSass(m_code[index - 1].text) == "DEPBAR") {
            wait.reason = wait_reason::explicitPacket;
            for (const InstructionIndex copy :
                 lastBefore(index, [](const Instruction& each) { return opcodeOfSass(each.text) == "LDGSTS"; }))
                wait.operations.push_back(operationAt(copy));
            return wait;
        }
        const std::vector<InstructionIndex> operations = operationsReadBy(index, ofLoads);
        if (operations.empty())
            return wait;
        for (const InstructionIndex each : operations)
            wait.operations.push_back(operationAt(each));
        const InstructionIndex chief = operations.front();
        if (m_code[chief].role == Role::Lds || m_code[chief].role == Role::ScalarMemory)
            wait.counter = m_code[chief].role == Role::Lds ? "lds" : "smem";
        wait.reason = chief >= index ? wait_reason::loopCarriedFull : wait_reason::resultUsed;
        if (!m_flow.sharesLoop(index, chief))
            wait.reason = wait_reason::loopEntryFull;
        return wait;
    }

    std::vector<Instruction> m_code;
    ControlFlow m_flow;
    std::vector<const SampledInstruction*> m_rows;
};

/// The page has a part for each kernel, and with source in it, for each of that kernel's files.
class SourcePageReader {
public:
    void add(const CsvRow& row) {
        const std::string first = toLower(row.cell(0));
        if (first == "file path") {
            m_file = row.cell(1);
        } else if (isTitle(first)) {
            if (first == "kernel name" || m_kernels.empty() || m_kernels.back().first != row.cell(1))
                m_kernels.emplace_back(row.cell(1), SampledCode());
        } else if (findColumn(row, "Address") || first == "line no") {
            m_header = row;
        } else if (const std::optional<std::size_t> address = findColumn(m_header, "Address");
                   address && !m_kernels.empty()) {
            addCode(row, *address);
        }
    }

    static bool isTitle(const std::string& cell) {
        return cell == "kernel name" || cell == "function name" || cell == "file path";
    }

    MeasuredWaits finish() const {
        MeasuredWaits measured{.unit = "samples"};
        for (const auto& [name, code] : m_kernels)
            if (!code.empty())
                measured.kernels.push_back(SampledKernel(code).measure(name));
        if (measured.kernels.empty())
            fail("it has no SASS; export it with `ncu --page source --print-source cuda,sass --csv`");
        return measured;
    }

private:
    std::optional<std::uint64_t> countIn(const CsvRow& row, std::string_view title) const {
        const std::optional<std::size_t> column = findColumn(m_header, title);
        if (!column)
            return std::nullopt;
        const std::string_view cell = row.cell(*column);
        const double count = cell.empty() || cell == "-" ? 0 : parseCsvNumber(cell, true).value_or(-1);
        if (count < 0 || count > 1e15)
            fail("line {}: {} is '{}', which is not a count", row.line, title, shortened(cell, 40));
        return static_cast<std::uint64_t>(count);
    }

    std::uint64_t requiredCountIn(const CsvRow& row, std::string_view title) const {
        if (const std::optional<std::uint64_t> count = countIn(row, title))
            return *count;
        fail("line {}: there is no column {}; profile with `ncu --set full`", m_header.line, title);
    }

    /// CUDA and SASS are both titled Source, and a row has only one of them.
    std::string instructionIn(const CsvRow& row) const {
        for (std::size_t column = 0; column < m_header.cells.size(); ++column)
            if (toLower(m_header.cell(column)) == "source" && !row.cell(column).empty())
                return std::string(row.cell(column));
        fail("line {}: there is no column {}; profile with `ncu --set full`", m_header.line, "Source");
    }

    void addCode(const CsvRow& row, std::size_t column) {
        const std::optional<std::size_t> line = findColumn(m_header, "Line No");
        const std::string address = toLower(row.cell(column));
        if (line && !row.cell(*line).empty())
            m_line = row.cell(*line);
        else if (address.starts_with("0x"))
            m_kernels.back().second.try_emplace(
                addressIn(address),
                SampledInstruction{instructionIn(row), line ? m_file + ':' + m_line : "",
                                   requiredCountIn(row, "Warp Stall Sampling (All Samples)"),
                                   countIn(row, "Instructions Executed"), requiredCountIn(row, "stall_long_sb"),
                                   requiredCountIn(row, "stall_short_sb"), requiredCountIn(row, "stall_barrier")});
        else if (!address.empty() && address != "-" && address != "...")
            fail("line {}: '{}' is not an address", row.line, shortened(row.cell(column), 40));
    }

    CsvRow m_header;
    std::string m_file;
    std::string m_line;
    std::vector<std::pair<std::string, SampledCode>> m_kernels;
};

} // namespace

std::optional<MeasuredWaits> readSourcePage(std::string_view text) {
    constexpr std::size_t searchedBytes = 1 << 16;
    if (!contains(toLower(text.substr(0, searchedBytes)), "warp stall sampling"))
        return std::nullopt;
    std::optional<CsvReader> table = CsvReader::open(text, [](const CsvRow& row) {
        return row.cells.size() > 1 && SourcePageReader::isTitle(toLower(row.cell(0)));
    });
    if (!table)
        return std::nullopt;
    SourcePageReader reader;
    for (std::optional<CsvRow> row = table->header(); row; row = table->next())
        reader.add(*row);
    return reader.finish();
}

} // namespace heddle::stalls
