#pragma once

#include "engine/code/amd/code_object.h"
#include "engine/code/isa/instruction.h"
#include "engine/target/target.h"

namespace heddle {

std::optional<CounterScheme> counterSchemeOf(std::string_view processor);

/// Decodes machine code with LLVM's MC layer. One object serves one thread.
class Disassembler {
public:
    /// Whether LLVM can decode that processor's code, be it one of Heddle's targets or not.
    static bool knows(std::string_view processor);

    Disassembler(std::string_view processor, std::uint32_t waveSize);
    ~Disassembler();
    Disassembler(const Disassembler&) = delete;
    Disassembler& operator=(const Disassembler&) = delete;

    /// Branches name their targets `L1`, `L2` and so on, in order of address.
    std::vector<Instruction> decode(const FunctionCode& function) const;

    /// Absent if Heddle does not know the processor's. Waits then name no counters.
    std::optional<CounterScheme> counters() const;
    /// As countLiveRegisters takes them.
    std::span<const std::uint16_t> vectorHalves() const;

private:
    struct Machine;
    std::unique_ptr<Machine> m_machine;
};

} // namespace heddle
