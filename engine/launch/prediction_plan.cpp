#include "engine/launch/prediction_plan.h"

#include "engine/code/nvidia/ptx_reader.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/launch/device_code.h"
#include "engine/lower/nvidia/ptx_lowering.h"
#include "engine/target/product.h"

namespace heddle {
namespace {

/// A module keeps what it has lowered, and a baseline is predicted again after every edit.
std::shared_ptr<const KernelModule> moduleOfMachineCode(const KernelModule& standIn,
                                                        const std::shared_ptr<const Compiled>& code) {
    constexpr std::size_t mostKept = 4;
    static std::mutex mutex;
    static std::deque<std::pair<std::shared_ptr<const Compiled>, std::shared_ptr<const KernelModule>>> recent;
    const std::scoped_lock lock(mutex);
    for (const auto& [earlier, module] : recent)
        if (earlier == code)
            return module;
    KernelModule module = standIn;
    module.kernels.clear();
    module.options = code->options;
    PtxLowering::attach(module, code->ptx, ptx::parse(code->ptx), {});
    recent.emplace_front(code, std::make_shared<const KernelModule>(std::move(module)));
    recent.resize(std::min(recent.size(), mostKept));
    return recent.front().second;
}

/// The executor checks a plain kernel for NVIDIA by way of AMD's IR, which knows nothing of what ptxas makes.
executor::Program programOfPtx(const Chain& chain, const CompiledExperiment& subject, const std::stop_token& stop) {
    const std::vector<std::string> declared = kernelSymbolsOfPtx(subject.code->ptx);
    std::map<std::string, std::string> symbols;
    for (const JobLaunch& launch : chain.launches)
        symbols[symbolInPtx(launch.symbol, declared)] = launch.symbol;
    std::vector<std::string> wanted;
    wanted.reserve(symbols.size());
    for (const auto& [inPtx, own] : symbols)
        wanted.push_back(inPtx);
    const std::shared_ptr<const KernelModule> module = moduleOfMachineCode(*subject.module, subject.code);
    const Residence behindBuffers{executor::firstVariableRegion + chain.program.globals.size() + chain.buffers.size()};
    executor::Program program =
        module->lowering->lower(*module, wanted, {.profiled = true, .stop = stop, .residence = behindBuffers}).program;
    for (executor::Function& function : program.functions)
        if (const auto renamed = symbols.find(function.symbol); renamed != symbols.end() && program.profile) {
            std::map<std::string, MachineKernel>& kernels = program.profile->machine.kernels;
            if (auto kernel = kernels.extract(function.symbol))
                kernels[renamed->second] = kernel.mapped();
            function.symbol = renamed->second;
        }
    return program;
}

} // namespace

void planPrediction(Chain& chain, const CompiledExperiment& subject, const std::stop_token& stop) {
    const KernelModule& module = *subject.module;
    const CompileOptions& options = subject.experiment.options;
    PredictionPlan plan{options.calibration.empty() ? std::string(productOf(*module.target, options.gpu).name)
                                                    : options.calibration};
    try {
        if (module.target->vendor == Vendor::Nvidia &&
            (!chain.program.profile || chain.program.profile->machine.kernels.empty())) {
            if (!subject.code || subject.code->ptx.empty() || !findDisassembler(stop))
                fail("the kernel's machine code is unknown; reading it needs a CUDA toolkit and nvdisasm");
            plan.program = programOfPtx(chain, subject, stop);
        }
        chain.prediction = std::move(plan);
    } catch (const Error& error) {
        chain.origin.notes.push_back(
            phrase("No time is predicted for {}: {}.", module.sourceName, firstLineOf(error.message())));
    }
}

} // namespace heddle
