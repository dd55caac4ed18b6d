#pragma once

#include "engine/compile/compiler.h"
#include "engine/lower/module/signature.h"
#include <set>

namespace heddle {

class Lowering;

/// The kernels and variables of one version of a source: all that is needed to describe a launch. It does not depend
/// on any file, and never changes.
struct KernelModule {
    std::string sourceName;
    std::string sourceText;
    std::shared_ptr<const Lowering> lowering; ///< It holds the compiled code, in the form that its vendor gives it.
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
    Messages notes;
    std::shared_ptr<const TritonKernel> triton; ///< Null unless Triton compiled it.

    /// Throws an Error that lists the choices.
    const KernelSignature& kernel(std::string_view name) const;
    /// Null unless `name` means exactly one kernel.
    const KernelSignature* findKernel(std::string_view name) const;
    /// The one that a report calls so, or null. For NVIDIA that has CUDA's types in its symbols, and this HIP's.
    const KernelSignature* counterpartOf(const KernelName& name) const;
};

/// What was compiled and by what, with no kernels and no lowering yet.
KernelModule moduleWithNoKernels(const CompileRequest& request, const Compiled& compiled);

} // namespace heddle
