#include "engine/lower/nvidia/ptx_lowering.h"

#include "engine/lower/nvidia/program_translator.h"

namespace heddle {
namespace {

/// Notes how many axes of the thread's and the block's index the kernel reads.
void addAxes(KernelSignature& kernel, const std::set<std::string>& names) {
    for (const auto& [axis, count] : {std::pair(".y", 2U), {".z", 3U}}) {
        kernel.threadAxes = names.contains(std::string("%tid") + axis) ? count : kernel.threadAxes;
        kernel.blockAxes = names.contains(std::string("%ctaid") + axis) ? count : kernel.blockAxes;
    }
}

Extent extentOf(std::vector<std::uint64_t> numbers) {
    numbers.resize(3, 1);
    return {static_cast<std::uint32_t>(numbers[0]), static_cast<std::uint32_t>(numbers[1]),
            static_cast<std::uint32_t>(numbers[2])};
}

} // namespace

void PtxLowering::attach(KernelModule& module, std::string text, ptx::Module code,
                         std::vector<executor::Variable> described) {
    for (KernelSignature& kernel : module.kernels) {
        const ptx::Function* function = code.findFunction(kernel.name.symbol);
        if (function == nullptr)
            fail("the PTX has no kernel {}", kernel.name.name);
        const std::set<std::string> names = ptx::namesReachedFrom(code, *function);
        addAxes(kernel, names);
        if (const auto most = function->directives.find("maxntid"); most != function->directives.end())
            kernel.maxBlockSize = static_cast<std::uint32_t>(volumeOf(extentOf(most->second)));
        if (const auto required = function->directives.find("reqntid"); required != function->directives.end())
            kernel.requiredBlock = extentOf(required->second);
        for (const ptx::Variable& variable : code.variables)
            if (variable.space == ptx::StateSpace::Shared && variable.isExternal && names.contains(variable.name))
                module.usersOfDynamicLds.insert(kernel.name.symbol);
    }
    for (const ptx::Function& function : code.functions)
        module.canWaitOnMemory = module.canWaitOnMemory || std::ranges::any_of(function.body, ptx::mayWaitOnMemory);
    module.lowering = std::make_shared<const PtxLowering>(std::move(text), std::move(code), std::move(described));
}

/// The rules that need more than a report and a profile have nothing to go by in PTX.
std::map<std::string, KernelFacts> PtxLowering::facts(const KernelModule& module) const {
    std::map<std::string, KernelFacts> all;
    for (const KernelSignature& kernel : module.kernels)
        all[kernel.name.symbol].tellsThreadsApart = true;
    return all;
}

LoweredKernels PtxLowering::translate(const KernelModule& module, const std::vector<std::string>& symbols,
                                      const LoweringOptions& options) const {
    LoweredKernels lowered;
    std::optional<ptx::MachineAccesses> machine;
    try {
        if (options.profiled && !m_text.empty())
            machine = ptx::MachineAccesses::trace(module, m_text, options.stop);
    } catch (const CompileError& error) {
        lowered.notes.push_back(phrase("A real {} GPU would not run this code: {}", module.options.processor(),
                                       error.diagnostics().front().message));
    }
    lowered.program = withPlace(phrase("the PTX of {}", module.sourceName), [&] {
        return ptx::ProgramTranslator(m_code, m_described, module, machine ? &*machine : nullptr)
            .translate(symbols, options);
    });
    return lowered;
}

} // namespace heddle
