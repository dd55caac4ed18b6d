// The entry of libheddle-native.so: optimises and compiles a kernel's module, keeps the result in the cache, and loads
// it.

#include "engine/base/error.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/run/native/kernel_emitter.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/ExecutionEngine/Orc/CompileUtils.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>

#include <llvm/MC/MCSubtargetInfo.h>
#include <mutex>

namespace heddle::executor::native {
namespace {

/// The ranges of loops' counters, which prove bounds, are found before the coroutine is split.
constexpr const char* passes =
    "coro-early,function(early-cse,instcombine<no-verify-fixpoint>,simplifycfg,loop(indvars),correlated-propagation,"
    "simplifycfg,early-cse,instcombine<no-verify-fixpoint>,adce),cgscc(coro-split),coro-cleanup,function(early-cse,"
    "simplifycfg)";

struct TooCostly : std::exception {
    explicit TooCostly(double needed) : seconds(needed) {}

    double seconds;
};

void check(llvm::Error error) {
    if (error)
        throw Error(llvm::toString(std::move(error)));
}

template <typename Value> Value checked(llvm::Expected<Value> value) {
    check(value.takeError());
    return std::forward<Value>(*value);
}

llvm::orc::LLJIT& jit() {
    // It is never destroyed, since a program may launch kernels while it exits.
    static llvm::orc::LLJIT* const instance = [] {
        llvm::InitializeNativeTarget();
        llvm::InitializeNativeTargetAsmPrinter();
        return checked(llvm::orc::LLJITBuilder().setPlatformSetUp(llvm::orc::setUpInactivePlatform).create()).release();
    }();
    return *instance;
}

std::unique_ptr<llvm::TargetMachine> machineFor(const std::string& processor) {
    llvm::orc::JITTargetMachineBuilder builder = checked(llvm::orc::JITTargetMachineBuilder::detectHost());
    if (!processor.empty() && processor != "native") {
        if (!checked(builder.createTargetMachine())->getMCSubtargetInfo()->isCPUStringValid(processor))
            throw Error("HEDDLE_NATIVE_CPU names no processor that LLVM knows: " + processor);
        builder.setCPU(processor).setFeatures("");
    }
    builder.getOptions().AllowFPOpFusion = llvm::FPOpFusion::Strict;
    return checked(
        builder.setRelocationModel(llvm::Reloc::PIC_).setCodeModel(llvm::CodeModel::Small).createTargetMachine());
}

void optimise(llvm::Module& module, llvm::TargetMachine& machine) {
    llvm::LoopAnalysisManager ofLoops;
    llvm::FunctionAnalysisManager ofFunctions;
    llvm::CGSCCAnalysisManager ofCalls;
    llvm::ModuleAnalysisManager ofModules;
    llvm::PassBuilder builder(&machine);
    builder.registerModuleAnalyses(ofModules);
    builder.registerCGSCCAnalyses(ofCalls);
    builder.registerFunctionAnalyses(ofFunctions);
    builder.registerLoopAnalyses(ofLoops);
    builder.crossRegisterProxies(ofLoops, ofFunctions, ofCalls, ofModules);
    llvm::ModulePassManager manager;
    check(builder.parsePassPipeline(manager, passes));
    manager.run(module, ofModules);
}

double secondsToCompile(const llvm::Module& module) {
    constexpr double secondsToStart = 0.015;
    constexpr double secondsOfInstruction = 50e-6;
    return secondsToStart + (secondsOfInstruction * module.getInstructionCount());
}

std::string objectOf(llvm::Module& module, const NativeRequest& request) {
    const std::unique_ptr<llvm::TargetMachine> machine = machineFor(request.processor);
    module.setDataLayout(machine->createDataLayout());
    module.setTargetTriple(machine->getTargetTriple());
    std::string bitcode;
    llvm::raw_string_ostream stream(bitcode);
    llvm::WriteBitcodeToFile(module, stream);
    const auto compile = [&] {
        if (const double seconds = secondsToCompile(module); seconds > request.secondsToSpare)
            throw TooCostly(seconds);
        std::string complaints;
        if (llvm::raw_string_ostream out(complaints); llvm::verifyModule(module, &out))
            throw Error(complaints);
        optimise(module, *machine);
        return checked(llvm::orc::SimpleCompiler(*machine)(module))->getBuffer().str();
    };
    return remembered({bitcode, machine->getTargetCPU().str(), machine->getTargetFeatureString().str(), passes,
                       LLVM_VERSION_STRING, HEDDLE_VERSION},
                      compile, RememberedKind::Code);
}

std::unique_ptr<NativeKernel> compileKernel(const NativeRequest& request) {
    const std::optional<std::vector<BlockFlow>> flow = flowOf(request);
    if (!flow)
        return nullptr;
    llvm::orc::LLJIT& loader = jit();
    llvm::LLVMContext context;
    llvm::Module module("kernel", context);
    KernelCode code;
    emitKernel(module, request, *flow, code);
    const std::string object = objectOf(module, request);

    static std::atomic<std::uint64_t> count = 0;
    llvm::orc::JITDylib& library = checked(loader.createJITDylib(std::to_string(count++)));
    check(loader.addObjectFile(library, llvm::MemoryBuffer::getMemBufferCopy(object)));
    code.enter = checked(loader.lookup(library, enterSymbol)).toPtr<decltype(code.enter)>();
    code.resume = checked(loader.lookup(library, resumeSymbol)).toPtr<decltype(code.resume)>();
    return makeKernel(request.kernel, std::move(code));
}

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the executor finds it with dlsym.
[[gnu::visibility("default")]] void compileNatively(const NativeRequest& request,
                                                    NativeAnswer& answer) asm(HEDDLE_NATIVE_COMPILER);

void compileNatively(const NativeRequest& request, NativeAnswer& answer) {
    try {
        answer.kernel = compileKernel(request);
    } catch (const TooCostly& refusal) {
        answer.secondsNeeded = refusal.seconds;
    } catch (const std::exception& error) {
        answer.error = error.what();
    }
}

// NOLINTEND(misc-use-internal-linkage)

} // namespace heddle::executor::native
