#pragma once

#include "engine/compile/compiler.h"
#include "engine/lower/module/signature.h"
#include <set>

namespace heddle {

/// One version of a source, compiled for the executor. It does not depend on any file, and never changes.
struct KernelModule {
    std::string sourceName;
    std::string sourceText;
    std::string bitcode;
    std::string plainBitcode; ///< Before any optimisation, for the checking build. Empty if it is not to be run.
    const Target* target = nullptr;
    std::uint32_t waveSize = 0;
    CompileOptions options;
    CompilerSettings settings;

    std::string compiler; ///< Its digest.
    std::string compilerName;
    std::vector<RefusedKernel> refusedKernels;
    std::vector<KernelSignature> kernels;
    std::vector<DeviceVariable> variables;
    std::set<std::string> usersOfDynamicLds; ///< Kernel symbols.
    std::set<std::string> userHeaders;
    bool canWaitOnMemory = false; ///< If so, it may matter how many workgroups are resident together.
    std::vector<std::string> notes;

    /// Throws an Error that lists the choices.
    const KernelSignature& kernel(std::string_view name) const;
    /// Null unless `name` means exactly one kernel.
    const KernelSignature* findKernel(std::string_view name) const;
    /// The one that a report calls so, or null. For NVIDIA that has CUDA's types in its symbols, and this HIP's.
    const KernelSignature* counterpartOf(const KernelName& name) const;
};

/// `compiled` is the request's executor bitcode.
KernelModule describeModule(const CompileRequest& request, Compiled compiled);

/// If the toolchain's IR is too new to read, this compiles again with the distribution's LLVM and adds a note.
KernelModule compileModule(const CompileRequest& request, const std::stop_token& stop = {});
/// The same with no `plainBitcode`, for those who only read it.
KernelModule compileModuleToRead(const CompileRequest& request, const std::stop_token& stop = {});

struct LoweringOptions {
    bool profiled = false;     ///< Adds the counters of a memory profile, and the checking build.
    std::string_view realCode; ///< The code object of the user's toolchain, if that is not the distribution's LLVM.
    std::stop_token stop;
};

struct LoweredKernels {
    executor::Program program;
    std::vector<std::string> notes;
};

/// Translates the kernels with these symbols, and all that they use, for the executor.
LoweredKernels lowerKernels(const KernelModule& module, const std::vector<std::string>& symbols,
                            const LoweringOptions& options);

} // namespace heddle
