#include "engine/lower/triton_module.h"

#include "engine/base/strings.h"
#include "engine/code/binary/crash_guard.h"
#include "engine/compile/bitcode.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/nvidia/ptx_lowering.h"
#include "engine/lower/nvidia/ptx_source.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/SourceMgr.h>

namespace heddle {
namespace {

/// A boolean and a float of 8 bits are each a byte to Heddle.
std::optional<ElementType> elementOfTriton(const std::string& type) {
    if (type == "i1" || type.starts_with("f8"))
        return ElementType::U8;
    return isAmong(type, "i8 i16 i32 i64 f16 bf16 f32 f64") ? std::optional(parseElementType(type)) : std::nullopt;
}

/// The code has the places of the parameters, and the TTGIR their names and types. Triton adds two of its own behind
/// those, the first of which points to its scratch memory.
void takeTritonSignature(KernelSignature& signature, const TritonKernel& kernel) {
    constexpr std::size_t mostHidden = 2;
    std::vector<Parameter>& parameters = signature.parameters;
    const std::size_t own = kernel.parameters.size();
    if (parameters.size() < own + (kernel.scratchBytes > 0 ? 1 : 0) || parameters.size() > own + mostHidden)
        fail("the kernel has {} parameters here, and {} in its TTGIR; {} may pass them in a way that Heddle does not "
             "know",
             parameters.size(), own, kernel.compilerName());
    signature.triton = {kernel.sharedBytes, kernel.scratchBytes, parameters.size() > own ? parameters[own].offset : 0,
                        kernel.blocksInCluster};
    parameters.resize(own);
    for (std::size_t i = 0; i < own; ++i) {
        const TritonParameter& declared = kernel.parameters[i];
        Parameter& parameter = parameters[i];
        parameter.name = declared.name;
        parameter.spelling = declared.isTensorMap ? "descriptor" : declared.type + (declared.isPointer ? "*" : "");
        parameter.element = elementOfTriton(declared.type);
        parameter.multipleOf = declared.multipleOf;
        parameter.kind = parameter.element && !declared.isTensorMap ? Parameter::Kind::Scalar : Parameter::Kind::Opaque;
        if (declared.isPointer)
            parameter.kind = Parameter::Kind::Pointer;
        const std::size_t scalarBytes = parameter.element ? sizeOf(*parameter.element) : 0;
        if (parameter.kind != Parameter::Kind::Opaque &&
            parameter.bytes != (declared.isPointer ? sizeof(std::uint64_t) : scalarBytes))
            fail("the parameter {} has {} bytes here, which does not match its type in the TTGIR", declared.name,
                 parameter.bytes);
    }
    signature.maxBlockSize = kernel.warps * kernel.waveSize;
    signature.requiredBlock = Extent{signature.maxBlockSize, 1, 1};
    signature.line = kernel.line;
}

KernelModule moduleOfTritonPtx(const CompileRequest& request, const Compiled& compiled) {
    const TritonKernel& kernel = *compiled.triton;
    KernelModule module = moduleWithNoKernels(request, compiled);
    ptx::Module code = ptx::parse(kernel.code);
    for (const ptx::Function& function : code.functions)
        if (function.isKernel)
            module.kernels.emplace_back(signatureOfPtx(function)).name = nameKernels({function.name}).front();
    // Where a function was inlined, the PTX names the callers' files without their folders.
    for (std::vector<ptx::SourcePlace>& places : code.locations)
        for (ptx::SourcePlace& place : places)
            for (const Path& other : kernel.otherSources)
                place.file =
                    other.filename() == place.file && place.file != module.sourceName ? other.native() : place.file;
    PtxLowering::attach(module, kernel.code, std::move(code), {});
    return module;
}

/// AMD's kernels print through a queue to the host, which the executor lacks. A failed assertion loses its text and
/// still traps. Printing becomes a call of a function that nothing defines, and so is refused where it is reached.
void removeHostCalls(llvm::Function& function) {
    constexpr std::int64_t offsetOfQueue = 80;
    if (function.getName().starts_with("__ockl_") && function.getName().contains("printf")) {
        function.deleteBody();
        llvm::IRBuilder<> builder(llvm::BasicBlock::Create(function.getContext(), "", &function));
        builder.CreateRet(
            function.getReturnType()->isVoidTy() ? nullptr : llvm::Constant::getNullValue(function.getReturnType()));
    }
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
        std::int64_t offset = 0;
        const auto* base = llvm::isa<llvm::LoadInst>(instruction)
                               ? llvm::dyn_cast<llvm::IntrinsicInst>(llvm::GetPointerBaseWithConstantOffset(
                                     instruction.getOperand(0), offset, function.getDataLayout()))
                               : nullptr;
        if (base == nullptr || base->getIntrinsicID() != llvm::Intrinsic::amdgcn_implicitarg_ptr ||
            offset != offsetOfQueue)
            continue;
        llvm::IRBuilder<> builder(&instruction);
        builder.CreateCall(function.getParent()->getOrInsertFunction("tl.device_print", builder.getVoidTy()));
    }
}

std::string bitcodeOfTriton(const TritonKernel& kernel, const std::string& processor) {
    llvm::LLVMContext context;
    context.setDiagnosticHandlerCallBack([](const llvm::DiagnosticInfo*, void*) {});
    llvm::SMDiagnostic error;
    std::unique_ptr<llvm::Module> code;
    guardAgainstCrashes([&] { code = llvm::parseAssemblyString(kernel.code, error, context); });
    if (!code)
        fail("line {}: this LLVM IR of {} cannot be read: {}", error.getLineNo(), kernel.compilerName(),
             error.getMessage().str());
    for (llvm::Function& function : *code)
        if (!function.isDeclaration()) {
            removeHostCalls(function);
            function.addFnAttr("target-cpu", processor);
        }
    return writeBitcode(*code);
}

} // namespace

KernelModule describeTritonModule(const CompileRequest& request, const Compiled& compiled) {
    const TritonKernel& kernel = *compiled.triton;
    return withPlace(kernel.codeFile.native(), [&] {
        Compiled ir = compiled;
        ir.bytes = kernel.isForNvidia() ? "" : bitcodeOfTriton(kernel, compiled.options.target);
        KernelModule module =
            kernel.isForNvidia() ? moduleOfTritonPtx(request, compiled) : describeAmdModule(request, ir);
        if (module.kernels.size() != 1)
            fail("the code has {} kernels, but should have exactly one", module.kernels.size());
        takeTritonSignature(module.kernels.front(), kernel);
        module.usersOfDynamicLds.clear();
        return module;
    });
}

} // namespace heddle
