#pragma once

#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/lower/module/lowering.h"

namespace heddle {

/// Translates PTX for the executor, whichever compiler it is from.
class PtxLowering : public Lowering {
public:
    /// `described` has what the source says of variables and PTX does not, such as their names and types.
    PtxLowering(std::string text, ptx::Module code, std::vector<executor::Variable> described)
        : m_text(std::move(text)), m_code(std::move(code)), m_described(std::move(described)) {}

    /// Adds to a module what its PTX shows, and makes this its lowering. `text` is empty if no one text has all of
    /// `code`.
    static void attach(KernelModule& module, std::string text, ptx::Module code,
                       std::vector<executor::Variable> described);

    std::map<std::string, KernelFacts> facts(const KernelModule& module) const override;

    std::function<void(CompileReport&)> traceExpansions(const KernelModule& /*module*/,
                                                        const std::stop_token& /*stop*/) const override {
        return nullptr;
    }

private:
    LoweredKernels translate(const KernelModule& module, const std::vector<std::string>& symbols,
                             const LoweringOptions& options) const override;

    std::string m_text;
    ptx::Module m_code;
    std::vector<executor::Variable> m_described;
};

} // namespace heddle
