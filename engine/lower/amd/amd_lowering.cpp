#include "engine/lower/amd/amd_lowering.h"

#include "engine/base/mapped.h"
#include "engine/compile/bitcode.h"
#include "engine/compile/names/instantiation.h"
#include "engine/compile/source/lane_assumptions.h"
#include "engine/lower/amd/debug_types.h"
#include "engine/lower/amd/lds_arrays.h"
#include "engine/lower/amd/program_builder.h"

#include "engine/lower/amd/checking_build.h"
#include "engine/lower/amd/memory_traits.h"
#include "engine/lower/amd/pinned_accesses.h"
#include "engine/lower/amd/source_files.h"
#include <future>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LLVMContext.h>

namespace heddle {

Message noteOfNoSearch(const Error& error) {
    return phrase("The search for races did not run, because the kernel could not be compiled with its checks: {}",
                  firstLineOf(error.message()));
}

KernelModule describeKernelsOfIr(const CompileRequest& request, const Compiled& compiled, const llvm::Module& module) {
    KernelModule result = moduleWithNoKernels(request, compiled);
    const auto symbols = mapped<std::string>(module.global_values(),
                                             [](const llvm::GlobalValue& value) { return value.getName().str(); });
    std::vector<std::string> kernelSymbols;
    for (const llvm::Function& function : module) {
        if (function.hasKernelCallingConv() && !function.isDeclaration() && !compiled.refuses(function.getName())) {
            kernelSymbols.push_back(function.getName().str());
            result.kernels.push_back(lower::signatureOf(function));
            result.kernels.back().sourceFile = lower::headerOf(function, result.sourceName);
        }
    }
    const std::vector<KernelName> names =
        nameKernels(kernelSymbols, resolveInstantiations(request.options.instantiations, symbols));
    for (std::size_t i = 0; i < names.size(); ++i)
        result.kernels[i].name = names[i];
    for (const llvm::GlobalVariable& variable : module.globals())
        if (variable.isExternallyInitialized())
            result.variables.push_back(lower::describeVariable(variable));
    return result;
}

KernelModule describeAmdModule(const CompileRequest& request, const Compiled& compiled, std::string plainBitcode) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(compiled.bytes, context);
    KernelModule result = describeKernelsOfIr(request, compiled, *module);
    const Target& target = *result.target;
    if (const Message places = placesThatAssume32Lanes(compiled.diagnostics); !places.empty())
        result.notes.push_back(
            phrase("A wave of {} has 64 lanes, and the source assumes 32 lanes at {}.", target.name, places));
    result.usersOfDynamicLds = lower::usersOfDynamicLds(*module);
    result.canWaitOnMemory = lower::canWaitOnMemory(*module);

    if (result.waveSize > target.permuteLanes.value && module->getFunction("llvm.amdgcn.ds.bpermute") != nullptr)
        result.notes.push_back(
            phrase("On {} a shuffle reaches only the {} lanes of its own half of a wave. The executor does the same.",
                   target.name, target.permuteLanes.value));
    result.lowering = std::make_shared<const AmdLowering>(compiled.bytes, std::move(plainBitcode));
    return result;
}

LoweredKernels AmdLowering::translate(const KernelModule& module, const std::vector<std::string>& symbols,
                                      const LoweringOptions& options) const {
    std::future<std::string> building;
    if (options.searched && !m_plainBitcode.empty())
        building = std::async(std::launch::async,
                              [&] { return lower::buildForChecking(m_plainBitcode, module, symbols, options.stop); });
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> parsed = parseBitcode(m_bitcode, context);
    std::optional<lower::ProbePlacer> placer;
    if (options.profiled)
        placer.emplace(*parsed, m_bitcode, module, symbols, options.realCode, options.stop);
    LoweredKernels lowered;
    std::string checkingBitcode;
    std::unique_ptr<llvm::Module> checking;
    try {
        if (building.valid()) {
            checking = parseBitcode(checkingBitcode = building.get(), context);
        } else if (options.searched && module.triton) {
            // Triton keeps no IR from before it optimises.
            checking = parseBitcode(m_bitcode, context);
            lower::markAllAccesses(*checking);
        }
    } catch (const Error& error) {
        lowered.notes.push_back(noteOfNoSearch(error));
    }
    lower::ProgramBuilder builder(*parsed, module, placer ? &*placer : nullptr);
    if (options.residence)
        builder.reside(*options.residence);
    lowered.program = builder.build(symbols, checking.get());
    return lowered;
}

} // namespace heddle
