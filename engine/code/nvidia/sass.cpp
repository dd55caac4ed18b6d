#include "engine/code/nvidia/sass.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/code/nvidia/text_between.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace heddle {
namespace {

std::optional<std::uint64_t> hexadecimal(std::string_view digits) {
    std::uint64_t value = 0;
    const char* const last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, value, 16);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

/// An instruction's line starts with its address, as in `/*01a0*/`.
std::optional<std::uint64_t> addressOf(std::string_view line) {
    return line.starts_with("/*") ? hexadecimal(textBetween(line, "/*", "*")) : std::nullopt;
}

bool opensSection(std::string_view line) {
    return line.starts_with(".section\t") || line.starts_with(".section ");
}

std::string_view sectionOpenedBy(std::string_view line) {
    return opensSection(line) ? textBetween(line, ".text.", ",") : "";
}

std::string_view withoutGuard(std::string_view instruction) {
    return instruction.starts_with('@') ? trim(instruction.substr(std::min(instruction.find(' '), instruction.size())))
                                        : instruction;
}

ScoreboardUse scoreboardsOf(std::uint64_t upperHalf) {
    const auto board = [&](unsigned firstBit) {
        const auto number = static_cast<std::uint8_t>((upperHalf >> firstBit) & 7);
        return number < scoreboardCount ? std::optional(number) : std::nullopt;
    };
    return {board(46), board(49), static_cast<std::uint8_t>((upperHalf >> 52) & 63),
            static_cast<std::uint8_t>((upperHalf >> 41) & 15)};
}

/// How many registers a load fills.
unsigned registersLoadedBy(std::string_view mnemonic) {
    if (contains(mnemonic, ".128") || (mnemonic.starts_with("LDSM") && mnemonic.ends_with(".4")))
        return 4;
    return contains(mnemonic, "64") || (mnemonic.starts_with("LDSM") && mnemonic.ends_with(".2")) ? 2 : 1;
}

/// The text names only the first register of a group, so these lists can lack the others. They only serve to choose
/// which of several awaited operations to show first.
void findRegisters(Instruction& instruction) {
    const std::string_view text = withoutGuard(instruction.text);
    const std::string_view mnemonic = text.substr(0, text.find(' '));
    bool mayBeResult = true;
    for (std::size_t at = mnemonic.size() + 1; at < text.size(); ++at) {
        mayBeResult = mayBeResult && text[at] != '[' && !text.substr(at).starts_with("RZ");
        if (text[at] != 'R' || isIdentifierCharacter(text[at - 1]))
            continue;
        const std::string_view rest = text.substr(at + 1);
        const auto number = parseNumber<std::uint8_t>(rest.substr(0, rest.find_first_not_of("0123456789")));
        if (!number)
            continue;
        const bool isResult = std::exchange(mayBeResult, false) && !contains(mnemonic, "SETP");
        for (unsigned i = 0; i < (isResult ? registersLoadedBy(mnemonic) : 1); ++i)
            (isResult ? instruction.writes : instruction.reads).push_back(static_cast<RegisterUnit>(*number + i));
    }
    std::ranges::sort(instruction.reads);
}

Role roleOfSass(std::string_view opcode) {
    if (isAmong(opcode, "LDG LD LDL LDGSTS LDGDEPBAR ATOM ATOMG TEX TLD TLD4 TXD SULD SUATOM"))
        return Role::VectorLoad;
    if (isAmong(opcode, "STG ST STL RED REDG SUST SURED"))
        return Role::VectorStore;
    if (isAmong(opcode, "LDS STS LDSM STSM ATOMS SHFL"))
        return Role::Lds;
    if (isAmong(opcode, "LDC LDCU ULDC"))
        return Role::ScalarMemory;
    return opcode == "BAR" ? Role::Barrier : Role::Other;
}

/// Reads one section of code.
class SassSection {
public:
    void add(std::string_view line) {
        if (line.starts_with("//## File")) {
            addPlace(line);
        } else if (const auto address = addressOf(line)) {
            const std::string_view rest = line.substr(line.find("*/") + 2);
            m_function.code.push_back({.offset = static_cast<std::uint32_t>(*address),
                                       .text = std::string(trim(rest.substr(0, rest.find(';'))))});
            m_places.push_back(m_chains.size());
            m_opensChain = true;
        } else if (const auto upperHalf =
                       line.starts_with("/* 0x") ? hexadecimal(textBetween(line, "0x", " ")) : std::nullopt) {
            m_function.scoreboards.push_back(scoreboardsOf(*upperHalf));
        } else if (line.ends_with(':')) {
            m_labels[line.substr(0, line.size() - 1)] = static_cast<InstructionIndex>(m_function.code.size());
        }
    }

    SassFunction finish(std::string_view symbol) {
        std::vector<Instruction>& code = m_function.code;
        if (m_function.scoreboards.size() != code.size())
            fail("nvdisasm's listing of {} cannot be read; Heddle reads listings for sm_70 and later",
                 symbol.substr(0, 200));
        dropPadding();
        addLines();
        for (Instruction& instruction : code) {
            describeSass(instruction);
            findFlow(instruction);
        }
        renameLabels();
        m_function.scoreboards.resize(code.size());
        m_function.live.resize(code.size());
        return std::move(m_function);
    }

private:
    struct Place {
        std::string_view file;
        std::uint32_t line = 0;
    };

    /// The places that an instruction was inlined through come one after another, innermost first.
    void addPlace(std::string_view line) {
        if (std::exchange(m_opensChain, false))
            m_chains.emplace_back();
        m_chains.back().push_back({textBetween(line, "\"", "\""),
                                   parseNumber<std::uint32_t>(textBetween(line, "\", line ", " ")).value_or(0)});
    }

    /// The outermost place of the first instruction is in the file of the kernel itself.
    void addLines() {
        if (m_chains.empty())
            return;
        const std::string_view home = m_chains.front().back().file;
        m_function.sourceFile = home;
        for (std::size_t i = 0; i < m_function.code.size(); ++i) {
            if (m_places[i] == 0)
                continue;
            const std::vector<Place>& chain = m_chains[m_places[i] - 1];
            if (const auto place = std::ranges::find(chain, home, &Place::file); place != chain.end())
                m_function.code[i].line = place->line;
        }
    }

    /// A section ends with a branch to itself, which nothing reaches, and then with no-ops.
    void dropPadding() {
        std::vector<Instruction>& code = m_function.code;
        while (!code.empty() && code.back().text == "NOP")
            code.pop_back();
        if (code.size() > 1 && code.back().text.starts_with("BRA ") &&
            labelled(textBetween(code.back().text, "`(", ")")) == code.size() - 1)
            code.pop_back();
    }

    std::optional<InstructionIndex> labelled(std::string_view label) const {
        const auto found = m_labels.find(label);
        return found != m_labels.end() && found->second < m_function.code.size() ? std::optional(found->second)
                                                                                 : std::nullopt;
    }

    void findFlow(Instruction& instruction) const {
        const std::string_view text = instruction.text;
        const std::string_view opcode = opcodeOfSass(text);
        if (isAmong(opcode, "EXIT RET")) {
            const Flow ending = opcode == "RET" ? Flow::Return : Flow::EndProgram;
            instruction.flow = text.starts_with('@') ? Flow::ConditionalBranch : ending;
        } else if (isAmong(opcode, "BRA JMP CALL")) {
            // A subroutine of the same section is followed as if it were a branch that may not be taken.
            instruction.target = labelled(textBetween(text, "`(", ")"));
            const bool isAlwaysTaken = !text.starts_with('@') && !contains(text, ",") && opcode != "CALL";
            const Flow branch = isAlwaysTaken ? Flow::Branch : Flow::ConditionalBranch;
            instruction.flow = instruction.target ? branch : Flow::Call;
        } else if (isAmong(opcode, "BRX BRXU JMX")) {
            instruction.flow = Flow::ConditionalBranch;
            std::set<InstructionIndex> targets;
            for (const std::string_view label : split(textBetween(text, "BRANCH_TARGETS ", "\""), ','))
                if (const auto target = labelled(trim(label)))
                    targets.insert(*target);
            instruction.furtherTargets.assign(targets.begin(), targets.end());
        }
    }

    /// nvdisasm numbers labels across the whole file, so that one kernel's would change with another's code.
    void renameLabels() {
        std::map<InstructionIndex, std::size_t> numbers;
        for (const Instruction& instruction : m_function.code) {
            if (instruction.target)
                numbers[*instruction.target];
            for (const InstructionIndex target : instruction.furtherTargets)
                numbers[target];
        }
        std::size_t count = 0;
        for (auto& entry : numbers)
            entry.second = ++count;
        for (Instruction& instruction : m_function.code) {
            std::string& text = instruction.text;
            const auto at = std::min(text.find("`(.L_"), text.find("(*\""));
            if (instruction.target)
                text.replace(text.find("`("), std::string::npos, fmt::format("L{}", numbers[*instruction.target]));
            else if (at != std::string::npos)
                text.resize(text.find_last_not_of(", ", at - 1) + 1);
        }
    }

    SassFunction m_function;
    std::map<std::string_view, InstructionIndex> m_labels;
    std::vector<std::vector<Place>> m_chains;
    std::vector<std::size_t> m_places; ///< For each instruction, how many chains came before it.
    bool m_opensChain = true;
};

void addLiveRegisters(std::map<std::string, SassFunction>& functions, std::string_view lifeRanges) {
    SassFunction* function = nullptr;
    std::size_t next = 0;
    for (const std::string_view whole : splitLines(lifeRanges)) {
        const std::string_view line = trim(whole);
        if (const std::string_view symbol = sectionOpenedBy(line); !symbol.empty()) {
            const auto found = functions.find(std::string(symbol));
            function = found == functions.end() ? nullptr : &found->second;
            next = 0;
        } else if (function != nullptr && addressOf(line) && next < function->live.size()) {
            function->live[next++] = parseNumber<std::uint32_t>(trim(textBetween(line, "// |", "|"))).value_or(0);
        }
    }
}

} // namespace

void describeSass(Instruction& instruction) {
    instruction.role = roleOfSass(opcodeOfSass(instruction.text));
    findRegisters(instruction);
}

std::string_view opcodeOfSass(std::string_view instruction) {
    const std::string_view text = withoutGuard(instruction);
    return text.substr(0, text.find_first_of(". "));
}

std::map<std::string, SassFunction> readSass(std::string_view encodings, std::string_view lifeRanges) {
    std::map<std::string_view, SassSection> sections;
    SassSection* open = nullptr;
    for (const std::string_view whole : splitLines(encodings)) {
        const std::string_view line = trim(whole);
        if (opensSection(line))
            open = sectionOpenedBy(line).empty() ? nullptr : &sections[sectionOpenedBy(line)];
        else if (open != nullptr)
            open->add(line);
    }
    std::map<std::string, SassFunction> functions;
    for (auto& [symbol, section] : sections)
        functions.emplace(symbol, section.finish(symbol));
    addLiveRegisters(functions, lifeRanges);
    return functions;
}

} // namespace heddle
