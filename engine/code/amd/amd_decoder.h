#pragma once

#include "engine/code/isa/decoder.h"
#include "engine/target/target.h"

#include <memory>

namespace heddle {

/// Absent for a processor whose wait counters Heddle does not know.
std::optional<CounterScheme> counterSchemeOf(std::string_view processor);

/// Decodes AMD's machine code with LLVM's MC layer.
class AmdDecoder final : public Decoder {
public:
    /// Whether LLVM can decode that processor's code, be it one of Heddle's targets or not.
    static bool knows(std::string_view processor);

    AmdDecoder(std::string_view processor, std::uint32_t waveSize);
    ~AmdDecoder() override;

    std::vector<Instruction> decode(const FunctionCode& function) const override;
    std::vector<std::uint32_t> liveRegisters(const std::vector<Instruction>& code, const ControlFlow& flow,
                                             bool isKernel) const override;
    std::string digestWithoutAddresses(const std::vector<Instruction>& code) const override;

private:
    struct Machine;
    std::unique_ptr<Machine> m_machine;
};

} // namespace heddle
