#pragma once

#include "engine/code/isa/instruction.h"
#include "engine/target/target.h"

namespace heddle {

/// What LLVM's instruction table says of an opcode.
struct OpcodeFacts {
    std::string_view mnemonic;
    bool mayLoad = false;
    bool mayStore = false;
    bool hasResult = false;
};

/// Goes by the mnemonic's first word, which names the encoding, and by the table's flags.
Role roleOf(const OpcodeFacts& opcode);

Flow flowOf(std::string_view mnemonic);

/// The counters that a wait instruction names. Those that it leaves at their maximum are not listed.
std::vector<CounterWait> decodeWait(std::string_view mnemonic, std::uint32_t immediate, CounterScheme scheme);

constexpr auto namesOf(IsaCounter /*counter*/) {
    return std::to_array<std::string_view>(
        {"vmcnt", "vscnt", "lgkmcnt", "expcnt", "loadcnt", "storecnt", "samplecnt", "bvhcnt", "dscnt", "kmcnt"});
}

} // namespace heddle
