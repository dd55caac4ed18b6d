#pragma once

#include "engine/isa/code_object.h"
#include "engine/isa/instruction.h"
#include "engine/target/target.h"

namespace heddle {

/// Decodes machine code with LLVM's MC layer. One object serves one thread.
class Disassembler {
public:
    Disassembler(const Target& target, std::uint32_t waveSize);
    ~Disassembler();
    Disassembler(const Disassembler&) = delete;
    Disassembler& operator=(const Disassembler&) = delete;

    /// Branches name their targets `L1`, `L2` and so on, in order of address.
    std::vector<Instruction> decode(const FunctionCode& function) const;

private:
    struct Machine;
    std::unique_ptr<Machine> m_machine;
};

} // namespace heddle
