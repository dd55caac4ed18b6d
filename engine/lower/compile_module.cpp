#include "engine/lower/compile_module.h"

#include "engine/compile/bitcode.h"
#include "engine/lower/amd/amd_lowering.h"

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

} // namespace

KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop) {
    // The checking build is made by the distribution's LLVM, which must be able to read it.
    const auto compilePlain = [&] { return compile(withDistributionsLlvm(request), Artifact::PlainBitcode, stop); };
    return compileBeside(request, std::async(std::launch::async, compilePlain), stop);
}

KernelModule compileModuleToRead(const CompileRequest& request, const std::stop_token& stop) {
    return compileBeside(request, {}, stop);
}

KernelModule describeModule(const CompileRequest& request, const Compiled& compiled) {
    return describeAmdModule(request, compiled);
}

} // namespace heddle
