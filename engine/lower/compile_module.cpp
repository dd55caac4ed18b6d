#include "engine/lower/compile_module.h"

#include "engine/base/strings.h"
#include "engine/compile/bitcode.h"
#include "engine/compile/source/dialect.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/nvidia/ptx_source.h"
#include "engine/lower/nvptx_module.h"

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
        module.notes.push_back(phrase("The IR of {} cannot be read ({}), so the executor runs that of {}.",
                                      compiled.toolchain.version, unreadable.message(), module.compilerName));
    }
    module.notes.insert(module.notes.end(), notes.begin(), notes.end());
    return module;
}

/// Nothing unless the target is NVIDIA's and there is a toolkit, whose headers its PTX needs.
std::optional<KernelModule> moduleOfPtx(const CompileRequest& request, const std::stop_token& stop) {
    try {
        if (requireTarget(request.options.target).vendor == Vendor::Nvidia)
            return describeNvptxModule(request, compile(request, Artifact::Ptx, stop));
    } catch (const MissingToolkit&) {
        return std::nullopt;
    }
    return std::nullopt;
}

bool plainlyNeedsPtx(const SourceFile& source) {
    return std::ranges::any_of(std::array{"asm volatile", "asm(", "asm (", "mma.h", "cuda_pipeline", "cuda/pipeline",
                                          "cuda/barrier", "cuda/ptx", "cuda_fp8", "memcpy_async", "this_grid"},
                               [&](const char* sign) { return contains(source.text, sign); });
}

} // namespace

KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop) {
    if (isPtx(request.source))
        return describePtxSource(request);
    // The checking build is made by the distribution's LLVM, which must be able to read it.
    const auto compilePlain = [&] { return compile(withDistributionsLlvm(request), Artifact::PlainBitcode, stop); };
    // The stand-in for NVIDIA has a checking build and the facts for guidance, so PTX is only for what that cannot run.
    if (std::optional<KernelModule> module =
            plainlyNeedsPtx(request.source) ? moduleOfPtx(request, stop) : std::nullopt)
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
    return compileBeside(request, {}, stop);
}

KernelModule describeModule(const CompileRequest& request, const Compiled& compiled) {
    return isPtx(request.source) ? describePtxSource(request) : describeAmdModule(request, compiled);
}

} // namespace heddle
