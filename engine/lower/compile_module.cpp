#include "engine/lower/compile_module.h"

#include "engine/base/strings.h"
#include "engine/compile/bitcode.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/nvidia/ptx_source.h"
#include "engine/lower/nvptx_module.h"
#include "engine/lower/triton_module.h"

#include <future>

namespace heddle {
namespace {

CompileRequest withDistributionsLlvm(CompileRequest request) {
    request.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
    return request;
}

KernelModule compileBeside(const CompileRequest& request, std::future<Compiled> plain, const std::stop_token& stop) {
    const Compiled compiled = compile(request, Artifact::ExecutorBitcode, stop);
    std::string plainBitcode;
    Messages notes;
    try {
        plainBitcode = plain.valid() ? plain.get().bytes : "";
    } catch (const Error& error) {
        notes.push_back(noteOfNoSearch(error));
    }
    KernelModule module;
    try {
        module = describeAmdModule(request, compiled, plainBitcode);
    } catch (const UnreadableIr& unreadable) {
        const CompileRequest fallback = withDistributionsLlvm(request);
        module = describeAmdModule(fallback, compile(fallback, Artifact::ExecutorBitcode, stop), plainBitcode);
        module.notes.push_back(phrase("The IR of {} cannot be read ({}), so the executor runs the IR of {} instead.",
                                      compiled.toolchain.version, unreadable.message(), module.compilerName));
    }
    module.notes.insert(module.notes.end(), notes.begin(), notes.end());
    return module;
}

bool hasToolkitFor(const CompileRequest& request, const std::stop_token& stop) {
    const Target& target = requireTarget(request.options.target);
    return target.vendor == Vendor::Nvidia && hasCudaToolkit(target, request.settings.toolchain, stop);
}

/// Nothing unless the target is NVIDIA's. With no toolkit, also nothing if the source needs more than Heddle's headers
/// have.
std::optional<Compiled> compileForPtx(const CompileRequest& request, const std::stop_token& stop) {
    if (requireTarget(request.options.target).vendor != Vendor::Nvidia)
        return std::nullopt;
    try {
        return compile(request, Artifact::Ptx, stop);
    } catch (const Error&) {
        // Heddle's own headers have less for PTX than for the stand-in, whose errors then say more.
        if (hasToolkitFor(request, stop))
            throw;
        return std::nullopt;
    }
}

std::optional<KernelModule> moduleOfPtx(const CompileRequest& request, const std::stop_token& stop) {
    const std::optional<Compiled> compiled = compileForPtx(request, stop);
    return compiled ? std::optional(describeNvptxModule(request, *compiled)) : std::nullopt;
}

bool plainlyNeedsPtx(const SourceFile& source) {
    return std::ranges::any_of(std::array{"asm volatile", "asm(", "asm (", "mma.h", "cuda_pipeline", "cuda/pipeline",
                                          "cuda/barrier", "cuda/ptx", "memcpy_async", "__cluster_dims__"},
                               [&](const char* sign) { return contains(source.text, sign); });
}

} // namespace

KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop) {
    if (isTriton(request.source))
        return describeTritonModule(request, compile(request, Artifact::CodeObject, stop));
    if (isPtx(request.source))
        return describePtxSource(request);
    // The checking build is made by the distribution's LLVM, which must be able to read it.
    const auto compilePlain = [&] { return compile(withDistributionsLlvm(request), Artifact::PlainBitcode, stop); };
    // The stand-in for NVIDIA has a checking build and the facts for guidance, so PTX is only for what that cannot run.
    if (std::optional<KernelModule> module =
            plainlyNeedsPtx(request.source) && hasToolkitFor(request, stop) ? moduleOfPtx(request, stop) : std::nullopt)
        return *module;
    KernelModule standIn;
    try {
        standIn = compileBeside(request, std::async(std::launch::async, compilePlain), stop);
    } catch (const CompileError&) {
        if (std::optional<KernelModule> module = moduleOfPtx(request, stop))
            return *module;
        throw;
    }
    const std::optional<KernelModule> module =
        standIn.refusedKernels.empty() ? std::nullopt : moduleOfPtx(request, stop);
    return module && module->kernels.size() > standIn.kernels.size() ? *module : standIn;
}

KernelModule compileModuleToRead(const CompileRequest& request, const std::stop_token& stop) {
    return isTriton(request.source) ? compileModule(request, stop) : compileBeside(request, {}, stop);
}

KernelModule describeModule(const CompileRequest& request, const Compiled& compiled) {
    if (compiled.triton)
        return describeTritonModule(request, compiled);
    if (isPtx(request.source))
        return describePtxSource(request);
    return compiled.ptx.empty() ? describeAmdModule(request, compiled) : describeNvptxModule(request, compiled);
}

ExecutorCode compileWithOwnHeaders(const CompileRequest& request, bool withPlainBitcode, const std::stop_token& stop) {
    const auto asPtx = [&] { return hasToolkitFor(request, stop) ? std::nullopt : compileForPtx(request, stop); };
    std::future<std::string> plain = std::async(std::launch::async, [&] {
        return withPlainBitcode ? compile(request, Artifact::PlainBitcode, stop).bytes : "";
    });
    try {
        Compiled ir = compile(request, Artifact::ExecutorBitcode, stop);
        const bool hasAssembly = contains(request.source.text, "asm") && plainlyNeedsPtx(request.source);
        if (std::optional<Compiled> ptx = ir.refusedKernels.empty() && !hasAssembly ? std::nullopt : asPtx();
            ptx && ptx->refusedKernels.size() < ir.refusedKernels.size() + (hasAssembly ? 1 : 0))
            return {std::move(*ptx)};
        return {std::move(ir), plain.get()};
    } catch (const CompileError&) {
        if (std::optional<Compiled> ptx = asPtx())
            return {std::move(*ptx)};
        throw;
    }
}

} // namespace heddle
