#pragma once

#include "engine/lower/module/lowering.h"

namespace llvm {
class Module;
} // namespace llvm

namespace heddle {

/// The kernels and variables of any vendor's IR, with no lowering yet.
KernelModule describeKernelsOfIr(const CompileRequest& request, const Compiled& compiled, const llvm::Module& module);

/// Lowers the LLVM IR that clang makes for AMD's targets.
class AmdLowering final : public Lowering {
public:
    /// `plainBitcode` is the same code before any optimisation, for the checking build. It may be empty.
    AmdLowering(std::string bitcode, std::string plainBitcode)
        : m_bitcode(std::move(bitcode)), m_plainBitcode(std::move(plainBitcode)) {}

    std::map<std::string, KernelFacts> facts(const KernelModule& module) const override;
    std::function<void(CompileReport&)> traceExpansions(const KernelModule& module,
                                                        const std::stop_token& stop) const override;

private:
    LoweredKernels translate(const KernelModule& module, const std::vector<std::string>& symbols,
                             const LoweringOptions& options) const override;

    std::string m_bitcode;
    std::string m_plainBitcode;
};

/// Reads the signatures of the kernels from the request's executor bitcode, and gives the module an AmdLowering.
KernelModule describeAmdModule(const CompileRequest& request, const Compiled& compiled, std::string plainBitcode = {});

Message noteOfNoSearch(const Error& error);

} // namespace heddle
