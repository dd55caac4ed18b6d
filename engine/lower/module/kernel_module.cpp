#include "engine/lower/module/kernel_module.h"

#include "engine/compile/bitcode.h"
#include "engine/compile/names/instantiation.h"
#include "engine/compile/source/lane_assumptions.h"
#include "engine/lower/amd/debug_types.h"
#include "engine/lower/amd/lds_arrays.h"
#include "engine/lower/amd/program_builder.h"

#include "engine/lower/amd/checking_build.h"
#include "engine/lower/amd/memory_traits.h"
#include "engine/lower/amd/source_files.h"
#include "engine/base/strings.h"
#include <future>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LLVMContext.h>

namespace heddle {
namespace {

std::vector<KernelName> namesOf(const std::vector<KernelSignature>& kernels) {
    std::vector<KernelName> names;
    names.reserve(kernels.size());
    for (const KernelSignature& kernel : kernels)
        names.push_back(kernel.name);
    return names;
}

std::string noteOfNoSearch(const Error& error) {
    return fmt::format("No races were searched for, because the checking build failed: {}",
                       splitLines(error.what()).front());
}

} // namespace

const KernelSignature& KernelModule::kernel(std::string_view name) const {
    if (const auto refused = std::ranges::find(refusedKernels, name, &RefusedKernel::name);
        refused != refusedKernels.end())
        fail("the kernel {} cannot run: {}", name, refused->reason);
    return kernels[withPlace(sourceName, [&] { return heddle::findKernel(namesOf(kernels), name); })];
}

const KernelSignature* KernelModule::findKernel(std::string_view name) const {
    const std::vector<std::size_t> matches = matchKernels(namesOf(kernels), name);
    return matches.size() == 1 ? &kernels[matches.front()] : nullptr;
}

const KernelSignature* KernelModule::counterpartOf(const KernelName& name) const {
    const KernelSignature* same = findKernel(name.symbol);
    return same != nullptr ? same : findKernel(name.name);
}

KernelModule describeModule(const CompileRequest& request, Compiled compiled) {
    const Target& target = requireTarget(request.options.target);
    KernelModule result{.sourceName = request.source.name(),
                        .sourceText = request.source.text,
                        .bitcode = std::move(compiled.bytes),
                        .target = &target,
                        .waveSize = compiled.options.waveSize.value_or(target.waveSize.value),
                        .options = compiled.options,
                        .settings = request.settings,
                        .compiler = compiled.toolchain.digest,
                        .compilerName = compiled.toolchain.version,
                        .refusedKernels = compiled.refusedKernels};
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(result.bitcode, context);
    std::vector<std::string> symbols;
    for (const llvm::GlobalValue& value : module->global_values())
        symbols.push_back(value.getName().str());
    std::vector<std::string> kernelSymbols;
    for (const llvm::Function& function : *module) {
        if (function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL && !function.isDeclaration() &&
            !compiled.refuses(function.getName())) {
            kernelSymbols.push_back(function.getName().str());
            result.kernels.push_back(lower::signatureOf(function));
            result.kernels.back().sourceFile = lower::headerOf(function, result.sourceName);
        }
    }
    const std::vector<KernelName> names =
        nameKernels(kernelSymbols, resolveInstantiations(request.options.instantiations, symbols));
    for (std::size_t i = 0; i < names.size(); ++i)
        result.kernels[i].name = names[i];
    for (const llvm::GlobalVariable& variable : module->globals())
        if (variable.isExternallyInitialized())
            result.variables.push_back(lower::describeVariable(variable));
    if (const std::string places = placesThatAssume32Lanes(compiled.diagnostics); !places.empty())
        result.notes.push_back(
            fmt::format("A wave of {} has 64 lanes, and the source assumes 32 lanes at {}.", target.name, places));
    result.usersOfDynamicLds = lower::usersOfDynamicLds(*module);
    result.canWaitOnMemory = lower::canWaitOnMemory(*module);
    for (const auto& [header, digest] : compiled.userHeaders)
        result.userHeaders.insert(header.lexically_normal());
    if (result.waveSize > target.permuteLanes.value && module->getFunction("llvm.amdgcn.ds.bpermute") != nullptr)
        result.notes.push_back(fmt::format(
            "On {} a shuffle reaches only the {} lanes of its own half of a wave. The executor does the same.",
            target.name, target.permuteLanes.value));
    return result;
}

KernelModule compileModuleToRead(const CompileRequest& request, const std::stop_token& stop) {
    Compiled compiled = compile(request, Artifact::ExecutorBitcode, stop);
    const std::string firstCompiler = compiled.toolchain.version;
    try {
        return describeModule(request, std::move(compiled));
    } catch (const UnreadableIr& unreadable) {
        CompileRequest fallback = request;
        fallback.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
        KernelModule module = describeModule(fallback, compile(fallback, Artifact::ExecutorBitcode, stop));
        module.notes.push_back(fmt::format("The IR of {} cannot be read ({}), so the executor runs that of {}.",
                                           firstCompiler, unreadable.what(), module.compilerName));
        return module;
    }
}

KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop) {
    // The checking build is made by the distribution's LLVM, which must be able to read it.
    CompileRequest checked = request;
    checked.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
    std::future<Compiled> plain =
        std::async(std::launch::async, [&] { return compile(checked, Artifact::PlainBitcode, stop); });
    KernelModule module = compileModuleToRead(request, stop);
    try {
        module.plainBitcode = plain.get().bytes;
    } catch (const Error& error) {
        module.notes.push_back(noteOfNoSearch(error));
    }
    return module;
}

LoweredKernels lowerKernels(const KernelModule& module, const std::vector<std::string>& symbols,
                            const LoweringOptions& options) {
    std::future<std::string> building;
    if (options.profiled && !module.plainBitcode.empty())
        building =
            std::async(std::launch::async, [&] { return lower::buildForChecking(module, symbols, options.stop); });
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> parsed = parseBitcode(module.bitcode, context);
    std::optional<lower::ProbePlacer> planner;
    if (options.profiled)
        planner.emplace(*parsed, module, symbols, options.realCode, options.stop);
    LoweredKernels lowered;
    std::string checkingBitcode;
    std::unique_ptr<llvm::Module> checking;
    try {
        if (building.valid())
            checking = parseBitcode(checkingBitcode = building.get(), context);
    } catch (const Error& error) {
        lowered.notes.push_back(noteOfNoSearch(error));
    }
    lowered.program =
        lower::ProgramBuilder(*parsed, module, planner ? &*planner : nullptr).build(symbols, checking.get());
    return lowered;
}

} // namespace heddle
