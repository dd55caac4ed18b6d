#pragma once

#include "engine/code/isa/control_flow.h"

namespace heddle {

/// The undecoded machine code of a kernel, or of a function that kernels call.
struct FunctionCode {
    std::string symbol;
    std::uint64_t address = 0;
    std::string_view bytes;
    std::uint64_t section = 0;
};

/// Turns one processor's machine code into instructions. Each vendor implements it, and one object serves one thread.
class Decoder {
public:
    virtual ~Decoder() = default;

    /// Branches name their targets `L1`, `L2` and so on, in order of address.
    virtual std::vector<Instruction> decode(const FunctionCode& function) const = 0;
    /// How many vector registers hold a value that may yet be read, at each instruction.
    virtual std::vector<std::uint32_t> liveRegisters(const std::vector<Instruction>& code, const ControlFlow& flow,
                                                     bool isKernel) const = 0;
    /// A digest of the code that leaves out addresses, which move when other code changes.
    virtual std::string digestWithoutAddresses(const std::vector<Instruction>& code) const = 0;
};

} // namespace heddle
