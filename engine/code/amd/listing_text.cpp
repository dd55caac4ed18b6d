#include "engine/code/amd/listing_text.h"

#include "engine/base/strings.h"
#include "engine/code/amd/mnemonics.h"

#include <algorithm>

namespace heddle {
namespace {

/// `v3` or `s[4:7]`, with any sign or modifier around it.
void addRegistersIn(std::string_view operand, std::vector<RegisterUnit>& units) {
    constexpr std::string_view files = "vas";
    for (std::size_t at = 0; at + 1 < operand.size(); ++at) {
        const std::size_t file = files.find(operand[at]);
        if (file == std::string_view::npos || (at > 0 && isIdentifierCharacter(operand[at - 1])))
            continue;
        const std::string_view rest = operand.substr(at + (operand[at + 1] == '[' ? 2 : 1));
        const std::vector<std::string_view> ends = split(rest.substr(0, rest.find_first_not_of("0123456789:")), ':');
        const auto first = ends.empty() ? std::nullopt : parseNumber<std::uint8_t>(ends.front());
        for (unsigned number = first.value_or(1); first && number <= parseNumber<std::uint8_t>(ends.back()).value_or(0);
             ++number)
            units.push_back(static_cast<RegisterUnit>((256 * file) + number));
    }
}

std::uint32_t lastNumberIn(std::string_view text) {
    return static_cast<std::uint32_t>(std::strtol(std::string(text.substr(text.rfind(' ') + 1)).c_str(), nullptr, 0));
}

std::vector<CounterWait> waitsSpelledIn(std::string_view text, std::string_view mnemonic, CounterScheme scheme) {
    if (!contains(text, "("))
        return decodeWait(mnemonic, lastNumberIn(text), scheme);
    std::vector<CounterWait> waits;
    for (const IsaCounter counter : {IsaCounter::Vm, IsaCounter::Exp, IsaCounter::Lgkm})
        if (const std::size_t at = text.find(namesOf(counter).at(static_cast<std::size_t>(counter)));
            at != std::string_view::npos) {
            const std::string_view rest = text.substr(text.find('(', at) + 1);
            waits.push_back({counter, parseNumber<std::uint8_t>(rest.substr(0, rest.find(')'))).value_or(0)});
        }
    return waits;
}

bool hasResult(std::string_view text, std::string_view mnemonic) {
    const auto hasWord = [&](std::string_view words) {
        return std::ranges::any_of(split(mnemonic, '_'), [&](std::string_view word) { return isAmong(word, words); });
    };
    if (hasWord("lds") || text.ends_with(" lds") || mnemonic.starts_with("s_cmp"))
        return false;
    if (hasWord("atomic"))
        return containsWord(text, "glc") || containsWord(text, "sc0") || contains(text, "RETURN");
    if (mnemonic.starts_with("ds_"))
        return contains(mnemonic, "read") || hasWord("load rtn permute bpermute swizzle");
    return !hasWord("store");
}

} // namespace

CounterScheme counterSchemeOfListing(const std::vector<Instruction>& code) {
    const auto has = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(code, [&](const Instruction& each) {
            return std::ranges::any_of(marks, [&](std::string_view mark) { return contains(each.text, mark); });
        });
    };
    if (has({"s_wait_kmcnt", "s_wait_loadcnt"}))
        return CounterScheme::Gfx12;
    if (has({"s_load_b", "s_delay_alu"}))
        return CounterScheme::Gfx11;
    return has({"s_waitcnt_vscnt", "s_clause", "_nc_u32"}) ? CounterScheme::Gfx10 : CounterScheme::Gfx9;
}

void describeAmdListing(std::vector<Instruction>& code, CounterScheme scheme) {
    for (Instruction& instruction : code) {
        const std::string_view text = instruction.text;
        const std::string_view mnemonic = text.substr(0, text.find(' '));
        const bool writes = hasResult(text, mnemonic);
        instruction.role = roleOf({.mnemonic = mnemonic, .hasResult = writes});
        instruction.flow = flowOf(mnemonic);
        if (instruction.role == Role::Wait)
            instruction.waits = waitsSpelledIn(text, mnemonic, scheme);
        const std::string_view operands = text.substr(mnemonic.size());
        const std::size_t firstRead = writes ? std::min(operands.find(','), operands.size()) : 0;
        addRegistersIn(operands.substr(0, firstRead), instruction.writes);
        // These add to their result.
        addRegistersIn(operands.substr(contains(mnemonic, "mac_") ? 0 : firstRead), instruction.reads);
        std::ranges::sort(instruction.reads);
        std::ranges::sort(instruction.writes);
        if (instruction.flow != Flow::Branch && instruction.flow != Flow::ConditionalBranch)
            continue;
        const std::int64_t goal =
            instruction.offset + (std::int64_t{4} * (1 + static_cast<std::int16_t>(lastNumberIn(text))));
        const auto target =
            std::ranges::lower_bound(code, goal, {}, [](const Instruction& each) { return std::int64_t{each.offset}; });
        if (target != code.end() && target->offset == goal)
            instruction.target = static_cast<InstructionIndex>(target - code.begin());
    }
}

} // namespace heddle
