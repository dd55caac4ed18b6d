#include "engine/code/nvidia/ptx_expansions.h"

#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/compile/back_end.h"

#include <set>

namespace heddle {
namespace {

std::string withItsOwnLines(std::string_view ptx, const std::set<std::uint32_t>& linesOfInstructions) {
    std::string tagged;
    std::uint32_t number = 0;
    for (const std::string_view line : splitLines(ptx)) {
        if (linesOfInstructions.contains(++number))
            tagged += fmt::format(".loc 1 {} 0\n", number);
        if (const std::string_view text = trim(line); !isAmong(text.substr(0, text.find_first_of(" \t")), ".loc .file"))
            tagged.append(line) += '\n';
    }
    return tagged + ".file 1 \"kernels.ptx\"\n";
}

} // namespace

PtxTrace::PtxTrace(const CompileRequest& request, const Compiled& compiled, const Path& nvdisasm,
                   const std::stop_token& stop) {
    std::set<std::uint32_t> lines;
    const ptx::Module code = ptx::parse(compiled.ptx);
    for (const ptx::Function& function : code.functions) {
        for (const ptx::Statement& statement : function.body) {
            if (statement.opcode.empty() || !lines.insert(statement.line).second)
                continue;
            m_kinds[function.name][statement.line] = statement.mnemonic();
            if (compiled.triton)
                m_places[statement.line] = code.locations.at(statement.location);
        }
    }
    Compiled tagged{.ptx = withItsOwnLines(compiled.ptx, lines), .toolchain = compiled.toolchain};
    CompileRequest again = request;
    again.options = compiled.options;
    assemblePtx(tagged, again, stop);
    m_code = disassemble(nvdisasm, tagged.bytes, stop, LiveRegisters::Skipped);
    m_cubin = std::move(tagged.bytes);
}

std::vector<Expansion> PtxTrace::expansionsOf(const Listing& listing) const {
    const auto traced = m_code.find(listing.name.symbol);
    const auto kinds = m_kinds.find(listing.name.symbol);
    if (traced == m_code.end() || kinds == m_kinds.end() ||
        !std::ranges::equal(traced->second.code, listing.instructions, {}, &Instruction::text,
                            &ListedInstruction::text))
        return {};
    std::map<std::uint32_t, std::vector<std::uint32_t>>
        sourceLines; // One for each instruction that a line of PTX became.
    // Behind the last exit lie subroutines, such as the rare cases of a division, whose lines mean nothing.
    std::size_t own = listing.instructions.size();
    while (own > 0 && listing.instructions[own - 1].mnemonic() != "EXIT")
        --own;
    for (std::size_t i = 0; i < own; ++i)
        sourceLines[traced->second.code[i].line].push_back(listing.instructions[i].line);
    std::map<std::string, Expansion> byKind;
    for (const auto& [line, kind] : kinds->second) {
        const std::vector<std::uint32_t>& made = sourceLines[line];
        Expansion& row = byKind.try_emplace(kind, Expansion{listing.name.function, kind}).first->second;
        row.selected = row.selected.value_or(0) + 1;
        row.emitted = row.emitted.value_or(0) + made.size();
        if (made.size() > row.mostEmitted.value_or(0)) {
            row.mostEmitted = made.size();
            row.line = made.front();
        }
    }
    std::vector<Expansion> rows;
    for (auto& [kind, row] : byKind)
        if (row.mostEmitted)
            rows.push_back(std::move(row));
    stableSort(rows, std::greater(), &Expansion::emitted);
    return rows;
}

void PtxTrace::addLinesOfCallers(SassFunction& function, const std::string& symbol, const std::string& file) const {
    const auto traced = m_code.find(symbol);
    if (traced == m_code.end() ||
        !std::ranges::equal(traced->second.code, function.code, {}, &Instruction::text, &Instruction::text))
        return;
    for (std::size_t i = 0; i < function.code.size(); ++i)
        if (const auto places = m_places.find(traced->second.code[i].line); places != m_places.end())
            for (const ptx::SourcePlace& place : places->second)
                if (function.code[i].line == 0 && Path(place.file).filename() == file)
                    function.code[i].line = place.line;
}

std::map<std::uint32_t, std::set<std::string>> PtxTrace::mnemonicsByLine() const {
    std::map<std::uint32_t, std::set<std::string>> mnemonics;
    for (const auto& [symbol, function] : m_code) {
        for (const Instruction& instruction : function.code) {
            const std::string_view rest =
                std::string_view(instruction.text).substr(instruction.text.find(opcodeOfSass(instruction.text)));
            mnemonics[instruction.line].emplace(rest.substr(0, rest.find(' ')));
        }
    }
    return mnemonics;
}

} // namespace heddle
